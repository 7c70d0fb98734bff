//! Pages without a game in the middle: a text, or a list with what goes with its selected row beside or under it.

use std::time::Instant;

use app::{
    Hand, Intent, Page,
    board::{Board, Figure},
    page::{List, Part},
};
use ratatui_core::layout::{Rect, Size};
use rules::Direction;

use super::{foot, list, meaning::has_calendar, parts, scan};
use crate::{
    boards::{self, Live},
    canvas::{Canvas, centred, width},
    event::Target,
    view::View,
    widgets::Line,
};

const GAP: u16 = 2;
const SMALLEST_PAGE: Size = Size::new(24, 5);
const WIDEST_TEXT: u16 = 78;
const HEADING_ROWS: u16 = 2;
/// Under a list, for what its selected row means, with a space above.
const MEANING_ROWS: u16 = 4;
const NARROWEST_PANE: u16 = 34;
pub const LARGEST_PANE: Size = Size::new(70, 36);
const LOWEST_PANE: u16 = 14;
/// The widths of a list: beside a pane, where the pane loses nothing by it, and on its own.
pub const NARROW_LIST: u16 = 36;
const ROOMY_LIST: u16 = 48;
pub const LONE_LIST: u16 = 66;
const WIDEST_FORM: u16 = 41;
const ARCHIVE: u16 = 74;
const WIDEST_LIST: u16 = 100;
const TALLEST_ARCHIVE: u16 = 30;
const FEWEST_ROWS: u16 = 6;

/// The body, less a column on either side for a margin or a scroll bar. `None` if that is too small for any page.
pub fn room(canvas: &mut Canvas) -> Option<Rect> {
    let body = canvas.body();
    canvas.claim(SMALLEST_PAGE).map(|_| Rect { x: 1, width: body.width - 2, ..body })
}

