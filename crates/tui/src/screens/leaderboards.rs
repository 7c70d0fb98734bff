//! A club's leaderboards, one at a time.

use std::time::Instant;

use ratatui_core::layout::{Rect, Size};

use super::{Route, Screen, page};
use crate::{
    canvas::Canvas,
    context::Context,
    event::Input,
    widgets::{Chosen, Item, KeyHint, List, key_line},
};
use app::{
    club::Leaderboard,
    text::{grouped, printable},
};
use rules::Direction;
use store::config::Action;

pub struct Leaderboards {
    boards: Vec<Leaderboard>,
    shown: usize,
    own_name: String,
}

impl Leaderboards {
    pub fn new(boards: Vec<Leaderboard>, own_name: String) -> Self {
        Self { boards, shown: 0, own_name }
    }
}

impl Screen for Leaderboards {
    fn update(&mut self, input: Input, _: &mut Context, _: Instant) -> Route {
        let count = self.boards.len().max(1);
        match (List::default().update(input, 1), input.action()) {
            (_, Some(Action::Back)) => return Route::Back,
            (Some(Chosen::Adjusted(_, Direction::Left)), _) => self.shown = (self.shown + count - 1) % count,
            (Some(Chosen::Adjusted(..) | Chosen::Row(_)), _) => self.shown = (self.shown + 1) % count,
            _ => {}
        }
        Route::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: Instant) {
        let (text, look) = (canvas.text, canvas.look);
        let Some(room) = page(canvas, text.leaderboards(), Size::new(66, 12)) else { return };
        let mut hints = vec![KeyHint::new(canvas, Action::Back, text.back())];
        if let Some(board) = self.boards.get(self.shown) {
            let label = format!("{}/{}", self.shown + 1, self.boards.len());
            let title = Item { label, value: text.leaderboard(board), ..Item::default() }.adjustable();
            List::default().draw_row(canvas, Rect { height: 1, ..room }, 0, &title);
            for ((y, place), (name, score)) in (room.y + 2..room.bottom()).zip(1..).zip(&board.places) {
                let style = if *name == self.own_name { look.good() } else { look.plain() };
                canvas.put(room.x + 1, y, &format!("{place:>2}  {}", printable(name)), style);
                canvas.put_right(room.right() - 1, y, &grouped(*score), style);
            }
            hints.insert(0, KeyHint::several(canvas, &[Action::Left, Action::Right], text.choose()));
        } else {
            canvas.centre(room, room.y + 1, text.no_scores(), look.dim());
        }
        key_line(canvas, hints);
    }
}
