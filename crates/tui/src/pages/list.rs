//! The rows of a list or a form.

use app::{
    Intent,
    page::{List, Row},
};
use ratatui_core::layout::Rect;
use rules::Direction;

use super::{
    meaning::{adjustment, opening},
    parts,
};
use crate::{
    canvas::{Canvas, width},
    event::Target,
    view::{Scroll, View},
    widgets::Line,
};

/// The columns before a label: the pointer, and a row's digit.
const INDENT: u16 = 5;
const ARCHIVE_INDENT: u16 = 2;
const ROWS_IF_EMPTY: usize = 3;
const STEPPERS: u16 = 4;

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Gap,
    Heading(&'static str),
    Row(usize),
}

fn indent(list: &List) -> u16 {
    if list.is_archive { ARCHIVE_INDENT } else { INDENT }
}

/// The columns in which nothing is cut, whatever values the rows are given.
pub fn natural_width(list: &List) -> u16 {
    let widest_value = |row: &Row| row.values.iter().map(|value| width(&value.label) + STEPPERS).max();
    let columns = |row: &Row| width(&row.label).saturating_add(widest_value(row).unwrap_or(width(&row.value)));
    list.rows.iter().map(columns).max().unwrap_or(0).saturating_add(indent(list) + 3)
}

/// The rows that it takes with a gap between its groups, and without.
pub fn heights(list: &List) -> [u16; 2] {
    let groups = list.rows.iter().filter(|row| row.group.is_some()).count();
    let gaps = groups - usize::from(list.rows.first().is_some_and(|row| row.group.is_some()));
    [groups + gaps, groups]
        .map(|more| (if list.count == 0 { ROWS_IF_EMPTY } else { list.count + more }).min(u8::MAX.into()) as u16)
}

pub fn draw(list: &List, view: &mut View, canvas: &mut Canvas, area: Rect) {
    let ([spaced, tight], rows) = (heights(list), usize::from(area.height));
    let has_gaps = spaced <= area.height || tight > area.height;
    let mut entries = Vec::new();
    for (index, row) in (list.first..).zip(&list.rows) {
        entries.extend(row.group.filter(|_| has_gaps && index > 0).map(|_| Entry::Gap));
        entries.extend(row.group.map(Entry::Heading).into_iter().chain([Entry::Row(index)]));
    }
    if entries.is_empty() {
        let lines = Line::paragraph(list.if_empty, area.width.saturating_sub(2), canvas.look.dim());
        return Line::draw_all(
            &lines.into_iter().map(|line| line.centred(area.width)).collect::<Vec<_>>(),
            canvas,
            area,
        );
    }
    // It scrolls only as far as keeps the selection, and what is next to it, in view.
    let selected = list.first + entries.iter().position(|&it| it == Entry::Row(list.selected)).unwrap_or(0);
    let (reach, end) = (usize::from(rows > 4), list.count + entries.len() - list.rows.len());
    let top = view.top_row.min(selected.saturating_sub(reach)).max((selected + 1 + reach).saturating_sub(rows));
    view.top_row = top.min(end.saturating_sub(rows));
    for (row, &entry) in area.rows().zip(entries.iter().skip(view.top_row.saturating_sub(list.first))) {
        match entry {
            Entry::Gap => {}
            Entry::Heading(title) => Line::draw_all([&Line::heading(title, "", canvas.look, row.width)], canvas, row),
            Entry::Row(index) => draw_row(list, index, canvas, row),
        }
    }
    parts::draw_scroll_bar(Scroll { first: view.top_row, hidden: end.saturating_sub(rows), shown: rows }, canvas, area);
}

fn draw_row(list: &List, index: usize, canvas: &mut Canvas, area: Rect) {
    let (look, row, is_selected) = (canvas.look, &list.rows[index - list.first], index == list.selected);
    let style = |usual| if is_selected { look.selected() } else { usual };
    canvas.fill(area, ' ', style(look.plain()));
    let intent = if list.is_archive && !is_selected { Intent::Select(index) } else { opening(index, row) };
    canvas.on_click(area, Target::Intent(intent));
    if is_selected {
        canvas.glyph(area.x, area.y, look.glyphs.pointer, look.selected());
    }
    if !list.is_archive && matches!(row.name.as_bytes(), [b'0'..=b'9']) {
        canvas.put(area.x + 2, area.y, &row.name, style(look.accent()));
    }
    let (left, right, [less, more]) = (area.x + indent(list), area.right().saturating_sub(1), look.glyphs.steppers);
    let (value, value_style) = match row.values.is_empty() {
        true if list.is_archive => (row.value.clone(), look.dim()),
        true => {
            (whole_clauses(&row.value, right.saturating_sub(left + 2).saturating_sub(width(&row.label))), look.dim())
        }
        false => (format!("{less} {} {more}", row.value), look.plain()),
    };
    // Where both do not fit, a form's value is kept whole, and elsewhere the label gets most of the row.
    let kept = if row.values.is_empty() { width(&row.label).min(area.width * 2 / 3) + 2 } else { area.width / 4 };
    let start = right.saturating_sub(width(&value)).max(left + kept).min(right + 1);
    let end = canvas.put_cut((start, area.y), right, &value, style(value_style));
    let limit = if value.is_empty() { right } else { start.saturating_sub(1) };
    canvas.put_cut((left, area.y), limit, &row.label, style(look.plain()));
    for (x, direction) in [(start.saturating_sub(1), Direction::Left), (end.saturating_sub(2), Direction::Right)] {
        if let Some(intent) = adjustment(index, row, direction) {
            canvas.on_click(Rect::new(x, area.y, 3, 1), Target::Intent(intent));
        }
    }
}

/// As many of the first clauses of `value` as fit in `columns`.
fn whole_clauses(value: &str, columns: u16) -> String {
    let ends = value.match_indices(", ").chain(value.match_indices('，')).map(|(at, _)| at).chain([value.len()]);
    value[..ends.filter(|&end| width(&value[..end]) <= columns).max().unwrap_or(0)].to_owned()
}
