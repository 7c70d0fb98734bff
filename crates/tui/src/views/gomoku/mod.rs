//! Gomoku on screen.

mod board;
mod form;

use form::Form;
use ratatui_core::layout::{Rect, Size};

use super::{
    Reaction, Scene, Shown,
    stones::{Note, Spot, StoneBoard, StoneView},
};
use crate::{canvas::Canvas, look::Look, widgets::KeyHint};
use app::text::Text;
use rules::{
    Game, Point, Seat,
    gomoku::{
        Gomoku, Move,
        opening_steps::{MOST_DECLARED, Step, Zone},
    },
    stones::{Stone, StoneGame},
};
use store::config::{Action, Key};

impl Shown for Gomoku {
    type View = StoneView;
}

impl StoneBoard for Gomoku {
    fn sizes(&self, look: &Look) -> Vec<Size> {
        Form::all(look).map(|form| form.size(self.size())).collect()
    }

    fn draw(scene: &Scene<Self>, cursor: Option<Point>, canvas: &mut Canvas, area: Rect) {
        board::draw(scene, cursor, canvas, area);
    }

    fn spot(&self, look: &Look, area: Rect, point: Point) -> Option<Spot> {
        let form = Form::all(look).find(|form| form.size(self.size()) == area.as_size())?;
        let (at, palette) = (form.at(area, point), &look.palette);
        let ink = if look.is_filled() { palette.on_badge } else { palette.ink };
        let area = Rect::new(at.x - 1, at.y, form.pitch().width.min(3), 1);
        Some(Spot {
            area,
            ink,
            sides: palette.stones,
            numerals: [Stone::X, Stone::O].map(|stone| board::numeral(stone, look)),
        })
    }

    fn symbol(stone: Stone, look: &Look) -> char {
        look.glyphs.stone(stone)
    }

    fn digit(&self, digit: char) -> Reaction<Move> {
        if let Ok(count @ Move::Declare(_)) = self.parse_move(&digit.to_string()) {
            return Reaction::Play(count);
        }
        let choice = ('1'..).zip(self.phase().choices()).find(|&(key, _)| key == digit);
        choice.map_or(Reaction::Nothing, |(_, &choice)| Reaction::Play(Move::Choose(choice)))
    }

    fn typing_key(canvas: &Canvas) -> KeyHint {
        KeyHint::new(canvas, Action::Type, canvas.text.type_move())
    }

    fn choice_keys(&self, text: Text) -> Vec<KeyHint> {
        if self.opening_steps().is_some_and(|steps| steps.step() == Step::Declare) {
            let button = |digit| KeyHint::fixed(Key::Char(digit), "");
            let label = KeyHint::example(text.number_of_offers(), "");
            return [label].into_iter().chain(('1'..).take(MOST_DECLARED.into()).map(button)).collect();
        }
        let choices = ('1'..).zip(self.phase().choices());
        choices.map(|(digit, &choice)| KeyHint::fixed(Key::Char(digit), text.choice(choice))).collect()
    }

    fn opening_prompt(&self, text: Text) -> Option<String> {
        let spell = |index: usize, choice| format!("{} {}", index + 1, text.choice(choice));
        text.opening_step(self, spell)
    }

    fn opening_name(&self, text: Text) -> Option<String> {
        self.named_opening().map(|opening| text.named_opening(opening))
    }

    fn opening_notes(&self) -> Vec<(Point, Note)> {
        let Some(steps) = self.opening_steps() else { return Vec::new() };
        let open = |zone: Zone| self.goban().open_points().filter(move |&point| zone.holds(point, self.size()));
        match steps.step() {
            Step::Lay(_, zone @ Zone::Within(_)) => open(zone).map(|point| (point, Note::Allowed)).collect(),
            Step::Lay(_, Zone::Outside(side)) => open(Zone::Within(side)).map(|point| (point, Note::Barred)).collect(),
            _ => steps.offers().iter().zip('A'..).map(|(&point, letter)| (point, Note::Offered(letter))).collect(),
        }
    }

    fn seat_of(&self, stone: Stone) -> Option<Seat> {
        self.phase().holder(stone)
    }
}
