//! A month of dailies, with a mark on each day that was played.

use std::collections::BTreeMap;

use jiff::{ToSpan, civil::Date};
use ratatui_core::layout::{Position, Rect, Size};

use crate::{canvas::Canvas, event::Input};
use coach::daily::CHALLENGES;
use rules::{Direction, Point};
use store::config::Key;

const DAY_WIDTH: u16 = 4;
/// The month's name, the weekdays, and six weeks.
pub const SIZE: Size = Size::new(7 * DAY_WIDTH, 8);
/// Keeps the year to four digits.
const FIRST_DAY: Date = Date::constant(1000, 1, 1);

pub struct Calendar {
    pub date: Date,
    /// No later day can be chosen.
    last: Date,
    /// How many of its challenges were played on each day of the month.
    pub played: BTreeMap<Date, usize>,
}

impl Calendar {
    pub fn new(date: Date, today: Date) -> Self {
        Self { date, last: date.max(today), played: BTreeMap::new() }
    }

    /// Whether the input was one for the calendar.
    pub fn update(&mut self, input: Input) -> bool {
        let moved = match (input, input.direction(), input.key()) {
            (Input::Cell(Point { column: day, .. }), ..) => self.date.with().day(day as i8).build(),
            (Input::Adjust(_, Direction::Left), ..) | (.., Some(Key::PageUp)) => self.date.checked_sub(1.month()),
            (Input::Adjust(..), ..) | (.., Some(Key::PageDown)) => self.date.checked_add(1.month()),
            (_, Some(Direction::Left), _) => self.date.yesterday(),
            (_, Some(Direction::Right), _) => self.date.tomorrow(),
            _ => return false,
        };
        self.date = moved.unwrap_or(self.date).min(self.last).max(FIRST_DAY);
        true
    }

    pub fn draw(&self, canvas: &mut Canvas, origin: Position) {
        let (text, look, area) = (canvas.text, canvas.look, Rect::from((origin, SIZE)));
        canvas.centre(area, area.y, &text.month(self.date), look.bold());
        let ends = [(area.x, Direction::Left), (area.right() - DAY_WIDTH, Direction::Right)];
        for ((x, direction), arrow) in ends.into_iter().zip(look.glyphs.steppers) {
            canvas.glyph(x + 2, area.y, arrow, look.accent());
            canvas.on_click(Rect::new(x, area.y, DAY_WIDTH, 1), Input::Adjust(0, direction));
        }
        for (column, name) in (0..).zip(text.weekdays().split(' ')) {
            canvas.put(area.x + column * DAY_WIDTH + 1, area.y + 1, name, look.dim());
        }
        let first = self.date.first_of_month();
        let days = first.series(1.day()).take(first.days_in_month() as usize);
        for (place, day) in (first.weekday().to_monday_zero_offset() as u16..).zip(days) {
            let (mark, style) = match self.played.get(&day) {
                Some(&CHALLENGES) => ('*', look.good()),
                Some(_) => ('+', look.accent()),
                None => (' ', if day > self.last { look.dim() } else { look.plain() }),
            };
            let cell = Rect::new(area.x + place % 7 * DAY_WIDTH, area.y + 2 + place / 7, DAY_WIDTH, 1);
            let style = if day == self.date { look.selected() } else { style };
            canvas.put(cell.x, cell.y, &format!("{:>3}{mark}", day.day()), style);
            if day <= self.last {
                canvas.on_click(cell, Input::Cell(Point::new(0, day.day() as u8)));
            }
        }
    }
}
