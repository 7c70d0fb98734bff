//! The list of lessons, and a game's lesson task by task.

use std::time::Instant;

use coach::{
    lessons::{Lesson, TaskState},
    with_taught,
};
use rules::{Kind, Named, Seating};

use super::{answering, play::Playable, preview, selection::chosen};
use crate::{
    Activity, Event, Intent, Page, Route, Step, Verb, Visit,
    board::Scene,
    page::{Control, List, Part, Row, Tone},
    text::Text,
};

#[derive(Default)]
pub struct Lessons {
    selected: usize,
}

impl Activity for Lessons {
    fn act(&mut self, intent: Intent, _: &mut Visit, _: Instant) -> Step {
        chosen(&intent, &mut self.selected, Kind::MENU.len())
            .map_or(Step::Stay, |row| Step::Open(lesson(Kind::MENU[row])))
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let text = visit.text;
        let row = |&kind: &Kind| Row::new(text.game(kind), text.lesson_summary(kind)).known_as(kind.name());
        Page {
            subtitle: text.learn_blurb().to_owned(),
            list: Some(List::new(Kind::MENU.iter().map(row), self.selected)),
            board: preview::sample(Kind::MENU[self.selected], text),
            ..Page::titled(text.learn())
        }
    }

    fn about(&self, text: Text) -> String {
        text.lessons_help().to_owned()
    }
}

pub fn lesson(kind: Kind) -> Box<dyn Activity> {
    with_taught!(kind, G => Box::new(Learning::<G> { lesson: Lesson::default(), is_hinted: false }))
}

struct Learning<G: Playable> {
    lesson: Lesson<G>,
    is_hinted: bool,
}

impl<G: Playable> Learning<G> {
    fn is_done(&self) -> bool {
        self.lesson.state() == TaskState::Done
    }

    fn is_last(&self) -> bool {
        let (number, count) = self.lesson.place();
        number == count
    }

    fn hint(&self, text: Text) -> String {
        let answers = self.lesson.answers().iter().map(|&answer| text.move_name(self.lesson.position(), answer));
        text.labelled(text.hint(), &text.list(answers))
    }

    /// The lesson ends at its game.
    fn advance(&mut self, visit: &mut Visit) -> Step {
        if self.lesson.advance() {
            visit.emit(Event::Recap);
            Step::Stay
        } else if answering::moves_on_at_once(visit) {
            let text = visit.text;
            visit.tell(text.sentences([text.lesson_finished(), &text.try_it_with(G::KIND.name())]));
            Step::Back
        } else {
            Step::Go(Route::Start(G::KIND))
        }
    }

    fn attempt(&mut self, intent: &Intent, visit: &mut Visit) -> Step {
        let (text, position) = (visit.text, self.lesson.position().clone());
        if answering::try_move(&position, intent, visit, |played| self.lesson.attempt(played)).is_none() {
            return Step::Stay;
        }
        self.is_hinted = false;
        let moral = if self.is_done() { text.task_words(self.lesson.topic()).moral } else { "" };
        visit.narrate(text.sentences([&text.task_state(&self.lesson), moral]));
        if self.is_done() && answering::moves_on_at_once(visit) { self.advance(visit) } else { Step::Stay }
    }
}

impl<G: Playable> Activity for Learning<G> {
    fn act(&mut self, intent: Intent, visit: &mut Visit, _: Instant) -> Step {
        self.is_hinted &= !matches!(intent, Intent::Do(_));
        match intent {
            Intent::Do(Verb::Next) => return self.advance(visit),
            Intent::Do(Verb::Confirm) if self.is_done() => return self.advance(visit),
            Intent::Do(Verb::Previous | Verb::Undo) => {
                self.lesson.go_back();
                visit.emit(Event::Recap);
            }
            _ if self.is_done() => {}
            Intent::Do(Verb::Hint | Verb::Answer) => {
                self.is_hinted = true;
                visit.narrate(self.hint(visit.text));
            }
            intent => return self.attempt(&intent, visit),
        }
        Step::Stay
    }

    fn page(&self, visit: &Visit, _: Instant) -> Page {
        let (text, lesson, is_done) = (visit.text, &self.lesson, self.is_done());
        let (words, position) = (text.task_words(lesson.topic()), lesson.position());
        let mut scene = Scene { is_live: !is_done, ..Scene::new(position, &[], Seating::TwoPeople) };
        let (mut status, mut tone) = (text.task_state(lesson), Tone::Good);
        match lesson.state() {
            _ if self.is_hinted => (scene.line, status) = (&lesson.answers()[..1], self.hint(text)),
            TaskState::Missed(played) => (scene.next, tone) = (Some((played, true)), Tone::Bad),
            TaskState::Done if self.is_last() => status = text.sentences([&status, text.lesson_finished()]),
            _ => {}
        }
        let onward = if self.is_last() { text.play_now() } else { text.next_task() };
        let mut controls = match is_done {
            true => vec![Control::labelled(Verb::Confirm, onward), Control::labelled(Verb::Next, onward).listed()],
            false => vec![
                Control::new(Verb::Hint, text),
                Control::labelled(Verb::Next, text.skip()),
                Control::new(Verb::Answer, text).listed(),
            ],
        };
        controls.extend([Control::new(Verb::Previous, text), Control::new(Verb::Undo, text).listed()]);
        let prose = if is_done { words.moral } else { words.task };
        let heading = text.labelled(&text.task_place(lesson), words.title);
        let is_fresh = !matches!(lesson.state(), TaskState::Underway(_) | TaskState::Done);
        let task = is_fresh.then(|| text.sentences([&format!("{heading}."), prose]));
        Page {
            title: text.task_place(lesson),
            subtitle: words.title.to_owned(),
            parts: vec![Part::paragraph(prose, Tone::Plain)],
            spoken: vec![text.sentences([position.situation(text), task.unwrap_or_default()])],
            status,
            tone,
            ..answering::page(&scene, controls, text)
        }
    }

    fn about(&self, text: Text) -> String {
        [text.rules(G::KIND), text.lessons_help()].join("\n")
    }
}

#[cfg(test)]
mod tests {
    use rules::Direction::{Down, Left, Right};

    use super::*;
    use crate::{
        Medium, Opening,
        testing::{Rig, visit},
    };

    #[test]
    fn a_lesson_is_reached_from_the_menu_and_ends_at_its_game() {
        let (mut visit, _home) = visit(Medium::Screen);
        let mut rig = Rig::new(Opening::Menu, &mut visit);
        rig.choose("learn").choose("2048").shows("The corner").steer(Right).shows("pulls the 256 out");
        rig.verb(Verb::Hint).shows("Hint: left").steer(Left).shows("Right!").verb(Verb::Confirm).shows("2048, 2 of 3");
        rig.verb(Verb::Previous).shows("1 of 3").verb(Verb::Next).verb(Verb::Next);
        rig.steer(Down).steer(Left).steer(Left).shows("Go on.").steer(Left).shows("whole lesson");
        rig.verb(Verb::Confirm).shows("New game");
    }

    #[test]
    fn a_double_threat_is_answered_and_a_forbidden_point_is_met() {
        let (mut visit, _home) = visit(Medium::Screen);
        let mut rig = Rig::new(Opening::Alone(lesson(Kind::Gomoku)), &mut visit);
        rig.verb(Verb::Next).verb(Verb::Next).verb(Verb::Next).types("e5").shows("occupied");
        rig.types(" F5").shows("The computer played g5.").types("f4").shows("Right!");
        rig.verb(Verb::Next).verb(Verb::Next).types("f5").shows("Refused!");
    }
}
