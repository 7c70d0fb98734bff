//! What a page's keys and buttons both need to know of it, so that a bar never promises what a key does not do.

use app::{
    Intent, Page, Verb,
    page::{List, Part, Prominence, Question, Row},
};
use rules::{Direction, Point};

use crate::view::View;

/// What Enter does.
pub enum Enter<'a> {
    Does(Verb),
    Opens(usize),
    Adjusts(&'a List),
    Places(Point),
}

pub fn enter<'a>(page: &'a Page, view: &View) -> Option<Enter<'a>> {
    let confirms = page.control(Verb::Confirm).is_some_and(|control| control.prominence != Prominence::Unavailable);
    // A reflex must not leave the game.
    let leads_on = page.card.as_ref().and_then(|card| card.verbs.first()).filter(|&&verb| verb != Verb::Back);
    match (&page.list, leads_on, view.cursor) {
        _ if confirms => Some(Enter::Does(Verb::Confirm)),
        (Some(_), ..) if page.control(Verb::Confirm).is_some() => None,
        (Some(list), ..) if list.row(list.selected)?.values.is_empty() => Some(Enter::Opens(list.selected)),
        (Some(list), ..) => Some(Enter::Adjusts(list)),
        (None, Some(&verb), _) => Some(Enter::Does(verb)),
        (None, None, Some(cursor)) => Some(Enter::Places(cursor)),
        (None, None, None) => (page.controls.len() == 1).then_some(Enter::Does(Verb::Back)),
    }
}

/// Gives the row at `index` its value before or after this one, round and round.
pub fn adjustment(index: usize, row: &Row, direction: Direction) -> Option<Intent> {
    let last = row.values.len().checked_sub(1)?;
    let by = if direction == Direction::Left { last } else { 1 };
    Some(Intent::Set { row: index, value: (row.current + by) % (last + 1) })
}

/// What a click on a row does, or its digit.
pub fn opening(index: usize, row: &Row) -> Intent {
    adjustment(index, row, Direction::Right).unwrap_or(Intent::Choose(index))
}

/// The question that must be answered before anything else.
pub fn modal(page: &Page) -> Option<&Question> {
    page.question.as_ref().filter(|question| !question.is_optional)
}

pub fn has_calendar(page: &Page) -> bool {
    page.parts.iter().any(|part| matches!(part, Part::Calendar(_)))
}