pub fn under(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

/// The title and a rule. Returns the rest of `area`.
fn draw_heading(page: &Page, canvas: &mut Canvas, area: Rect) -> Rect {
    let (look, [less, more]) = (canvas.look, canvas.look.glyphs.steppers);
    let steer = |direction| Target::Intent(Intent::Steer(direction, Hand::Arrows));
    let subtitle =
        match page.list.as_ref().and(page.steering).filter(|_| !page.subtitle.is_empty() && !has_calendar(page)) {
            Some(_) => (Line::of(format!(" {less} "), look.accent()).leading_to(steer(Direction::Left)))
                .then(&page.subtitle, look.plain())
                .then(format!(" {more} "), look.accent())
                .leading_to(steer(Direction::Right)),
            None => Line::of(&page.subtitle, look.dim()),
        };
    let start = area.width.saturating_sub(subtitle.width()).max(width(&page.title).saturating_add(2));
    // The headings of groups have rules of their own.
    let has_groups = page.list.iter().flat_map(|list| list.rows.first()).any(|row| row.group.is_some());
    let rule = look.glyphs.rule().to_string().repeat(if has_groups { 0 } else { area.width.into() });
    Line::draw_all(
        &[Line::of(&page.title, look.accent()).with(start, subtitle), Line::of(rule, look.rule())],
        canvas,
        area,
    );
    under(area, HEADING_ROWS)
}

/// The page's parts, then its cards.
fn details(page: &Page, view: &View, canvas: &Canvas, room: Size) -> Vec<Line> {
    let cards = foot::cards(page, view, canvas, room.width.min(ROOMY_LIST));
    let mut lines =
        parts::lines(&page.parts, canvas, Size::new(room.width, room.height.saturating_sub(cards.len() as u16)));
    lines.extend(cards.into_iter().map(|line| line.centred(room.width)));
    lines
}

/// False if the cards have found no place.
pub fn draw_text(page: &Page, view: &mut View, canvas: &mut Canvas) -> bool {
    let Some(room) = room(canvas) else { return true };
    let columns = room.width.min(WIDEST_TEXT);
    if scan::draw(page, canvas, canvas.uncovered(centred(room, Size::new(columns, room.height)))) {
        return false;
    }
    let lines = details(page, view, canvas, Size::new(columns, room.height - HEADING_ROWS));
    let area = centred(room, Size::new(columns, (lines.len() as u16).saturating_add(HEADING_ROWS).min(room.height)));
    let rest = draw_heading(page, canvas, area);
    parts::draw_scrolled(&lines, &mut view.scroll, canvas, canvas.uncovered(rest));
    true
}

/// Parts `room` into a list's column, from `least` to `wanted` wide, and a pane. `None` if it is too small for both.
pub fn columns(room: Rect, least: u16, wanted: u16) -> Option<(Rect, Rect)> {
    let pane = room.width.checked_sub(least.saturating_add(GAP)).filter(|&pane| pane >= NARROWEST_PANE)?;
    let height = Some(LARGEST_PANE.height.min(room.height)).filter(|&height| height >= LOWEST_PANE)?;
    // Boards are about square, and a row is two columns high.
    let pane = pane.min(LARGEST_PANE.width).min((2 * height).max(NARROWEST_PANE));
    let list = (room.width - GAP - pane).min(wanted.clamp(ROOMY_LIST, WIDEST_LIST)).max(least);
    let whole = centred(room, Size::new(list + GAP + pane, height));
    Some((Rect { width: list, ..whole }, Rect { x: whole.right() - pane, width: pane, ..whole }))
}

pub fn draw_list(page: &Page, list: &List, view: &mut View, canvas: &mut Canvas, now: Instant) {
    let Some(room) = room(canvas) else { return };
    view.has_pane |= page.board.is_some() || (!page.parts.is_empty() && !list.is_archive);
    let ([spaced, tight], natural) = (list::heights(list), list::natural_width(list));
    let least = match list.rows.iter().any(|row| !row.values.is_empty()) {
        _ if list.is_archive => ARCHIVE,
        // A form's widest values are rare, and not worth its pane.
        true => natural.clamp(NARROW_LIST, WIDEST_FORM),
        false => natural.max(NARROW_LIST),
    };
    let (column, pane) = columns(room, least, natural).filter(|_| view.has_pane).unzip();
    let lone = natural.max(least).clamp(LONE_LIST, WIDEST_LIST).min(room.width);
    let column = column.unwrap_or(centred(room, Size::new(lone, room.height)));

    let has_meanings = list.rows.iter().any(|row| !row.meaning.is_empty());
    let meaning_rows = if has_meanings { MEANING_ROWS - u16::from(pane.is_none()) } else { 0 };
    let meaning_rows = meaning_rows.min(column.height.saturating_sub(HEADING_ROWS + tight.min(FEWEST_ROWS)));
    let free = column.height - HEADING_ROWS - meaning_rows;
    // Without a pane the details go under the list, which keeps a third of the rows.
    let most = if pane.is_some() { 0 } else { free.saturating_sub(tight.min(free / 3).max(1) + 1) };
    let below = if most > 0 { details(page, view, canvas, Size::new(column.width, most)) } else { Vec::new() };
    view.detail_rows = view.detail_rows.max(below.len() as u16).min(most);
    let detail_rows = view.detail_rows + u16::from(view.detail_rows > 0);
    let rows = if spaced <= free - detail_rows { spaced } else { tight.min(free - detail_rows) };

    let column = centred(column, Size::new(column.width, HEADING_ROWS + rows + meaning_rows + detail_rows));
    // Beside words alone, the list begins where they do. An archive stays put as its rows are filtered.
    let words = pane.filter(|_| page.board.is_none()).map(|pane| details(page, view, canvas, pane.as_size()).len());
    view.pane_rows = view.pane_rows.max(words.map_or(0, |rows| rows as u16));
    let top = centred(room, Size::new(0, if list.is_archive { TALLEST_ARCHIVE } else { view.pane_rows })).y;
    let column = Rect { y: column.y.min(top), ..column };
    let rest = draw_heading(page, canvas, column);
    let rest = canvas.uncovered(rest);
    list::draw(list, view, canvas, Rect { height: rows.min(rest.height), ..rest });
    let (meaning, rest) = (list.row(list.selected).map_or("", |row| &row.meaning), under(rest, rows + 1));
    let meaning = Line::paragraph(meaning, rest.width, canvas.look.dim());
    Line::draw_all(meaning.iter().take(meaning_rows.saturating_sub(1).into()), canvas, rest);
    Line::draw_all(&below, canvas, under(rest, meaning_rows));
    pane.inspect(|&pane| draw_pane(page, view, canvas, canvas.uncovered(pane), now));
}

/// The largest board that leaves room for the parts under it.
pub fn draw_pane(page: &Page, view: &View, canvas: &mut Canvas, pane: Rect, now: Instant) {
    let are_captions = page.parts.iter().all(|part| matches!(part, Part::Paragraph(..) | Part::Gap));
    let columns = if are_captions || page.board.is_none() { pane.width } else { pane.width.min(ROOMY_LIST) };
    let lines = details(page, view, canvas, Size::new(columns, pane.height)).into_iter();
    let lines: Vec<Line> = lines.map(|line| if are_captions { line.centred(columns) } else { line }).collect();

    let rows = (lines.len() as u16).min(pane.height);
    let mut sizes = page.board.iter().flat_map(|board| boards::sizes(&board.figure, canvas.look));
    let has_labels = |board: &&Board| matches!(&board.figure, Figure::Tiles(tiles) if !tiles.edges.is_empty());
    let margin = page.board.as_ref().filter(has_labels).map_or(0, |board| boards::margin(&board.figure));
    let size = sizes.find(|size| size.width + 2 * margin <= pane.width && size.height + rows <= pane.height);
    let above = size.map_or(0, |size| (size.height + u16::from(rows > 0)).min(pane.height - rows));
    let whole = centred(pane, Size::new(columns, above + rows));
    if let Some((board, size)) = page.board.as_ref().zip(size) {
        boards::draw(&board.figure, &Live::still(now), canvas, Rect { y: whole.y, ..centred(pane, size) });
    }
    Line::draw_all(&lines, canvas, under(whole, above));
}
