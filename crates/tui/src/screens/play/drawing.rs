//! What a game in play looks like around its board.

use std::time::Instant;

use super::{
    Celebration, Coach, Line, Play,
    computer::Purpose,
    surroundings::{self, Rival},
};
use crate::{
    canvas::Canvas,
    event::Input,
    views::{Scene, Shown, View},
    widgets::{Button, Card, KeyHint, Placement, Row, Stage, key_line, key_name, stage, status},
};
use app::{
    table::Role,
    text::{grouped, stopwatch},
};
use coach::campaign;
use players::Advice;
use store::config::Action;

const MOVES_RANKED: usize = 5;

pub fn draw<G: Shown>(play: &Play<G>, canvas: &mut Canvas, now: Instant) {
    match play.hosting.as_ref().filter(|_| play.is_waiting_for_opponent()) {
        Some(hosting) => surroundings::draw_invitation(play, &hosting.invitation, canvas),
        None => draw_game(play, canvas, now),
    }
    if let Some(typing) = &play.typing {
        let prompt = match play.line {
            Line::Move => canvas.text.your_move(),
            Line::Chat => canvas.text.say(),
            Line::Name => canvas.text.your_name(),
        };
        typing.draw(canvas, prompt);
    }
}

fn draw_game<G: Shown>(play: &Play<G>, canvas: &mut Canvas, now: Instant) {
    let (session, sight) = (play.session(), play.place.sight());
    let line = play.advice.as_ref().map(Advice::line).unwrap_or_default();
    let reason = play.coach.warning().map(|warning| &warning.reason).filter(|reason| !reason.fault.gives_away());
    let scene = Scene {
        marked: reason.map_or(&[], |reason| &reason.cells),
        captions: (sight.company.is_some() || sight.clocks.is_some())
            .then(|| surroundings::captions(play, canvas, now)),
        advice: play.advice.as_ref(),
        line: reason.map_or(&line, |reason| &reason.answer),
        is_at_table: play.place.is_shared(),
        is_live: !play.is_over() && play.autoplay.is_none() && play.place.role() != Role::Watcher,
        ..Scene::new(session.game(), session.moves(), session.seating(), now)
    };
    let rows =
        if play.place.is_shared() { surroundings::panel(play, &scene, canvas) } else { panel(play, &scene, canvas) };
    let (mut sizes, rival) = (G::View::sizes(session.game(), canvas.look), Rival::of(play, canvas));
    rival.iter().for_each(|rival| sizes.iter_mut().for_each(|size| *size = rival.widen(*size)));
    let Some(mut stage) = stage(canvas, &sizes, &rows) else { return };
    rival.iter().for_each(|rival| rival.draw(canvas, &mut stage.board, &mut stage.spare, now));
    play.view.draw(&scene, canvas, stage.board);
    draw_card(play, canvas, &stage, now);
    if play.typing.is_none() {
        draw_status(play, &scene, canvas);
        key_line(canvas, if play.place.is_shared() { surroundings::keys(play, canvas) } else { keys(play, canvas) });
    }
}

fn panel<G: Shown>(play: &Play<G>, scene: &Scene<G>, canvas: &Canvas) -> Vec<Row> {
    let (text, look, session) = (canvas.text, canvas.look, play.session());
    let variant = session.setup().variant();
    let assisted = if session.is_assisted() { text.assisted() } else { "" };
    let name = play.daily.map_or_else(|| text.variant(G::KIND, &variant), |date| text.daily_of(date));
    let practice = if play.ranking.is_practice { text.practice() } else { "" };
    let mut rows = vec![
        Row::Title(text.game(G::KIND).to_owned()),
        Row::Paragraph(text.clauses([&name, &text.opponent_rating(session), assisted, practice]), look.dim()),
        Row::Gap,
    ];
    match scene.game.score() {
        Some(score) => rows.extend([
            Row::Fact(
                text.score().to_owned(),
                grouped(score),
                play.view.gain().map(|gain| format!("+{gain}")).unwrap_or_default(),
            ),
            match play.ranking.stage {
                Some(stage) => Row::fact(text.best_time(), stage.best_time.map_or_else(|| "-".to_owned(), stopwatch)),
                None => Row::fact(text.best(), grouped(play.ranking.standing.best.unwrap_or(0).max(score))),
            },
        ]),
        None => rows.push(Row::Paragraph(text.tally(G::KIND, &variant, play.ranking.standing.tally), look.plain())),
    }
    rows.extend(play.pars.known.map(|pars| Row::fact(text.par(), grouped(pars.for_game(G::KIND)))));
    rows.push(Row::fact(text.moves(), grouped(session.moves().len() as u64)));
    let mut facts = play.view.facts(scene, canvas);
    if play.advice.is_none() && !play.is_over() {
        return rows.into_iter().chain(facts).collect();
    }
    // The move list makes room for the advice, or for the card that ends the game.
    facts.retain(|row| !matches!(row, Row::Tail(_)));
    rows.extend(facts);
    rows.extend((!matches!(rows.last(), Some(Row::Gap))).then_some(Row::Gap));
    let Some(advice) = &play.advice else { return rows };
    for (place, ranked) in advice.moves.iter().take(MOVES_RANKED).enumerate() {
        let worth = text.worth(ranked.evaluation);
        let style = if place == 0 { look.good() } else { look.plain() };
        rows.extend((!worth.is_empty()).then(|| Row::Detail(text.move_name(scene.game, ranked.played), worth, style)));
    }
    rows.extend((scene.line.len() > 1).then(|| Row::Paragraph(text.line(scene.game, scene.line), look.dim())));
    rows
}

