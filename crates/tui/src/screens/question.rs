//! A question over another screen.

use std::time::Instant;

use super::{Route, Screen};
use crate::{
    canvas::Canvas,
    context::Context,
    event::Input,
    widgets::{Button, Card, KeyHint, Placement, key_line},
};
use rules::Direction;
use store::config::{Action, Key};

type Consequence = Box<dyn FnOnce(&mut Context) -> Route>;

pub struct Question {
    card: Card,
    answers: Vec<(char, Consequence)>,
}

impl Question {
    pub fn new(title: &str, detail: Option<&str>) -> Self {
        let paragraphs = detail.into_iter().map(str::to_owned).collect();
        Self { card: Card { title: title.to_owned(), paragraphs, ..Card::default() }, answers: Vec::new() }
    }

    pub fn answer(mut self, key: char, label: &str, then: impl FnOnce(&mut Context) -> Route + 'static) -> Self {
        let input = Input::Item(self.answers.len());
        self.card.buttons.push(Button { key: key.to_string(), label: label.to_owned(), input });
        self.answers.push((key, Box::new(then)));
        self
    }

    pub fn yes_or_no(self, context: &Context, if_yes: impl FnOnce(&mut Context) -> Route + 'static) -> Route {
        Route::open(self.with_yes_and_no(context, if_yes))
    }

    pub fn with_yes_and_no(self, context: &Context, if_yes: impl FnOnce(&mut Context) -> Route + 'static) -> Self {
        self.answer('y', context.text.yes(), if_yes).answer('n', context.text.no(), |_| Route::Stay)
    }

    /// Asks before `start` puts an unfinished game aside.
    pub fn new_game(context: &Context, start: impl FnOnce(&mut Context) -> Route + 'static) -> Route {
        Self::new(context.text.ask_new_game(), Some(context.text.kept_in_history())).yes_or_no(context, start)
    }
}

impl Screen for Question {
    fn update(&mut self, input: Input, context: &mut Context, _: Instant) -> Route {
        let count = self.answers.len();
        let by_key = |typed: char| {
            let mut numbered = ('1'..).zip(&self.answers);
            numbered.position(|(digit, (key, _))| typed == digit || key.eq_ignore_ascii_case(&typed))
        };
        let typed = if let Some(Key::Char(typed)) = input.key() { by_key(typed) } else { None };
        let chosen = match (input, typed, input.direction()) {
            (Input::Item(index), ..) | (_, Some(index), _) => index,
            _ if input.confirms() => self.card.selected,
            _ if input.action() == Some(Action::Back) => return Route::Back,
            (.., Some(direction)) => {
                let is_back = matches!(direction, Direction::Left | Direction::Up);
                self.card.selected = (self.card.selected + if is_back { count - 1 } else { 1 }) % count;
                return Route::Stay;
            }
            _ => return Route::Stay,
        };
        let consequence = std::mem::take(&mut self.answers).into_iter().nth(chosen);
        consequence.map_or(Route::Back, |(_, then)| Route::Answered(Box::new(then(context))))
    }

    fn draw(&self, canvas: &mut Canvas, _: Instant) {
        let text = canvas.text;
        // A question can be answered however little of the screen below fits.
        if canvas.needed.take().is_some() {
            canvas.clear();
        }
        self.card.draw(canvas, canvas.body(), Placement::Middle);
        let hints = vec![
            KeyHint::several(canvas, &[Action::Left, Action::Right], text.choose()),
            KeyHint::new(canvas, Action::Confirm, text.confirm()),
            KeyHint::new(canvas, Action::Back, text.cancel()),
        ];
        key_line(canvas, hints);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
