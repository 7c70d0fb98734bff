//! Pages without a game in the middle: a text, or a list with what goes with its selected row beside or under it.

use std::time::Instant;

use app::{
    Hand, Intent, Page,
    page::{List, Part},
};
use ratatui_core::layout::{Rect, Size};
use rules::Direction;

use super::{foot, list, parts, scan};
use crate::{
    boards::{self, Live},
    canvas::{Canvas, centred, width},
    event::Target,
    view::View,
    widgets::{Line, Title},
};

const GAP: u16 = 3;
const SMALLEST_PAGE: Size = Size::new(24, 5);
const WIDEST_TEXT: u16 = 78;
const HEADING_ROWS: u16 = 2;
/// Under a list, for what its selected row means, with a space above.
const MEANING_ROWS: u16 = 4;
const NARROWEST_PANE: u16 = 34;
const LARGEST_PANE: Size = Size::new(70, 36);
const LOWEST_PANE: u16 = 14;
/// The widths of a list: beside a pane, where the pane loses nothing by it, and on its own.
const NARROW_LIST: u16 = 36;
const ROOMY_LIST: u16 = 48;
const LONE_LIST: u16 = 66;
const ARCHIVE: u16 = 74;
/// The name spans both columns of the menu only if it leaves them this many rows.
const ROWS_UNDER_BANNER: u16 = 22;

/// The body, less a column on either side for a margin or a scroll bar. `None` if that is too small for any page.
fn room(canvas: &mut Canvas) -> Option<Rect> {
    let body = canvas.body();
    canvas.claim(SMALLEST_PAGE).map(|_| Rect { x: 1, width: body.width - 2, ..body })
}

