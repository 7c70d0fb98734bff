//! The person's own mistakes, brought back until they are got right.

use std::time::Instant;

use ratatui_core::layout::{Rect, Size};

use super::{Route, Screen, page, retry::Retry};
use crate::{
    canvas::{Canvas, wrapped},
    context::Context,
    event::Input,
    views::Shown,
    widgets::{Chosen, Item, KeyHint, List, key_line},
};
use coach::{daily::today, exercise, practice::Examination};
use rules::{Kind, with_game};
use store::{GameId, Lesson, Lessons, config::Action};

#[derive(Default)]
pub struct Practice {
    list: List,
    lessons: Lessons,
    /// The games that wait to be looked through, and the one that is.
    unexamined: Option<Vec<(GameId, Kind)>>,
    examination: Option<(GameId, Examination)>,
}

impl Practice {
    fn due(&self, kind: Kind) -> usize {
        self.lessons.due.iter().filter(|lesson| lesson.kind == kind).count()
    }

    fn refresh(&mut self, context: &mut Context) {
        self.lessons = context.store.lessons(today());
        if self.due(exercise::GAMES[self.list.selected]) == 0 {
            self.list.selected =
                exercise::GAMES.iter().position(|&kind| self.due(kind) > 0).unwrap_or(self.list.selected);
        }
    }

    /// Stores the findings that have come, and starts on the next game.
    fn examine(&mut self, context: &mut Context) {
        if let Some((id, examination)) = &self.examination {
            let Ok(findings) = examination.findings.try_recv() else { return };
            context.store.add_lessons(*id, findings, today());
            self.refresh(context);
        }
        let (games, wake) = (self.unexamined.get_or_insert_with(|| context.store.unexamined_games()), context.waker());
        self.examination = context.store.examine(games, &context.jobs, wake);
    }

    fn start<G: Shown>(&self, context: &mut Context) -> Route {
        let (lessons, exercises): (Vec<Lesson>, _) =
            context.store.exercises::<G>(&self.lessons.due).into_iter().unzip();
        let score = move |at: usize, is_right, context: &mut Context| {
            context.store.score_lesson(&lessons[at], is_right, today())
        };
        Retry::new(exercises, score).map(Route::open).unwrap_or_else(|| {
            context.tell(context.text.nothing_due());
            Route::Stay
        })
    }
}

impl Screen for Practice {
    fn enter(&mut self, context: &mut Context, _: Instant) {
        self.refresh(context);
        self.examine(context);
    }

    fn update(&mut self, input: Input, context: &mut Context, _: Instant) -> Route {
        self.examine(context);
        match self.list.update(input, exercise::GAMES.len()) {
            Some(Chosen::Row(index)) => return with_game!(exercise::GAMES[index], G => self.start::<G>(context)),
            Some(Chosen::NoSuchDigit(digit)) => context.tell(context.text.no_such_choice(&digit.to_string())),
            _ if input.action() == Some(Action::Back) => return Route::Back,
            _ => {}
        }
        Route::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: Instant) {
        let (text, look) = (canvas.text, canvas.look);
        let Some(room) = page(canvas, text.practice_title(), Size::new(66, 12)) else { return };
        let list = Rect { height: (exercise::GAMES.len() as u16).min(room.height), ..room };
        self.list.draw(canvas, list, exercise::GAMES.len(), |index| {
            let due = Some(self.due(exercise::GAMES[index])).filter(|&due| due > 0).map(|due| text.due_today(due));
            Item::numbered(index, text.game(exercise::GAMES[index]), due.unwrap_or_default())
        });
        let state = match (&self.examination, &self.unexamined) {
            (Some(_), Some(games)) => (text.examining(games.len() + 1), look.accent()),
            _ => (text.lessons(&self.lessons), look.plain()),
        };
        let notes = [state, (String::new(), look.dim()), (text.practice_help().to_owned(), look.dim())];
        let lines =
            notes.iter().flat_map(|(note, style)| wrapped(note, room.width - 2).into_iter().map(|line| (line, *style)));
        for (y, (line, style)) in (list.bottom() + 1..room.bottom()).zip(lines) {
            canvas.put(room.x + 1, y, &line, style);
        }
        let hints = vec![
            KeyHint::several(canvas, &[Action::Up, Action::Down], text.choose()),
            KeyHint::new(canvas, Action::Confirm, text.open()),
            KeyHint::new(canvas, Action::Back, text.back()),
        ];
        key_line(canvas, hints);
    }
}
