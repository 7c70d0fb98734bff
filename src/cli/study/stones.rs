//! The study of a stone game, as printed lines and typed commands.

use crate::cli::{
    Done, Failure, Shell,
    plain::{self, Order},
    printed::Printed,
    values,
};
use app::{
    pool::Jobs,
    text::{Text, excerpt, printable},
};
use coach::analysis::{self, Analysed, LINES};
use players::{Budget, Player, Stop};
use records::{
    formats::{self, Format},
    study::{Change, Desk, NodeId, notes},
};
use rules::{
    Direction, Illegal, Kind, Level, OptionValue, Point,
    stones::{Stone, StoneGame},
};
use store::{Keeper, Saved};

/// What a line comes to.
enum Reply {
    Board,
    Lines(Vec<String>),
    PlayOn(Level),
}

pub fn run<G: StoneGame + Printed + Analysed>(mut desk: Desk<G>, keeper: &Keeper, shell: &mut Shell) -> Done {
    let text = shell.text;
    shell.say(text.sentences([text.notation(G::KIND), text.plain_study_hint()]))?;
    shell.say_all(picture(&desk, text))?;
    while let Some(order) = plain::ask_order(shell)? {
        let reply = obey(&mut desk, &order, &shell.jobs, text);
        keeper.save(&mut shell.store, desk.journal.take_unsaved(), desk.node(), || desk.caption(keeper.source()));
        match reply {
            Ok(Reply::Board) => shell.say_all(picture(&desk, text))?,
            Ok(Reply::Lines(lines)) => shell.say_all(lines)?,
            Ok(Reply::PlayOn(level)) => {
                keeper.leave(&mut shell.store, desk.node());
                return plain::play(Saved::start(&mut shell.store, desk.game_to_play(level)?), shell);
            }
            Err(refusal) => shell.say(refusal)?,
        }
    }
    keeper.leave(&mut shell.store, desk.node());
    Ok(())
}

fn in_words(failure: Failure, text: Text) -> String {
    match failure {
        Failure::Refused(words) | Failure::Usage(words) => words,
        _ => text.plain_study_hint().to_owned(),
    }
}

fn obey<G: StoneGame + Printed + Analysed>(
    desk: &mut Desk<G>,
    order: &Order,
    jobs: &Jobs,
    text: Text,
) -> Result<Reply, String> {
    let (word, rest) = order.command.split_once(' ').unwrap_or((&order.command, ""));
    let (game, prose) = (desk.position(), order.prose_after(word).unwrap_or_default());
    let point = |word: &str| {
        let point = game.parse_move(word).and_then(|played| G::point_of(played).ok_or(Illegal::Unreadable));
        point.map_err(|why| text.labelled(&format!("\"{}\"", excerpt(word)), &text.illegal(G::KIND, why)))
    };
    let points = || G::split_moves(rest).into_iter().map(point).collect::<Result<Vec<Point>, _>>();
    if let Some(answer) = plain::answer(game, &order.command, text) {
        return Ok(Reply::Lines(answer));
    }
    let change = match word {
        "board" => return Ok(Reply::Board),
        "help" | "?" => return Ok(Reply::Lines(text.plain_study_help().lines().map(str::to_owned).collect())),
        "hint" | "t" => {
            let (game, threads) = (game.clone(), jobs.search_threads());
            return Ok(Reply::Lines(
                jobs.wait_for(move |stop| analysed(&game, threads, stop, text)).unwrap_or_default(),
            ));
        }
        "fours" => {
            let (search, game) = (G::WIN_BY_FOURS.ok_or(text.no_fours_here())?, game.clone());
            let found = jobs.wait_for(move |stop| text.fours_found(&game, &search(&game, stop)));
            return Ok(Reply::Lines(found.into_iter().collect()));
        }
        "export" => return exported(desk, rest, text).map(Reply::Lines),
        "play" if game.outcome().is_some() => return Err(text.step_back_first().to_owned()),
        "play" if rest.is_empty() => return Ok(Reply::PlayOn(Level::Medium)),
        "play" => return values::level::<G>(text, "play", rest).map(Reply::PlayOn).map_err(|why| in_words(why, text)),
        "" | "next" | "back" | "other" | "start" | "end" => {
            let walked = match word {
                "back" => desk.walk(Direction::Left),
                "other" => desk.walk(Direction::Down),
                "start" => desk.go_to_depth(0),
                "end" => desk.go_to_depth(usize::MAX),
                _ => desk.walk(Direction::Right),
            };
            return walked.map(|()| Reply::Board).map_err(|why| text.bad_line(&why));
        }
        "undo" | "u" => Change::Undo,
        "redo" => Change::Redo,
        "promote" => Change::Promote,
        "delete" => Change::Delete,
        "comment" => Change::Comment(prose.to_owned()),
        "title" => Change::Title(prose.to_owned()),
        "label" => {
            let label = prose.split_once(char::is_whitespace).map_or("", |(_, label)| label);
            Change::Label(point(rest.split(' ').next().unwrap_or_default())?, label.to_owned())
        }
        "mark" => Change::Mark(point(rest)?),
        "black" | "x" => Change::Stones(points()?, Some(Stone::X)),
        "white" | "o" => Change::Stones(points()?, Some(Stone::O)),
        "remove" => Change::Stones(points()?, None),
        "turn" => Change::Turn(desk.side().other()),
        "rule" => Change::Rule(OptionValue::parse(rest)),
        _ => Change::Text(order.command.clone()),
    };
    desk.change(change).map(|()| Reply::Board).map_err(|why| text.unchanged(&why))
}

