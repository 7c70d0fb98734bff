//! Labels the edge that each direction slides toward, clear of the tiles.

use app::board::{Edge, EdgeKind};
use ratatui_core::layout::Rect;
use rules::{Direction, Point};

use super::form::Form;
use crate::canvas::{Canvas, width};

/// The columns beside the board that a label takes. It has one of the frame too.
pub const MARGIN: u16 = 4;

pub fn draw(Edge { direction, label, kind }: &Edge, canvas: &mut Canvas, area: Rect, form: Form) {
    let (look, body, arrow) = (canvas.look, canvas.uncovered(canvas.body()), canvas.look.glyphs.arrow(*direction));
    let (sign, style) = match kind {
        EdgeKind::Best => (look.glyphs.star, look.badge(look.palette.advised)),
        EdgeKind::Fault => (look.glyphs.cross, look.badge(look.palette.faulted)),
        EdgeKind::Lesser => (' ', if look.has_colour() { look.selected() } else { look.plain() }),
    };
    let (first, last) = (form.cell(Point::new(0, 0)), form.cell(Point::new(form.shape.rows - 1, 0)));
    let y = match direction {
        Direction::Up => (area.y + first.y / 2).saturating_sub(1).max(body.y),
        Direction::Down => (area.y + last.bottom().div_ceil(2)).min(body.bottom().saturating_sub(1)),
        Direction::Left | Direction::Right => {
            let (frame, widest) = (form.gutter.width.min(1), MARGIN + 1);
            let (x, room) = match direction {
                Direction::Left => ((area.x + frame).saturating_sub(widest), (area.x + frame).min(widest)),
                _ => (area.right() - frame, widest),
            };
            let side = Rect::new(x, area.y + area.height.saturating_sub(1) / 2, room, 2).intersection(body);
            let fitting = [label, label.trim_end_matches('%')].into_iter().find(|words| width(words) <= side.width);
            let words = fitting.map_or_else(|| sign.to_string(), str::to_owned);
            canvas.fill(side, ' ', style);
            return side
                .rows()
                .zip([arrow.to_string(), words])
                .for_each(|(row, it)| canvas.centre(row, row.y, &it, style));
        }
    };
    canvas.centre(area, y, &format!(" {arrow} {label} "), style);
}
