//! A Gomoku puzzle being solved.

mod themes;

use std::time::Instant;

pub use themes::Themes;

use super::{Route, Screen, daily, help::Help};
use crate::{
    canvas::Canvas,
    context::Context,
    errand::Errand,
    event::Input,
    views::{Reaction, Scene, Shown, View},
    widgets::{KeyHint, Row, Typed, TypingLine, key_line, stage, status},
};
use app::pool::Priority;
use coach::puzzle::{Attempt, AttemptState, Course, Mark, PuzzleProgress, Selection, Setback};
use players::gomoku::puzzles::{self, judge::Ruling};
use rules::{
    Game, Illegal, Kind,
    gomoku::{Gomoku, Move},
};
use store::config::Action;

type Board = <Gomoku as Shown>::View;

#[derive(Default)]
enum Counsel {
    #[default]
    None,
    Checking(Errand<Ruling>),
    Seeking(Errand<Option<Move>>),
    Hint(Move),
}

pub struct Puzzle {
    attempt: Attempt,
    course: Course,
    standing: PuzzleProgress,
    /// The last puzzle whose first try was made on this screen.
    first_tried: Option<usize>,
    view: Board,
    counsel: Counsel,
    typing: Option<TypingLine>,
}

impl Puzzle {
    /// The puzzles after this one come from `selection`.
    pub fn new(attempt: Attempt, selection: Selection) -> Self {
        let (standing, first_tried, view, counsel, typing) = Default::default();
        Self { attempt, course: Course::new(selection), standing, first_tried, view, counsel, typing }
    }

    fn game(&self) -> &Gomoku {
        self.attempt.session().game()
    }

    fn turn_to(&mut self, index: usize) {
        if let Some(attempt) = Attempt::new(index) {
            (self.attempt, self.counsel) = (attempt, Counsel::None);
        }
    }

    fn take_back(&mut self, context: &mut Context) {
        self.counsel = Counsel::None;
        if !self.attempt.take_back() {
            context.tell(context.text.nothing_to_undo());
        }
    }

    fn note(&mut self, mark: Option<Mark>, context: &mut Context) {
        if let Some(mark) = mark {
            if !self.standing.tried.contains(&self.attempt.index) {
                self.first_tried = Some(self.attempt.index);
            }
            context.store.mark_puzzle(&self.attempt, mark);
            self.standing = context.store.puzzle_standing();
        }
    }

    fn play(&mut self, played: Result<Move, Illegal>, typed: &str, context: &mut Context) {
        match played.and_then(|played| self.attempt.play(played)) {
            Err(Illegal::GameOver) => {}
            Err(why) => context.tell(context.text.typed_move(Kind::Gomoku, typed, why)),
            Ok(()) if *self.attempt.stage() == AttemptState::Checking => {
                self.counsel = Counsel::Checking(Errand::start(context, Priority::Awaited, self.attempt.check()));
            }
            Ok(()) => {
                self.counsel = Counsel::None;
                self.note(self.attempt.mark(), context);
            }
        }
    }

    fn take_counsel(&mut self, context: &mut Context) {
        if let Counsel::Checking(errand) = &self.counsel
            && let Some(ruling) = errand.result()
        {
            self.counsel = Counsel::None;
            self.attempt.accept(ruling);
            self.note(self.attempt.mark(), context);
        } else if let Counsel::Seeking(errand) = &self.counsel
            && let Some(hint) = errand.result()
        {
            self.counsel = hint.map_or(Counsel::None, Counsel::Hint);
            self.note(hint.map(|_| Mark::Hint), context);
        }
    }

    fn rows(&self, canvas: &Canvas) -> Vec<Row> {
        let (text, look, attempt, standing) = (canvas.text, canvas.look, &self.attempt, &self.standing);
        let title =
            attempt.day.map_or_else(|| text.puzzle_number(attempt.index + 1, puzzles::COUNT), |day| text.daily_of(day));
        let change = standing.career.change_by(&attempt.index).filter(|_| self.first_tried == Some(attempt.index));
        let solved_before = if standing.solved.contains(&attempt.index) { text.solved_before() } else { "" };
        let own =
            change.map_or_else(|| text.rating_so_far(standing.career.rating()), |change| text.rating_change(change));
        vec![
            Row::Title(title),
            Row::Paragraph(text.selection(Selection::Of(attempt.puzzle.theme)).to_owned(), look.dim()),
            Row::Gap,
            Row::Paragraph(text.puzzle_task(attempt), look.bold()),
            Row::Paragraph(solved_before.to_owned(), look.good()),
            Row::fact(text.difficulty(), text.difficulty_of(attempt.puzzle)),
            Row::fact(text.your_rating(), own),
            Row::Paragraph(text.solved_count(standing.solved.len(), puzzles::COUNT), look.dim()),
        ]
    }

