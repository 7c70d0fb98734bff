//! Sets mistakes again, one after another, until a better move is found.

use std::time::Instant;

use coach::exercise::{Exercise, Mark};
use players::Turn;
use rules::Seating;

use super::{answering, play::Playable, task::Task};
use crate::{
    Activity, Event, Intent, Page, Step, Verb, Visit,
    board::Scene,
    page::{Control, Part, Tone},
    pool::Priority,
    text::Text,
};

enum State<G: Playable> {
    Asking,
    Checking(Task<(Turn<G>, Mark<G::Move>)>),
    Marked(Turn<G>, Mark<G::Move>),
    Answered,
}

/// Hears whether the first try at an exercise, given by its place, was right.
type Scorer = Box<dyn FnMut(usize, bool, &mut Visit)>;

pub struct Retry<G: Playable> {
    /// Never empty.
    exercises: Vec<Exercise<G>>,
    at: usize,
    state: State<G>,
    is_first_try: bool,
    scorer: Scorer,
}

impl<G: Playable> Retry<G> {
    pub fn new(exercises: Vec<Exercise<G>>, scorer: impl FnMut(usize, bool, &mut Visit) + 'static) -> Option<Self> {
        let (state, scorer) = (State::Asking, Box::new(scorer));
        (!exercises.is_empty()).then(|| Self { exercises, at: 0, state, is_first_try: true, scorer })
    }

    fn exercise(&self) -> &Exercise<G> {
        &self.exercises[self.at]
    }

    fn is_settled(&self) -> bool {
        matches!(self.state, State::Marked(_, Mark::Right) | State::Answered)
    }

    fn attempt(&mut self, intent: &Intent, visit: &mut Visit) {
        let exercise = self.exercise().clone();
        let Some(turn) = answering::try_move(&exercise.position, intent, visit, |played| exercise.attempt(played))
        else {
            return;
        };
        self.state = State::Checking(Task::start(visit, Priority::Awaited, move |stop| {
            let mark = exercise.mark(&turn, stop);
            (turn, mark)
        }));
    }

    fn conclude(&mut self, state: State<G>, visit: &mut Visit) -> Step {
        self.state = state;
        if std::mem::take(&mut self.is_first_try) {
            (self.scorer)(self.at, matches!(self.state, State::Marked(_, Mark::Right)), visit);
        }
        visit.narrate(self.status(visit.text).0);
        if answering::moves_on_at_once(visit) { self.go_on(visit) } else { Step::Stay }
    }

    /// To the next exercise, or after a wrong move to another try.
    fn go_on(&mut self, visit: &mut Visit) -> Step {
        if self.is_settled() {
            return self.next(visit);
        }
        self.state = State::Asking;
        Step::Stay
    }

    fn next(&mut self, visit: &mut Visit) -> Step {
        if self.at + 1 == self.exercises.len() {
            return Step::Back;
        }
        (self.at, self.state, self.is_first_try) = (self.at + 1, State::Asking, true);
        visit.emit(Event::Recap);
        Step::Stay
    }

    fn status(&self, text: Text) -> (String, Tone) {
        let exercise = self.exercise();
        match &self.state {
            State::Asking => (exercise.position.prompt(true, text), Tone::Plain),
            State::Checking(_) => (text.thinking().to_owned(), Tone::Accent),
            State::Marked(turn, Mark::Right) => (text.marked(exercise, turn.played, &Mark::Right), Tone::Good),
            State::Marked(turn, wrong) => (text.marked(exercise, turn.played, wrong), Tone::Bad),
            State::Answered => (text.answer_is(&text.move_name(&exercise.position, exercise.better)), Tone::Good),
        }
    }

    fn scene(&self) -> Scene<'_, G> {
        let (exercise, scene) = (self.exercise(), |position| Scene::new(position, &[], Seating::TwoPeople));
        match &self.state {
            State::Marked(turn, Mark::Right) => Scene { next: Some((turn.played, false)), ..scene(&turn.before) },
            State::Marked(turn, Mark::Wrong(reason)) => match reason.as_ref().filter(|it| !it.fault.gives_away()) {
                Some(reason) if G::HAS_SIDES => {
                    Scene { line: &reason.answer, marked: &reason.cells, ..scene(&turn.after) }
                }
                reason => {
                    let marked = reason.map_or(&[][..], |reason| &reason.cells);
                    Scene { next: Some((turn.played, true)), marked, is_live: true, ..scene(&turn.before) }
                }
            },
            State::Answered => Scene { line: std::slice::from_ref(&exercise.better), ..scene(&exercise.position) },
            _ => Scene { next: Some((exercise.mistake, true)), is_live: true, ..scene(&exercise.position) },
        }
    }
}

impl<G: Playable> Activity for Retry<G> {
    fn act(&mut self, intent: Intent, visit: &mut Visit, _: Instant) -> Step {
        match (intent, &self.state) {
            (Intent::Do(Verb::Next), _) => return self.next(visit),
            (_, State::Checking(_)) => {}
            (Intent::Do(Verb::Confirm), _) => return self.go_on(visit),
            _ if self.is_settled() => {}
            (Intent::Do(Verb::Undo), _) => return self.go_on(visit),
            (Intent::Do(Verb::Answer | Verb::Hint), _) => return self.conclude(State::Answered, visit),
            (intent, _) => self.attempt(&intent, visit),
        }
        Step::Stay
    }

    fn poll(&mut self, visit: &mut Visit, _: Instant) -> Step {
        let State::Checking(task) = &self.state else { return Step::Stay };
        task.result().map_or(Step::Stay, |(turn, mark)| self.conclude(State::Marked(turn, mark), visit))
    }

    fn is_busy(&self) -> bool {
        matches!(self.state, State::Checking(_))
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let (text, exercise, (status, tone)) = (visit.text, self.exercise(), self.status(visit.text));
        let task = text.sentences([&text.exercise(exercise), exercise.position.rule_in_force(text)]);
        let mut scene = self.scene();
        let mut controls = vec![
            Control::new(Verb::Answer, text),
            Control::labelled(Verb::Next, text.skip()),
            Control::new(Verb::Hint, text).listed(),
        ];
        if self.is_settled() {
            controls = vec![Control::labelled(Verb::Confirm, text.next()), Control::new(Verb::Next, text).listed()];
        } else if matches!(self.state, State::Marked(..)) {
            // Confirm would otherwise place a stone.
            scene.is_live &= !G::HAS_SIDES;
            controls.insert(0, Control::labelled(Verb::Confirm, text.try_again()));
            controls.push(Control::new(Verb::Undo, text).listed());
        }
        Page {
            title: text.labelled(text.try_again(), text.game(G::KIND)),
            subtitle: text.exercise_number(self.at + 1, self.exercises.len()),
            parts: vec![Part::paragraph(task.clone(), Tone::Strong)],
            spoken: vec![text.sentences([task, exercise.position.situation(text)])],
            status,
            tone,
            ..answering::page(&scene, controls, text)
        }
    }

    fn about(&self, text: Text) -> String {
        text.retry_help().to_owned()
    }
}
