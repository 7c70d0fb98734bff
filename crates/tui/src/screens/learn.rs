//! The list of lessons.

use std::time::Instant;

use ratatui_core::layout::Size;

use super::{Route, Screen, lesson::Lesson, page};
use crate::{
    canvas::Canvas,
    context::Context,
    event::Input,
    widgets::{Chosen, Item, KeyHint, List, key_line},
};
use coach::with_taught;
use rules::Kind;
use store::config::Action;

#[derive(Default)]
pub struct Learn {
    list: List,
}

impl Learn {
    pub fn lesson(kind: Kind) -> Box<dyn Screen> {
        with_taught!(kind, G => Box::new(Lesson::<G>::default()))
    }
}

impl Screen for Learn {
    fn update(&mut self, input: Input, context: &mut Context, _: Instant) -> Route {
        match self.list.update(input, Kind::MENU.len()) {
            Some(Chosen::Row(index)) => return Route::Open(Self::lesson(Kind::MENU[index])),
            Some(Chosen::NoSuchDigit(digit)) => context.tell(context.text.no_such_choice(&digit.to_string())),
            _ if input.action() == Some(Action::Back) => return Route::Back,
            _ => {}
        }
        Route::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: Instant) {
        let (text, games) = (canvas.text, Kind::MENU);
        let title = text.labelled(text.learn(), text.learn_blurb());
        let Some(room) = page(canvas, &title, Size::new(62, games.len() as u16)) else { return };
        self.list.draw(canvas, room, games.len(), |index| {
            Item::numbered(index, text.game(games[index]), text.lesson_summary(games[index]).to_owned())
        });
        let hints = vec![
            KeyHint::several(canvas, &[Action::Up, Action::Down], text.choose()),
            KeyHint::new(canvas, Action::Confirm, text.open()),
            KeyHint::new(canvas, Action::Back, text.back()),
        ];
        key_line(canvas, hints);
    }
}