fn under(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

/// What the status leaves of `area`, where it takes `overhang` rows of the body.
fn clear_of(overhang: u16, area: Rect, canvas: &Canvas) -> Rect {
    Rect { height: area.height.min(canvas.body().height.saturating_sub(overhang + area.y)), ..area }
}

/// The title and a rule. Returns the rest of `area`.
fn draw_heading(page: &Page, canvas: &mut Canvas, area: Rect) -> Rect {
    let (look, [less, more]) = (canvas.look, canvas.look.glyphs.steppers);
    let steer = |direction| Target::Intent(Intent::Steer(direction, Hand::Arrows));
    let subtitle = match page.list.as_ref().and(page.steering).filter(|_| !page.subtitle.is_empty()) {
        Some(_) => (Line::of(format!(" {less} "), look.accent()).leading_to(steer(Direction::Left)))
            .then(&page.subtitle, look.plain())
            .then(format!(" {more} "), look.accent())
            .leading_to(steer(Direction::Right)),
        None => Line::of(&page.subtitle, look.dim()),
    };
    let start = area.width.saturating_sub(subtitle.width()).max(width(&page.title).saturating_add(2));
    let rule = look.glyphs.rule().to_string().repeat(area.width.into());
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

pub fn draw_text(page: &Page, view: &mut View, overhang: u16, canvas: &mut Canvas) -> bool {
    let Some(room) = room(canvas) else { return true };
    let columns = room.width.min(WIDEST_TEXT);
    if scan::draw(page, canvas, clear_of(overhang, centred(room, Size::new(columns, room.height)), canvas)) {
        return false;
    }
    let lines = details(page, view, canvas, Size::new(columns, room.height - HEADING_ROWS));
    let area = centred(room, Size::new(columns, (lines.len() as u16).saturating_add(HEADING_ROWS).min(room.height)));
    let rest = draw_heading(page, canvas, area);
    parts::draw_scrolled(&lines, &mut view.scroll, canvas, clear_of(overhang, rest, canvas));
    true
}

pub fn draw_list(page: &Page, list: &List, view: &mut View, overhang: u16, canvas: &mut Canvas, now: Instant) -> bool {
    let Some(mut room) = room(canvas) else { return true };
    view.has_pane |= page.is_menu || page.board.is_some() || (!page.parts.is_empty() && !list.is_archive);
    let ([spaced, tight], natural) = (list::heights(list), list::natural_width(list));
    // A form's values must show whole. Other lists show them again in the pane.
    let is_form = list.rows.iter().any(|row| !row.values.is_empty());
    let least = match list.is_archive {
        true => ARCHIVE,
        false if page.is_menu => NARROW_LIST,
        false if is_form => natural.clamp(NARROW_LIST, NARROW_LIST + 5),
        false => natural.max(NARROW_LIST),
    };
    let has_pane =
        view.has_pane && room.height >= LOWEST_PANE && room.width >= least.saturating_add(GAP + NARROWEST_PANE);

    let mut title = None;
    if page.is_menu {
        let banner = Size::new(room.width, room.height.saturating_sub(ROWS_UNDER_BANNER.max(spaced)));
        let banner = Title::fitting(banner, canvas.look);
        if banner.is_large() && has_pane {
            room = centred(room, Size::new(room.width, room.height.min(banner.height() + LARGEST_PANE.height)));
            banner.draw(canvas, Rect { y: room.y.max(1), ..room });
            room = under(room, banner.height());
        } else {
            let columns = if has_pane { least } else { room.width };
            title = Some(Title::fitting(Size::new(columns, room.height.saturating_sub(tight)), canvas.look));
        }
    }
    let head = if page.is_menu { title.map_or(0, Title::height) } else { HEADING_ROWS };
    let has_meanings = list.rows.iter().any(|row| !row.meaning.is_empty()) && !(page.is_menu && has_pane);

    let (column, pane) = if has_pane {
        let height = LARGEST_PANE.height.min(room.height);
        // Boards are about square, and a row is two columns high.
        let pane = (room.width - GAP - least).min(LARGEST_PANE.width).min((2 * height).max(NARROWEST_PANE));
        let columns = (room.width - GAP - pane).min(natural.clamp(ROOMY_LIST, 2 * ROOMY_LIST)).max(least);
        let whole = centred(room, Size::new(columns + GAP + pane, height));
        (Rect { width: columns, ..whole }, Some(Rect { x: whole.right() - pane, width: pane, ..whole }))
    } else {
        let columns = natural.max(least).max(LONE_LIST).min(room.width).min(2 * ROOMY_LIST + GAP);
        (centred(room, Size::new(columns, room.height)), None)
    };
    let meaning_rows = if has_meanings { MEANING_ROWS - u16::from(!has_pane) } else { 0 };
    let meaning_rows = meaning_rows.min(column.height.saturating_sub(head + tight.min(8)));
    let free = column.height.saturating_sub(head + meaning_rows);
    let most_details = free.saturating_sub(tight.min(free / 3).max(1) + 1);
    let below = match pane {
        None if !page.is_menu => details(page, view, canvas, Size::new(column.width, most_details)),
        _ => Vec::new(),
    };
    view.detail_rows = view.detail_rows.max(below.len() as u16).min(most_details) * u16::from(pane.is_none());
    let detail_rows = view.detail_rows + u16::from(view.detail_rows > 0);
    let wanted = if list.is_archive { spaced.max(6) } else { spaced };
    let rows = if wanted <= free - detail_rows { wanted } else { tight.max(6).min(free - detail_rows) };
    let column =
        centred(column, Size::new(column.width, (head + rows + meaning_rows + detail_rows).min(column.height)));

    match title {
        Some(title) => title.draw(canvas, column),
        None if page.is_menu => {}
        None => _ = draw_heading(page, canvas, column),
    }
    let rest = clear_of(overhang, under(column, head), canvas);
    list::draw(list, view, canvas, Rect { height: rows.min(rest.height), ..rest });
    let meaning = list.row(list.selected).map_or("", |row| &row.meaning);
    let rest = under(rest, rows + 1);
    Line::draw_all(
        &Line::paragraph(meaning, rest.width, canvas.look.dim()),
        canvas,
        Rect { height: meaning_rows.saturating_sub(1).min(rest.height), ..rest },
    );
    match pane {
        Some(pane) => draw_pane(
            page,
            view,
            if has_meanings { "" } else { meaning },
            canvas,
            clear_of(overhang, pane, canvas),
            now,
        ),
        None => Line::draw_all(&below, canvas, under(rest, meaning_rows)),
    }
    if let Some(pane) = pane.filter(|_| page.is_menu) {
        canvas.on_click(pane, Target::Intent(Intent::Choose(list.selected)));
    }
    true
}

/// The largest board that leaves room for the words under it.
fn draw_pane(page: &Page, view: &View, meaning: &str, canvas: &mut Canvas, pane: Rect, now: Instant) {
    let sizes = page.board.iter().flat_map(|board| boards::sizes(&board.figure, canvas.look));
    let sizes: Vec<Size> = sizes.filter(|size| size.width <= pane.width).collect();
    let is_captions = page.parts.iter().all(|part| matches!(part, Part::Paragraph(..) | Part::Gap));
    let columns = if is_captions || page.board.is_none() { pane.width } else { pane.width.min(ROOMY_LIST) };
    let mut lines = Line::paragraph(meaning, columns, canvas.look.plain());
    lines.retain(|line| line.width() > 0);
    lines.extend(details(page, view, canvas, Size::new(columns, pane.height.saturating_sub(lines.len() as u16))));
    let lines: Vec<Line> =
        lines.into_iter().map(|line| if is_captions { line.centred(columns) } else { line }).collect();

    let rows = (lines.len() as u16).min(pane.height);
    let size = sizes.into_iter().find(|size| size.height + rows <= pane.height);
    let above = size.map_or(0, |size| (size.height + u16::from(rows > 0)).min(pane.height - rows));
    let whole = centred(pane, Size::new(columns, above + rows));
    if let Some((board, size)) = page.board.as_ref().zip(size) {
        boards::draw(&board.figure, &Live::still(now), canvas, Rect { y: whole.y, ..centred(pane, size) });
    }
    Line::draw_all(&lines, canvas, under(whole, above));
}
