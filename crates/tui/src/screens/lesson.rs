//! A game's lesson, task by task.

use std::time::Instant;

use super::{Route, Screen, help::Help, start::Start};
use crate::{
    canvas::Canvas,
    context::Context,
    event::Input,
    views::{Reaction, Scene, Shown, View},
    widgets::{KeyHint, Row, Typed, TypingLine, key_line, stage, status},
};
use coach::lessons::{TaskState, Taught, Tutorial};
use rules::{Illegal, Named, Seating};
use store::config::Action;

pub struct Lesson<G: Shown> {
    tutorial: Tutorial<G>,
    view: G::View,
    typing: Option<TypingLine>,
    hint: Option<G::Move>,
}

impl<G: Shown + Taught> Default for Lesson<G> {
    fn default() -> Self {
        Self { tutorial: Tutorial::default(), view: G::View::default(), typing: None, hint: None }
    }
}

impl<G: Shown> Lesson<G> {
    fn is_done(&self) -> bool {
        self.tutorial.standing() == TaskState::Done
    }

    fn is_last(&self) -> bool {
        let (number, count) = self.tutorial.place();
        number == count
    }

    fn attempt(&mut self, played: Result<G::Move, Illegal>, typed: &str, context: &mut Context) {
        self.hint = None;
        if let Err(why) = played.and_then(|played| self.tutorial.attempt(played)) {
            context.tell(context.text.typed_move(G::KIND, typed, why));
        }
    }

    /// In a game for one, a direction is a move at once, since nothing runs by the clock here.
    fn steer(&mut self, input: Input, context: &mut Context, now: Instant) {
        let position = self.tutorial.position();
        if G::HAS_SIDES {
            match self.view.steer(position, input, now) {
                Reaction::Play(played) => self.attempt(Ok(played), "", context),
                Reaction::Type(first) => self.typing = Some(TypingLine::starting_with(first)),
                Reaction::Nothing => {}
            }
        } else if let Some(direction) = input.steering() {
            self.attempt(position.parse_move(direction.name()), "", context);
        }
    }

    /// The lesson ends at its game's start screen.
    fn advance(&mut self, context: &mut Context) -> Route {
        self.hint = None;
        if self.tutorial.advance() { Route::Stay } else { Route::OverMenu(Box::new(Start::<G>::new(context))) }
    }

    fn keys(&self, canvas: &Canvas) -> Vec<KeyHint> {
        let (text, hint) = (canvas.text, |(action, label)| KeyHint::new(canvas, action, label));
        let mut hints = self.view.keys(self.tutorial.position(), canvas);
        hints.truncate(if G::HAS_SIDES { 2 } else { 1 });
        hints.extend([(Action::Hint, text.hint()), (Action::New, text.skip_task())].map(hint));
        if self.is_done() {
            hints = vec![hint((Action::Confirm, if self.is_last() { text.play_now() } else { text.next_task() }))];
        }
        hints.extend(
            [(Action::Undo, text.previous_task()), (Action::Help, text.help()), (Action::Back, text.menu())].map(hint),
        );
        hints
    }
}

impl<G: Shown> Screen for Lesson<G> {
    fn update(&mut self, input: Input, context: &mut Context, now: Instant) -> Route {
        if let Some(typed) = TypingLine::feed(&mut self.typing, input) {
            if let Typed::Entered(line) = typed {
                self.attempt(self.tutorial.position().parse_move(&line), &line, context);
            }
            return Route::Stay;
        }
        match input.action() {
            Some(Action::Back) => return Route::Back,
            Some(Action::Help) => return Route::open(Help::lesson::<G>()),
            Some(Action::New) => return self.advance(context),
            Some(Action::Undo) => {
                self.hint = None;
                self.tutorial.go_back();
            }
            Some(Action::Hint) => self.hint = self.tutorial.answers().first().copied(),
            _ if self.is_done() && input.confirms() => return self.advance(context),
            _ if self.is_done() => {}
            _ => self.steer(input, context, now),
        }
        Route::Stay
    }

    fn draw(&self, canvas: &mut Canvas, now: Instant) {
        let (text, look, tutorial) = (canvas.text, canvas.look, &self.tutorial);
        let (words, position) = (text.task_words(tutorial.topic()), tutorial.position());
        let (missed, style) = match tutorial.standing() {
            TaskState::Missed(played) if self.hint.is_none() => (Some((played, true)), look.bad()),
            _ => (None, look.good()),
        };
        let scene = Scene {
            line: self.hint.as_slice(),
            next: missed,
            is_live: G::HAS_SIDES && !self.is_done(),
            ..Scene::new(position, &[], Seating::TwoPeople, now)
        };
        let prose = if self.is_done() { words.moral } else { words.task };
        let rows = [
            Row::Title(words.title.to_owned()),
            Row::Paragraph(text.task_place(tutorial), look.dim()),
            Row::Gap,
            Row::Paragraph(prose.to_owned(), look.plain()),
        ];
        let Some(layout) = stage(canvas, &G::View::sizes(position, look), &rows) else { return };
        self.view.draw(&scene, canvas, layout.board);
        if let Some(typing) = &self.typing {
            return typing.draw(canvas, text.your_move());
        }
        let mut message = match self.hint {
            Some(hint) => text.labelled(text.hint(), &text.move_name(position, hint)),
            None if self.is_done() && self.is_last() => text.sentences([text.task_done(), text.lesson_finished()]),
            None => text.task_standing(tutorial),
        };
        // A narrow window has no panel.
        if layout.spare.width == 0 && missed.is_none() {
            message = text.sentences([&message, prose]);
        }
        status(canvas, &message, style);
        key_line(canvas, self.keys(canvas));
    }
}
