//! A month of dailies, with a mark on each day that was played.

use app::{
    Intent, Verb,
    page::{Calendar, Day},
};

use super::Line;
use crate::{canvas::Canvas, event::Target};

const DAY_WIDTH: u16 = 4;
const WIDTH: u16 = 7 * DAY_WIDTH;
/// Every month takes as many rows, so that nothing jumps when one is turned.
const WEEKS: usize = 6;

pub fn calendar(calendar: &Calendar, canvas: &Canvas, columns: u16) -> Vec<Line> {
    let (look, [earlier, later]) = (canvas.look, canvas.look.glyphs.steppers);
    let month = (Line::of(&calendar.month, look.bold()).centred(WIDTH))
        .at(0, format!("  {earlier} "), look.accent())
        .leading_to(Target::Verb(Verb::Previous))
        .ending_at(WIDTH, format!("  {later} "), look.accent())
        .leading_to(Target::Verb(Verb::Next));
    let names = (1..).zip(canvas.text.weekdays().split(' '));
    let names = names.fold(Line::default(), |line, (day, name)| line.ending_at(day * DAY_WIDTH - 1, name, look.dim()));
    let mut weeks = vec![Line::default(); WEEKS];
    for ((number, &day), place) in (1..).zip(&calendar.days).zip(calendar.offset..7 * WEEKS) {
        let (mark, style) = match day {
            Day::Complete => ('*', look.good()),
            Day::Begun => ('+', look.accent()),
            Day::Unplayed => (' ', look.plain()),
            Day::ToCome => (' ', look.dim()),
        };
        let style = if number == calendar.chosen { look.selected() } else { style };
        let week = std::mem::take(&mut weeks[place / 7]);
        let week = week.at(place as u16 % 7 * DAY_WIDTH, format!("{number:>3}{mark}"), style);
        weeks[place / 7] =
            if day == Day::ToCome { week } else { week.leading_to(Target::Intent(Intent::Jump(number))) };
    }
    let indent = columns.saturating_sub(WIDTH) / 2;
    let legend = Line::of(canvas.text.calendar_marks(), look.dim()).centred(WIDTH);
    [month, names].into_iter().chain(weeks).chain([legend]).map(|line| Line::default().with(indent, line)).collect()
}
