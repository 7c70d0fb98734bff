//! What a replay and a review look like around the board.

use std::time::Instant;

use super::{Coach, Replay};
use crate::{
    canvas::Canvas,
    views::{Scene, Shown, View},
    widgets::{Chart, KeyHint, Row, Stage, key_line, stage, status},
};
use app::text::{grouped, percent, rounded};
use coach::exercise;
use players::Verdict;
use rules::stones::Stone;
use store::config::Action;

pub fn draw<G: Shown>(replay: &Replay<G>, canvas: &mut Canvas, now: Instant) {
    let (session, at) = (&replay.session, replay.at);
    let judgement = replay.coach.as_ref().and_then(|coach| coach.review.get(at));
    let is_fault = judgement.is_some_and(|judgement| judgement.verdict >= Verdict::Inaccuracy);
    let scene = Scene {
        line: judgement.map_or(&[], |judgement| &judgement.better_line),
        next: session.moves().get(at).filter(|_| replay.coach.is_some()).map(|&played| (played, is_fault)),
        marked: judgement
            .and_then(|judgement| judgement.reason.as_ref())
            .filter(|_| is_fault)
            .map_or(&[], |reason| &reason.cells),
        is_numbered: replay.coach.is_none(),
        ..Scene::new(&replay.position, &session.moves()[..at], session.seating(), now)
    };
    let rows = panel(replay, &scene, canvas);
    let Some(Stage { board, .. }) = stage(canvas, &G::View::sizes(scene.game, canvas.look), &rows) else { return };
    replay.view.draw(&scene, canvas, board);
    if let Some(typing) = &replay.typing {
        return typing.draw(canvas, canvas.text.go_to_move());
    }
    let (text, look) = (canvas.text, canvas.look);
    let verdict = replay
        .coach
        .as_ref()
        .and_then(|coach| text.judgement(scene.game, *session.moves().get(at)?, &coach.review, at));
    let outcome = if at == replay.last() { session.outcome() } else { None };
    let message = match (verdict, outcome, scene.moves.last()) {
        _ if replay.next_step.is_some() => text.labelled(text.replay(), &replay.pace.words(text)),
        (Some(verdict), ..) => verdict,
        (_, Some(outcome), _) => {
            text.sentences([text.decision(session).unwrap_or_default(), text.outcome(G::KIND, outcome)])
        }
        _ if at == replay.last() => text.ends_unfinished().to_owned(),
        _ if replay.coach.is_some() => text.thinking().to_owned(),
        (.., Some(&last)) => format!("{at}. {}", text.move_name(scene.game, last)),
        (.., None) => String::new(),
    };
    status(canvas, &message, if is_fault { look.bad() } else { look.plain() });
    key_line(canvas, keys(replay, canvas));
}

fn panel<G: Shown>(replay: &Replay<G>, scene: &Scene<G>, canvas: &Canvas) -> Vec<Row> {
    let text = canvas.text;
    let title = if replay.coach.is_some() { text.review() } else { text.replay() };
    let mut rows = vec![
        Row::Title(text.labelled(title, text.game(G::KIND))),
        Row::fact(text.moves(), format!("{}/{}", replay.at, replay.last())),
    ];
    rows.extend(scene.game.score().map(|score| Row::fact(text.score(), grouped(score))));
    match &replay.coach {
        Some(coach) => rows.extend(review_rows(replay, coach, canvas)),
        None => rows.extend(replay.view.facts(scene, canvas)),
    }
    rows
}

fn review_rows<G: Shown>(replay: &Replay<G>, coach: &Coach<G::Move>, canvas: &Canvas) -> Vec<Row> {
    let (text, look, review) = (canvas.text, canvas.look, &coach.review);
    let (moments, current) = (review.key_moments(), replay.at.min(replay.last().saturating_sub(1)));
    let chances =
        review.chances(current).map(|[before, after]| [if replay.at == current { before } else { after }, after]);
    let chances = chances.map(|chances| text.chances(G::KIND, chances));
    let chances =
        chances.or_else(|| G::HAS_SIDES.then(|| (text.chances_of(text.side(G::KIND, Stone::X)), "-".to_owned())));
    let figures = chances.into_iter().chain(text.summary::<G>(review));
    let mut rows: Vec<Row> = figures.map(|(label, figure)| Row::fact(&label, figure)).collect();
    let range = <G::View as View<G>>::COURSE_RANGE;
    rows.push(Row::Chart(Chart {
        values: review.graph(),
        range,
        scale: Some(if range.is_some() { |share, _| percent(share) } else { |_, value| rounded(value) }),
        current: Some(review.graph_point(current)),
        flagged: moments.iter().map(|&moment| review.graph_point(moment)).collect(),
    }));
    rows.push(match review.progress() {
        Some(progress) => Row::Detail(text.thinking().to_owned(), percent(progress), look.accent()),
        None => Row::Paragraph(
            if moments.is_empty() { text.no_faults() } else { text.key_moments() }.to_owned(),
            look.dim(),
        ),
    });
    rows.extend(moments.into_iter().filter_map(|index| {
        let (played, is_current) = (replay.session.moves()[index], index == replay.at);
        let pointer = if is_current { look.glyphs.pointer } else { ' ' };
        let label = format!("{pointer} {}. {}", index + 1, text.move_name(&replay.position, played));
        let style = if is_current { look.bad() } else { look.plain() };
        Some(Row::Detail(label, text.moment(review, index)?.to_owned(), style))
    }));
    rows
}

fn keys<G: Shown>(replay: &Replay<G>, canvas: &Canvas) -> Vec<KeyHint> {
    let (text, hint) = (canvas.text, |(action, label)| KeyHint::new(canvas, action, label));
    let jump = if replay.coach.is_some() { text.mistakes() } else { text.jump() };
    let mut hints = vec![KeyHint::several(canvas, &[Action::Left, Action::Right], text.step())];
    if replay.next_step.is_some() {
        hints.extend(
            [(Action::Autoplay, text.stop()), (Action::Faster, text.faster()), (Action::Slower, text.slower())]
                .map(hint),
        );
    } else {
        let [run, play_on] = [(Action::Autoplay, text.run()), (Action::Continue, text.play_on())];
        let foremost = match replay.coach {
            Some(_) if exercise::GAMES.contains(&G::KIND) => vec![(Action::Confirm, text.try_again()), play_on, run],
            Some(_) => vec![run, play_on],
            None => vec![run, (Action::Review, text.review()), play_on],
        };
        hints.push(KeyHint::several(canvas, &[Action::Up, Action::Down], jump));
        let study = records::study::GAMES.contains(&G::KIND).then_some((Action::Study, text.study_short()));
        hints.extend(foremost.into_iter().chain(study).chain([(Action::Export, text.export())]).map(hint));
    }
    hints.extend([(Action::Help, text.help()), (Action::Back, text.back())].map(hint));
    hints
}
