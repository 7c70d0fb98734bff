//! Sets mistakes again, one after another, until a better move is found.

use std::time::Instant;

use super::{Route, Screen, help::Help};
use crate::{
    canvas::Canvas,
    context::Context,
    errand::Errand,
    event::Input,
    views::{Reaction, Scene, Shown, View},
    widgets::{KeyHint, Row, Typed, TypingLine, key_line, stage, status},
};
use app::pool::Priority;
use coach::exercise::{Exercise, Mark};
use players::Turn;
use rules::{Illegal, Named, Seating};
use store::config::Action;

enum Stage<G: Shown> {
    Asking,
    Checking(Errand<(Turn<G>, Mark<G::Move>)>),
    Marked(Turn<G>, Mark<G::Move>),
    Answered,
}

/// Hears whether the first try at an exercise, given by its place, was right.
type Scorer = Box<dyn FnMut(usize, bool, &mut Context)>;

pub struct Retry<G: Shown> {
    /// Never empty.
    exercises: Vec<Exercise<G>>,
    at: usize,
    stage: Stage<G>,
    is_first_try: bool,
    scorer: Scorer,
    view: G::View,
    typing: Option<TypingLine>,
}

impl<G: Shown> Retry<G> {
    pub fn new(exercises: Vec<Exercise<G>>, scorer: impl FnMut(usize, bool, &mut Context) + 'static) -> Option<Self> {
        let (scorer, view, typing) = (Box::new(scorer), G::View::default(), None);
        (!exercises.is_empty()).then(|| Self {
            exercises,
            at: 0,
            stage: Stage::Asking,
            is_first_try: true,
            scorer,
            view,
            typing,
        })
    }

    fn exercise(&self) -> &Exercise<G> {
        &self.exercises[self.at]
    }

    fn score(&mut self, is_right: bool, context: &mut Context) {
        if std::mem::take(&mut self.is_first_try) {
            (self.scorer)(self.at, is_right, context);
        }
    }

    fn attempt(&mut self, played: Result<G::Move, Illegal>, typed: &str, context: &mut Context) {
        let exercise = self.exercise().clone();
        match played.and_then(|played| exercise.attempt(played)) {
            Ok(turn) => {
                self.stage = Stage::Checking(Errand::start(context, Priority::Awaited, move |stop| {
                    let mark = exercise.mark(&turn, stop);
                    (turn, mark)
                }));
            }
            Err(why) => context.tell(context.text.typed_move(G::KIND, typed, why)),
        }
    }

    /// In a game for one, a direction is a move at once, since nothing runs by the clock here.
    fn steer(&mut self, input: Input, context: &mut Context, now: Instant) {
        let position = &self.exercises[self.at].position;
        match input.steering().filter(|_| !G::HAS_SIDES) {
            Some(direction) => self.attempt(position.parse_move(direction.name()), "", context),
            None if G::HAS_SIDES => match self.view.steer(position, input, now) {
                Reaction::Play(played) => self.attempt(Ok(played), "", context),
                Reaction::Type(first) => self.typing = Some(TypingLine::starting_with(first)),
                _ => {}
            },
            None => {}
        }
    }

    fn next(&mut self) -> Route {
        if self.at + 1 == self.exercises.len() {
            return Route::Back;
        }
        (self.at, self.stage, self.is_first_try) = (self.at + 1, Stage::Asking, true);
        Route::Stay
    }

    fn keys(&self, canvas: &Canvas) -> Vec<KeyHint> {
        let (text, hint) = (canvas.text, |(action, label)| KeyHint::new(canvas, action, label));
        let others = [(Action::Hint, text.show_answer()), (Action::New, text.next())].map(hint);
        let mut hints: Vec<KeyHint> = match self.stage {
            Stage::Marked(_, Mark::Right) | Stage::Answered => vec![hint((Action::Confirm, text.next()))],
            Stage::Marked(..) => [hint((Action::Confirm, text.try_again()))].into_iter().chain(others).collect(),
            _ => self
                .view
                .keys(&self.exercise().position, canvas)
                .into_iter()
                .take(if G::HAS_SIDES { 3 } else { 1 })
                .chain(others)
                .collect(),
        };
        hints.extend([(Action::Help, text.help()), (Action::Back, text.back())].map(hint));
        hints
    }

