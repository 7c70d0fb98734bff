//! The choice of which puzzles to solve.

use std::time::Instant;

use ratatui_core::layout::{Rect, Size};

use super::Puzzle;
use crate::{
    canvas::Canvas,
    context::Context,
    event::Input,
    screens::{Route, Screen, help::Help, page},
    widgets::{Chosen, Item, KeyHint, List, key_line, status},
};
use coach::puzzle::{Course, PuzzleProgress, Selection};
use rules::Named;
use store::config::Action;

#[derive(Default)]
pub struct Themes {
    list: List,
    standing: PuzzleProgress,
}

impl Screen for Themes {
    fn enter(&mut self, context: &mut Context, _: Instant) {
        self.standing = context.store.puzzle_standing();
    }

    fn update(&mut self, input: Input, context: &mut Context, _: Instant) -> Route {
        match (self.list.update(input, Selection::ALL.len()), input.action()) {
            (Some(Chosen::Row(row)), _) => {
                let attempt = Course::new(Selection::ALL[row]).first(&self.standing);
                return attempt.map_or(Route::Stay, |attempt| Route::open(Puzzle::new(attempt, Selection::ALL[row])));
            }
            (Some(Chosen::NoSuchDigit(digit)), _) => context.tell(context.text.no_such_choice(&digit.to_string())),
            (_, Some(Action::Help)) => return Route::open(Help::puzzle()),
            (_, Some(Action::Back)) => return Route::Back,
            _ => {}
        }
        Route::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: Instant) {
        let (text, look, rows) = (canvas.text, canvas.look, Selection::ALL.len() as u16);
        let Some(room) = page(canvas, text.puzzles(), Size::new(62, rows + 2)) else { return };
        let list = Rect { height: rows.min(room.height), ..room };
        self.list.draw(canvas, list, Selection::ALL.len(), |row| {
            let (solved, count) = self.standing.tally(Selection::ALL[row]);
            let tally =
                if Selection::ALL[row] == Selection::Rated { String::new() } else { text.solved_count(solved, count) };
            Item::numbered(row, text.selection(Selection::ALL[row]), tally)
        });
        if room.height > rows + 1 {
            let rating = text.labelled(text.puzzle_rating(), &text.rating_so_far(self.standing.career.rating()));
            canvas.centre(room, list.bottom() + 1, &rating, look.bold());
        }
        status(canvas, text.selection_help(Selection::ALL[self.list.selected]), look.plain());
        let hints = vec![
            KeyHint::several(canvas, &[Action::Up, Action::Down], text.choose()),
            KeyHint::new(canvas, Action::Confirm, text.open()),
            KeyHint::new(canvas, Action::Help, text.help()),
            KeyHint::new(canvas, Action::Back, text.back()),
        ];
        key_line(canvas, hints);
    }
}