fn draw_status<G: Shown>(play: &Play<G>, scene: &Scene<G>, canvas: &mut Canvas) {
    let (text, look) = (canvas.text, canvas.look);
    let at_table =
        play.place.sight().company.as_ref().and_then(|company| surroundings::prompt(play, scene, company, canvas));
    if let Some((message, is_urgent)) = at_table {
        return status(canvas, &message, if is_urgent { look.accent() } else { look.plain() });
    }
    let (message, style) = match (play.thinker.purpose(), &play.advice) {
        _ if let Some(warning) = play.coach.warning() => (text.warning(warning), look.bad()),
        _ if matches!(play.coach, Coach::Looking(_)) => (text.coach_looks().to_owned(), look.accent()),
        _ if play.autoplay.is_some() => (text.autoplay_status(&play.pace.words(text)), look.plain()),
        (Some(Purpose::Opponent), _) => (text.computer_thinks().to_owned(), look.accent()),
        (Some(_), _) => (text.thinking().to_owned(), look.accent()),
        (None, Some(advice)) => (text.advice(scene.game, advice), look.good()),
        (None, None) if play.is_over() => {
            (play.ranking.daily.as_ref().map(|result| text.daily_result(result)).unwrap_or_default(), look.plain())
        }
        (None, None) => (play.view.prompt(scene, text), look.plain()),
    };
    status(canvas, &message, style);
}

fn end_actions<G: Shown>(play: &Play<G>, canvas: &Canvas) -> Vec<(Action, &'static str)> {
    let text = canvas.text;
    let mut actions = match campaign::stage_after(play.session()) {
        Some(_) => vec![(Action::Confirm, text.next_stage()), (Action::New, text.play_again())],
        None => vec![(Action::Confirm, text.play_again())],
    };
    actions.push((Action::Review, text.review()));
    actions.extend(G::HAS_UNDO.then(|| (Action::Undo, text.undo())));
    actions.extend(play.daily.map(|_| (Action::Continue, text.copy_results())));
    actions.push((Action::Back, text.menu()));
    actions
}

fn keys<G: Shown>(play: &Play<G>, canvas: &Canvas) -> Vec<KeyHint> {
    let (text, hint) = (canvas.text, |(action, label)| KeyHint::new(canvas, action, label));
    if play.is_over() {
        return end_actions(play, canvas).into_iter().map(hint).collect();
    }
    let mut hints = if play.coach.warning().is_some() {
        [(Action::Undo, text.take_back()), (Action::Confirm, text.keep_move())].map(hint).into()
    } else if play.autoplay.is_some() {
        let actions =
            [(Action::Autoplay, text.stop()), (Action::Faster, text.faster()), (Action::Slower, text.slower())];
        actions.into_iter().map(hint).chain([KeyHint::steering(canvas, text.take_over())]).collect()
    } else {
        let undo = G::HAS_UNDO.then(|| (Action::Undo, text.undo()));
        let actions = [(Action::Hint, text.hint()), (Action::Autoplay, text.auto()), (Action::New, text.new_short())];
        let mut hints = play.view.keys(play.session().game(), canvas);
        hints.extend(undo.into_iter().chain(actions).map(hint));
        hints
    };
    hints.extend([(Action::Help, text.help()), (Action::Back, text.menu())].map(hint));
    hints
}

fn draw_card<G: Shown>(play: &Play<G>, canvas: &mut Canvas, stage: &Stage, now: Instant) {
    let (text, game, &Stage { board, spare }) = (canvas.text, play.session().game(), stage);
    let (conclusion, actions) = match &play.place.sight().company {
        Some(company) => {
            let conclusion = text.shared_conclusion(play.session(), company, play.place.seat());
            (conclusion.map(|(title, reason)| (title, Some(reason))), surroundings::end_actions(play, canvas))
        }
        None => (text.conclusion(play.session()), end_actions(play, canvas)),
    };
    if let Some(fanfare) = &play.fanfare {
        let headline = conclusion.as_ref().map_or(text.reached_goal(), |(title, _)| title);
        fanfare.draw(canvas, stage, G::View::card_placement(game), headline, now);
    }
    if let Some((title, reason)) = conclusion {
        let button = |(action, label): (Action, &str)| Button {
            key: canvas.bindings.keys(action).next().map(|key| key_name(canvas, key)).unwrap_or_default(),
            label: label.to_owned(),
            input: Input::Press(action.into()),
        };
        let score =
            game.score().filter(|_| !play.place.is_shared()).map(|score| text.labelled(text.score(), &grouped(score)));
        let record = play.ranking.is_new_best.then(|| text.new_best().to_owned());
        let record =
            record.or(play.ranking.stage.filter(|stage| stage.is_new_best).map(|stage| text.stage_record(stage)));
        let record =
            record.or(play.ranking.rating.map(|change| text.labelled(text.your_rating(), &text.rating_change(change))));
        let paragraphs = reason.into_iter().filter(|reason| !reason.is_empty()).chain(score).chain(record).collect();
        let card = Card { title, paragraphs, buttons: actions.into_iter().map(button).collect(), selected: 0 };
        if !card.draw_within(canvas, spare) {
            card.draw(canvas, board, G::View::card_placement(game));
        }
    } else if play.celebration == Celebration::Showing && play.fanfare.is_none() {
        let card = Card {
            title: text.reached_goal().to_owned(),
            paragraphs: vec![text.keep_going().to_owned()],
            ..Card::default()
        };
        card.draw(canvas, board, Placement::Middle);
    }
}