    fn scene(&self, now: Instant) -> Scene<'_, G> {
        let exercise = self.exercise();
        let scene = |position| Scene::new(position, &[], Seating::TwoPeople, now);
        match &self.stage {
            Stage::Marked(turn, Mark::Wrong(Some(reason))) if !reason.fault.gives_away() && G::HAS_SIDES => {
                Scene { line: &reason.answer, marked: &reason.cells, ..scene(&turn.after) }
            }
            Stage::Marked(turn, mark) => {
                let reason = if let Mark::Wrong(reason) = mark { reason.as_ref() } else { None };
                let marked = reason.filter(|reason| !reason.fault.gives_away()).map_or(&[][..], |reason| &reason.cells);
                Scene { next: Some((turn.played, *mark != Mark::Right)), marked, ..scene(&turn.before) }
            }
            Stage::Answered => Scene { line: std::slice::from_ref(&exercise.better), ..scene(&exercise.position) },
            _ => Scene { next: Some((exercise.mistake, true)), is_live: G::HAS_SIDES, ..scene(&exercise.position) },
        }
    }
}

impl<G: Shown> Screen for Retry<G> {
    fn enter(&mut self, context: &mut Context, now: Instant) {
        self.update(Input::Tick, context, now);
    }

    fn update(&mut self, input: Input, context: &mut Context, now: Instant) -> Route {
        if let Stage::Checking(errand) = &self.stage
            && let Some((turn, mark)) = errand.result()
        {
            self.score(mark == Mark::Right, context);
            self.stage = Stage::Marked(turn, mark);
        }
        if let Some(typed) = TypingLine::feed(&mut self.typing, input) {
            if let Typed::Entered(line) = typed {
                self.attempt(self.exercise().position.parse_move(&line), &line, context);
            }
            return Route::Stay;
        }
        let goes_on = input.confirms() || matches!(input, Input::Cell(_));
        match (input.action(), &self.stage) {
            (Some(Action::Back), _) => return Route::Back,
            (Some(Action::Help), _) => return Route::open(Help::retry()),
            (Some(Action::New), _) => return self.next(),
            (_, Stage::Marked(_, Mark::Right) | Stage::Answered) if goes_on => return self.next(),
            (Some(Action::Hint), _) => {
                self.score(false, context);
                self.stage = Stage::Answered;
            }
            (action, Stage::Marked(_, Mark::Wrong(_))) if goes_on || action == Some(Action::Undo) => {
                self.stage = Stage::Asking
            }
            (_, Stage::Marked(_, Mark::Wrong(_))) if input.steering().is_some() => {
                self.stage = Stage::Asking;
                self.steer(input, context, now);
            }
            (_, Stage::Asking) => self.steer(input, context, now),
            _ => {}
        }
        Route::Stay
    }

    fn draw(&self, canvas: &mut Canvas, now: Instant) {
        let (text, look, exercise, scene) = (canvas.text, canvas.look, self.exercise(), self.scene(now));
        let rows = [
            Row::Title(text.labelled(text.try_again(), text.game(G::KIND))),
            Row::Paragraph(text.exercise_number(self.at + 1, self.exercises.len()), look.dim()),
            Row::Gap,
            Row::Paragraph(text.exercise(exercise), look.bold()),
            Row::Paragraph(text.exercise_turn(exercise), look.plain()),
        ];
        let Some(layout) = stage(canvas, &G::View::sizes(scene.game, look), &rows) else { return };
        self.view.draw(&scene, canvas, layout.board);
        if let Some(typing) = &self.typing {
            return typing.draw(canvas, text.your_move());
        }
        let (message, style) = match &self.stage {
            Stage::Asking if G::HAS_SIDES => (self.view.prompt(&scene, text), look.plain()),
            Stage::Asking => (text.exercise(exercise), look.plain()),
            Stage::Checking(_) => (text.thinking().to_owned(), look.accent()),
            Stage::Marked(turn, Mark::Right) => (text.marked(exercise, turn.played, &Mark::Right), look.good()),
            Stage::Marked(turn, wrong) => (text.marked(exercise, turn.played, wrong), look.bad()),
            Stage::Answered => (text.answer_is(&text.move_name(scene.game, exercise.better)), look.good()),
        };
        status(canvas, &message, style);
        key_line(canvas, self.keys(canvas));
    }
}
