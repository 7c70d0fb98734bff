//! The main menu: the name, the list, and a board or a few words for the selected row.

use std::time::Instant;

use app::{Intent, Page, page::List};
use ratatui_core::layout::{Rect, Size};

use super::{
    list,
    showcase::{self, LARGEST_PANE, LONE_LIST, NARROW_LIST, under},
};
use crate::{
    canvas::{Canvas, centred},
    event::Target,
    view::View,
    widgets::{Line, Title},
};

/// The name spans both columns only if it leaves them this many rows.
const ROWS_UNDER_BANNER: u16 = 22;
const WIDEST_MEANING: u16 = 32;

pub fn draw(page: &Page, list: &List, view: &mut View, canvas: &mut Canvas, now: Instant) {
    let Some(room) = showcase::room(canvas) else { return };
    let (column, pane) = draw_name(list, canvas, room);
    list::draw(list, view, canvas, column);
    let (Some(row), look) = (list.row(list.selected), canvas.look) else { return };
    match pane {
        Some(pane) if page.board.is_none() => {
            let meaning = Line::paragraph(&row.meaning, WIDEST_MEANING, look.plain());
            let result = Line::paragraph(&row.value, WIDEST_MEANING, look.dim());
            let lines = [vec![Line::of(&row.label, look.accent())], meaning, result].join(&Line::default());
            let lines: Vec<Line> = lines.into_iter().map(|line| line.centred(pane.width)).collect();
            Line::draw_all(&lines, canvas, centred(pane, Size::new(pane.width, lines.len() as u16)));
        }
        _ => {
            pane.inspect(|&pane| showcase::draw_pane(page, view, canvas, pane, now));
            let status_row = Rect { y: canvas.body().bottom(), height: 1, ..canvas.area() };
            Line::draw_all([&Line::of(&row.meaning, look.plain()).centred(status_row.width)], canvas, status_row);
        }
    }
    pane.inspect(|&pane| canvas.on_click(pane, Target::Intent(Intent::Choose(list.selected))));
}

/// Draws the name as large as it fits, and finds places for the list and the pane.
fn draw_name(list: &List, canvas: &mut Canvas, room: Rect) -> (Rect, Option<Rect>) {
    let ([spaced, tight], look) = (list::heights(list), canvas.look);
    let fitting = |columns, rows_left| Title::fitting(Size::new(columns, room.height.saturating_sub(rows_left)), look);
    let rows_in = |area: Rect| if spaced <= area.height { spaced } else { tight.min(area.height) };

    let banner = fitting(room.width, ROWS_UNDER_BANNER.max(spaced));
    let whole = centred(room, Size::new(room.width, room.height.min(banner.height() + LARGEST_PANE.height)));
    if banner.is_large()
        && let Some((column, pane)) = showcase::columns(under(whole, banner.height()), NARROW_LIST, 0)
    {
        banner.draw(canvas, Rect { y: whole.y.max(1), ..whole });
        return (centred(column, Size::new(column.width, rows_in(column))), Some(pane));
    }
    let (column, pane) = showcase::columns(room, NARROW_LIST, 0).unzip();
    let column = column.unwrap_or(centred(room, Size::new(room.width.min(LONE_LIST), room.height)));
    let title = fitting(column.width, tight);
    let column = centred(column, Size::new(column.width, title.height() + rows_in(under(column, title.height()))));
    title.draw(canvas, column);
    (under(column, title.height()), pane)
}
