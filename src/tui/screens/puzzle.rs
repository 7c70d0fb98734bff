//! Gomoku's "win in N" problems.

use std::time::Instant;

use super::{Route, Screen, help::Help};
use crate::{
    config::Action,
    players::gomoku::puzzles,
    rules::{
        Game, Illegal, Kind,
        gomoku::{Gomoku, Move},
    },
    session::puzzle::{Attempt, Stage},
    store::Solved,
    tui::{
        canvas::Canvas,
        context::Context,
        event::Input,
        thinker::Thinker,
        views::{Reaction, Scene, Shown, View},
        widgets::{KeyHint, Row, Typed, TypingLine, key_line, stage, status},
    },
};

type Board = <Gomoku as Shown>::View;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Check,
    Hint,
}

pub struct Puzzle {
    attempt: Attempt,
    view: Board,
    thinker: Thinker<Gomoku, Purpose>,
    hint: Option<Move>,
    typing: Option<TypingLine>,
    solved: Solved,
}

impl Puzzle {
    pub fn new(index: usize) -> Option<Self> {
        let (view, thinker, hint, typing, solved) = Default::default();
        Some(Self { attempt: Attempt::new(index)?, view, thinker, hint, typing, solved })
    }

    fn game(&self) -> &Gomoku {
        self.attempt.session().game()
    }

    fn forget_advice(&mut self) {
        self.thinker.cancel();
        self.hint = None;
    }

    fn turn_to(&mut self, index: usize) {
        if let Some(attempt) = Attempt::new(index % puzzles::count()) {
            self.attempt = attempt;
            self.forget_advice();
        }
    }

    fn take_back(&mut self, context: &mut Context) {
        self.forget_advice();
        if !self.attempt.take_back() {
            context.tell(context.text.nothing_to_undo());
        }
    }

    fn ask(&mut self, purpose: Purpose, context: &Context) {
        self.thinker.ask(purpose, self.attempt.session().game(), Attempt::request(), context);
    }

    fn play(&mut self, played: Result<Move, Illegal>, typed: &str, context: &mut Context) {
        match played.and_then(|played| self.attempt.play(played)) {
            Err(Illegal::GameOver) => return,
            Err(why) => return context.tell(context.text.typed_move(Kind::Gomoku, typed, why)),
            Ok(()) => self.forget_advice(),
        }
        if *self.attempt.stage() == Stage::Solved {
            context.store.mark_solved(self.attempt.index);
            self.solved = context.store.solved_puzzles();
        } else {
            self.ask(Purpose::Check, context);
        }
    }

    fn keys(&self, canvas: &Canvas) -> Vec<KeyHint> {
        let (text, hint) = (canvas.text, |(action, label)| KeyHint::new(canvas, action, label));
        let mut hints = match self.attempt.stage() {
            Stage::Solved => vec![hint((Action::Confirm, text.next()))],
            Stage::Refuted(_) => vec![hint((Action::Confirm, text.retry()))],
            _ => {
                let mut hints = self.view.keys(self.game(), canvas);
                hints.extend(
                    [(Action::Hint, text.hint()), (Action::New, text.next()), (Action::Undo, text.undo())].map(hint),
                );
                hints
            }
        };
        hints.push(KeyHint::several(canvas, &[Action::Slower, Action::Faster], text.browse()));
        hints.extend([(Action::Help, text.help()), (Action::Back, text.menu())].map(hint));
        hints
    }
}

impl Screen for Puzzle {
    fn enter(&mut self, context: &mut Context, now: Instant) {
        self.solved = context.store.solved_puzzles();
        self.update(Input::Tick, context, now);
    }

    fn update(&mut self, input: Input, context: &mut Context, now: Instant) -> Route {
        match self.thinker.answer() {
            Some((Purpose::Check, advice)) => self.attempt.answer(advice),
            Some((Purpose::Hint, advice)) => self.hint = advice.best(),
            None => {}
        }
        if let Some(typed) = TypingLine::feed(&mut self.typing, input) {
            if let Typed::Entered(line) = typed {
                self.play(self.game().parse_move(&line), &line, context);
            }
            return Route::Stay;
        }
        let index = self.attempt.index;
        match (input.action(), self.attempt.stage()) {
            (Some(Action::Back), _) => return Route::Back,
            (Some(Action::Help), _) => return Route::open(Help::puzzle()),
            (Some(Action::New), _) | (Some(Action::Confirm), Stage::Solved) => {
                self.turn_to(self.solved.next_open(index + 1))
            }
            (Some(Action::Faster), _) => self.turn_to(index + 1),
            (Some(Action::Slower), _) => self.turn_to(index + puzzles::count() - 1),
            (Some(Action::Undo), _) => self.take_back(context),
            (_, Stage::Refuted(_)) if input.confirms() || matches!(input, Input::Cell(_)) => self.take_back(context),
            (Some(Action::Hint), Stage::Solving) => self.ask(Purpose::Hint, context),
            _ => match self.view.steer(self.attempt.session().game(), input, now) {
                Reaction::Play(played) => self.play(Ok(played), "", context),
                Reaction::Type(first) => self.typing = Some(TypingLine::starting_with(first)),
                Reaction::Nothing => {}
            },
        }
        Route::Stay
    }

    fn draw(&self, canvas: &mut Canvas, now: Instant) {
        let (text, look, attempt, session) = (canvas.text, canvas.look, &self.attempt, self.attempt.session());
        let (line, style) = match attempt.stage() {
            Stage::Refuted(line) => (line.as_slice(), look.bad()),
            Stage::Solved => (&[][..], look.good()),
            _ => (self.hint.as_slice(), look.plain()),
        };
        let is_live = *attempt.stage() == Stage::Solving;
        let scene = Scene { line, is_live, ..Scene::new(session.game(), session.moves(), session.seating(), now) };
        let solved_before = if self.solved.contains(attempt.index) { text.solved_before() } else { "" };
        let mut rows = vec![
            Row::Title(text.puzzle_number(attempt.index + 1, puzzles::count())),
            Row::Paragraph(text.solved_count(self.solved.count(), puzzles::count()), look.dim()),
            Row::Gap,
            Row::Paragraph(text.puzzle_task(text.side(Kind::Gomoku, attempt.side), attempt.moves_to_win), look.bold()),
            Row::Paragraph(solved_before.to_owned(), look.good()),
        ];
        rows.extend(self.view.facts(&scene, canvas));
        let Some(layout) = stage(canvas, &Board::sizes(scene.game, look), &rows) else { return };
        self.view.draw(&scene, canvas, layout.board);
        if let Some(typing) = &self.typing {
            return typing.draw(canvas, text.your_move());
        }
        let message = match (self.thinker.purpose(), self.hint) {
            (Some(Purpose::Hint), _) => text.thinking().to_owned(),
            (_, Some(hint)) => text.labelled(text.hint(), &scene.game.notation(hint)),
            _ => text.puzzle_stage(attempt),
        };
        status(canvas, &message, style);
        key_line(canvas, self.keys(canvas));
    }
}