    fn keys(&self, canvas: &Canvas) -> Vec<KeyHint> {
        let (text, hint) = (canvas.text, |(action, label)| KeyHint::new(canvas, action, label));
        let mut hints = match self.attempt.stage() {
            AttemptState::Solved => {
                let copy = self.attempt.day.map(|_| (Action::Continue, text.copy_results()));
                [(Action::Confirm, text.next())].into_iter().chain(copy).map(hint).collect()
            }
            AttemptState::Stopped(..) => vec![hint((Action::Confirm, text.retry()))],
            _ => {
                let mut hints = self.view.keys(self.game(), canvas);
                hints.extend(
                    [(Action::Hint, text.hint()), (Action::New, text.next()), (Action::Undo, text.undo())].map(hint),
                );
                hints
            }
        };
        hints.push(KeyHint::several(canvas, &[Action::Slower, Action::Faster], text.browse()));
        hints.extend([(Action::Help, text.help()), (Action::Back, text.back())].map(hint));
        hints
    }
}

impl Screen for Puzzle {
    fn enter(&mut self, context: &mut Context, _: Instant) {
        self.standing = context.store.puzzle_standing();
        self.take_counsel(context);
    }

    fn update(&mut self, input: Input, context: &mut Context, now: Instant) -> Route {
        self.take_counsel(context);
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
            (Some(Action::New), _) | (Some(Action::Confirm), AttemptState::Solved) => {
                let next = self.course.next(Some(index), &self.standing);
                self.turn_to(next)
            }
            (Some(action @ (Action::Faster | Action::Slower)), _) => {
                self.turn_to(self.course.neighbour(index, action == Action::Faster))
            }
            (Some(Action::Undo), _) => self.take_back(context),
            (Some(Action::Continue), _) => self.attempt.day.into_iter().for_each(|day| daily::copy(day, context)),
            (_, AttemptState::Stopped(..)) if input.confirms() || matches!(input, Input::Cell(_)) => {
                self.take_back(context)
            }
            (Some(Action::Hint), AttemptState::Solving(_)) if matches!(self.counsel, Counsel::None) => {
                self.counsel = Counsel::Seeking(Errand::start(context, Priority::Awaited, self.attempt.hint()))
            }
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
        let (line, style) = match (attempt.stage(), &self.counsel) {
            (AttemptState::Stopped(Setback::Undecided, line), _) => (line.as_slice(), look.accent()),
            (AttemptState::Stopped(_, line), _) => (line.as_slice(), look.bad()),
            (AttemptState::Solved, _) => (&[][..], look.good()),
            (_, Counsel::Hint(hint)) => (std::slice::from_ref(hint), look.plain()),
            _ => (&[][..], look.plain()),
        };
        let is_live = attempt.is_solving();
        let scene = Scene { line, is_live, ..Scene::new(session.game(), session.moves(), session.seating(), now) };
        let mut rows = self.rows(canvas);
        rows.extend(self.view.facts(&scene, canvas));
        let Some(layout) = stage(canvas, &Board::sizes(scene.game, look), &rows) else { return };
        self.view.draw(&scene, canvas, layout.board);
        if let Some(typing) = &self.typing {
            return typing.draw(canvas, text.your_move());
        }
        let message = match self.counsel {
            Counsel::Seeking(_) => text.thinking().to_owned(),
            Counsel::Hint(hint) => text.labelled(text.hint(), &scene.game.notation(hint)),
            Counsel::None | Counsel::Checking(_) => text.puzzle_stage(attempt),
        };
        status(canvas, &message, style);
        key_line(canvas, self.keys(canvas));
    }
}