fn exported<G: StoneGame>(desk: &Desk<G>, format: &str, text: Text) -> Result<Vec<String>, String> {
    let format = match format {
        "" if G::KIND == Kind::Gomoku => Format::Sgf,
        "" => Format::Json,
        named => values::word(text, "export", named).map_err(|why| in_words(why, text))?,
    };
    let written = formats::write_open_line(desk, format).map_err(|why| text.unexportable(why).to_owned())?;
    Ok(written.for_terminal().lines().map(str::to_owned).chain(text.omitted(&written.omitted)).collect())
}

fn analysed<G: StoneGame + Analysed>(game: &G, threads: usize, stop: &Stop, text: Text) -> Vec<String> {
    let advice = G::Player::default().advise(game, &analysis::request(Budget::Level(Level::Max), threads, stop));
    let mut lines = vec![text.advice(game, &advice)];
    lines.extend(
        advice.moves.iter().take(LINES).map(|ranked| {
            format!("  {}", text.clauses([text.worth(ranked.evaluation), text.line(game, &ranked.line())]))
        }),
    );
    lines.extend(
        Some(game.threat(stop)).filter(|threat| !threat.is_empty()).map(|threat| text.threat_of(game, &threat)),
    );
    lines
}

fn picture<G: StoneGame + Printed>(desk: &Desk<G>, text: Text) -> Vec<String> {
    let (game, notes) = (desk.position(), desk.notes());
    let name = |point: Point| game.notation(G::placing(point));
    let mut lines = vec![String::new()];
    lines.extend(desk.title().filter(|_| desk.node() == NodeId::ROOT).map(|title| printable(&title)));
    lines.extend(game.picture());
    lines.push(game.outcome().map_or_else(|| game.situation(text), |outcome| text.outcome(G::KIND, outcome)));
    let on_board = |point: &Point| point.is_on(game.size());
    let labels = notes.labels().filter(|(point, _)| on_board(point)).map(|(point, label)| (point, printable(&label)));
    let marks = notes
        .marks()
        .filter(|(point, _)| on_board(point))
        .map(|(point, mark)| (point, text.mark_name(mark).to_owned()));
    let next = |node| desk.move_of(node).map_or(text.set_up_short().to_owned(), |played| text.move_name(game, played));
    for (heading, items) in [
        (text.moves(), desk.moves().into_iter().map(|played| game.notation(played)).collect::<Vec<_>>()),
        (text.variations(), desk.variations(desk.node()).map(next).collect()),
        (text.labels(), labels.chain(marks).map(|(point, words)| format!("{} {words}", name(point))).collect()),
    ] {
        lines.extend((!items.is_empty()).then(|| text.labelled(heading, &text.list(&items))));
    }
    if let Some(comment) = notes.text(notes::COMMENT) {
        lines.extend(text.labelled(text.comment(), &comment).lines().map(printable));
    }
    lines
}
