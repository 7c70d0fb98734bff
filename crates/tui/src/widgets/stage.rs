//! Lays out a board with its panel: side by side and centred, or under one line where room is short.

use ratatui_core::{
    layout::{Rect, Size},
    style::Style,
};

use super::Chart;
use crate::canvas::{Canvas, centred, wrapped};

const GAP: u16 = 3;
pub const NARROWEST_PANEL: u16 = 22;
const USUAL_PANEL: u16 = 26;
const NARROWEST_WITH_CHART: u16 = 32;
const PANEL_WITH_CHART: u16 = 48;
/// A panel beside a small board may be this tall.
const PANEL_HEIGHT: u16 = 18;
const HEIGHT_WITH_CHART: u16 = 21;
/// What a chart leaves for the list under it.
const BELOW_CHART: u16 = 9;

/// A part of a panel.
pub enum Row {
    Title(String),
    /// A label, its value, and a remark before the value. These alone make up the compact line.
    Fact(String, String, String),
    Detail(String, String, Style),
    Paragraph(String, Style),
    /// As many of the last lines as fit.
    Tail(Vec<String>),
    Chart(Chart),
    Gap,
}

impl Row {
    pub fn fact(label: &str, value: impl ToString) -> Self {
        Self::Fact(label.to_owned(), value.to_string(), String::new())
    }
}

pub struct Stage {
    pub board: Rect,
    /// What the rows leave of the panel.
    pub spare: Rect,
}

/// Draws the panel, and finds a place for the largest of the board's `sizes` that fits.
pub fn stage(canvas: &mut Canvas, sizes: &[Size], rows: &[Row]) -> Option<Stage> {
    let body = canvas.body();
    let fits_beside = |size: &&Size| size.height <= body.height && size.width + GAP + NARROWEST_PANEL <= body.width;
    let fits_below = |size: &&Size| size.height < body.height && size.width <= body.width;
    let (smallest, roomy) = sizes.split_last()?;
    let has_chart = rows.iter().any(|row| matches!(row, Row::Chart(_)));
    let suits_panel = |size: &&Size| !has_chart || size.width + GAP + NARROWEST_WITH_CHART <= body.width;
    let beside = || roomy.iter().filter(fits_beside);
    let chosen = beside()
        .find(suits_panel)
        .or_else(|| beside().next())
        .or_else(|| sizes.iter().find(|size| fits_beside(size) || fits_below(size)));
    let board = *chosen.unwrap_or(smallest);
    if fits_beside(&&board) {
        let (widest, tallest) =
            if has_chart { (PANEL_WITH_CHART, HEIGHT_WITH_CHART) } else { (USUAL_PANEL, PANEL_HEIGHT) };
        let panel_width = (body.width - board.width - GAP).saturating_sub(2).clamp(NARROWEST_PANEL, widest);
        let height = board.height.max(tallest).min(body.height);
        let whole = centred(body, Size::new(board.width + GAP + panel_width, height));
        let inset = u16::from(height > PANEL_HEIGHT);
        let spare = draw_panel(
            canvas,
            Rect::new(whole.right() - panel_width, whole.y + inset, panel_width, height - inset),
            rows,
        );
        return Some(Stage { board: centred(Rect { width: board.width, ..whole }, board), spare });
    }
    let whole = canvas.claim(Size::new(board.width, board.height + 1))?;
    let facts = rows.iter().filter_map(|row| match row {
        Row::Fact(label, value, _) => Some(format!("{label} {value}")),
        _ => None,
    });
    canvas.centre(body, whole.y, &facts.collect::<Vec<_>>().join("  "), canvas.look.bold());
    Some(Stage { board: Rect { y: whole.y + 1, height: board.height, ..whole }, spare: Rect::ZERO })
}

fn draw_panel(canvas: &mut Canvas, panel: Rect, rows: &[Row]) -> Rect {
    let mut rest = panel;
    for row in rows {
        if rest.height == 0 {
            break;
        }
        let used = draw_row(canvas, rest, row).min(rest.height);
        (rest.y, rest.height) = (rest.y + used, rest.height - used);
    }
    rest
}

/// Draws at the top of `room`, and returns the rows taken.
fn draw_row(canvas: &mut Canvas, room: Rect, row: &Row) -> u16 {
    let look = canvas.look;
    let mut lines = |lines: &[String], style| {
        (room.y..room.bottom()).zip(lines).for_each(|(y, line)| {
            canvas.put_until((room.x, y), room.right(), line, style);
        });
        lines.len() as u16
    };
    match row {
        Row::Title(title) => lines(std::slice::from_ref(title), look.accent()),
        Row::Paragraph(paragraph, style) => lines(&wrapped(paragraph, room.width), *style),
        Row::Tail(all) => lines(&all[all.len().saturating_sub(room.height.into())..], look.dim()),
        Row::Fact(label, value, remark) => {
            canvas.put(room.x, room.y, label, look.dim());
            let start = canvas.put_right(room.right(), room.y, value, look.bold());
            canvas.put_right(start.saturating_sub(1), room.y, remark, look.good());
            1
        }
        Row::Detail(label, value, style) => {
            let start = canvas.put_right(room.right(), room.y, value, *style);
            canvas.put_until((room.x, room.y), start.saturating_sub(1), label, *style);
            1
        }
        Row::Chart(chart) => {
            // An odd number of rows, above the line of marks, has a middle to label.
            let height = (room.height.saturating_sub(BELOW_CHART).clamp(4, 10) & !1).min(room.height);
            chart.draw(canvas, Rect { height, ..room });
            height
        }
        Row::Gap => 1,
    }
}
