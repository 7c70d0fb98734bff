//! The board of 2048.

mod digits;
mod edges;
mod form;
mod slide;

use app::board::Tiles;
pub use edges::MARGIN;
use form::{Form, Sprite, whole_rows};
use ratatui_core::layout::{Rect, Size};
use rules::{Shape, twenty48::Tile};
pub use slide::Slide;

use super::Live;
use crate::{canvas::Canvas, event::Target, look::Look, pixels::Pixels};

pub fn sizes(shape: Shape, look: &Look) -> Vec<Size> {
    Form::all(shape, look).map(Form::size).collect()
}

pub fn draw(tiles: &Tiles, live: &Live, canvas: &mut Canvas, area: Rect) {
    let (look, board) = (canvas.look, &tiles.board);
    let Some(form) = Form::all(board.shape(), look).find(|form| form.size() == area.as_size()) else { return };
    let at_rest = || {
        let cells = board.shape().points().map(|point| (board.get(point), form.cell(point)));
        cells.filter(|&(tile, _)| tile != Tile::EMPTY).collect()
    };
    let sprites = live.slide.and_then(|slide| slide.sprites(board, form, live.now)).unwrap_or_else(at_rest);
    if look.is_filled() {
        draw_filled(canvas, area, form, &sprites);
    } else {
        draw_ruled(canvas, area, form);
    }
    for &(tile, place) in &sprites {
        let (colour, ink) = look.palette.tile(tile);
        let style = if look.is_filled() { look.bold().fg(ink).bg(colour) } else { look.bold().fg(ink) };
        digits::draw(tile, place, form, canvas, area, style);
    }
    let marked = tiles.marked.iter().map(|&point| (point, ['>', '<'], look.palette.winning));
    for (point, [before, after], colour) in marked.chain(live.cursor.map(|it| (it, ['[', ']'], look.palette.cursor))) {
        let (cell, style) = (whole_rows(area, form.cell(point)), look.badge(colour).bold());
        for (x, symbol) in [(cell.x.saturating_sub(1), before), (cell.right(), after)] {
            canvas.fill(Rect { x, width: 1, ..cell }, ' ', style);
            canvas.glyph(x, cell.y + cell.height / 2, symbol, style);
        }
    }
    for point in board.shape().points().filter(|_| live.cursor.is_some()) {
        canvas.on_click(whole_rows(area, form.cell(point)), Target::Point(point));
    }
    tiles.edges.iter().for_each(|edge| edges::draw(edge, canvas, area, form));
}

fn draw_filled(canvas: &mut Canvas, area: Rect, form: Form, sprites: &[Sprite]) {
    let (palette, has_pixels) = (&canvas.look.palette, canvas.look.has_pixels());
    let snapped =
        |place: Rect| if has_pixels { place } else { Rect { y: place.y & !1, height: place.height & !1, ..place } };
    let mut pixels = Pixels::covering(area.as_size());
    pixels.fill(form.frame(), palette.frame);
    form.shape.points().for_each(|point| pixels.fill(form.cell(point), palette.hollow));
    sprites.iter().for_each(|&(tile, place)| pixels.fill(snapped(place), palette.tile(tile).0));
    pixels.stamp(canvas, area.as_position());
}

fn draw_ruled(canvas: &mut Canvas, area: Rect, form: Form) {
    if form.gutter.width > 0 {
        let pitch = Size::new(form.tile.width + 1, form.tile.height / 2 + 1);
        return canvas.lattice(area, pitch, canvas.look.rule());
    }
    for cell in form.shape.points().map(|point| form.cell(point)) {
        canvas.glyph(area.x + cell.x + cell.width / 2, area.y + cell.y / 2, '.', canvas.look.dim());
    }
}
