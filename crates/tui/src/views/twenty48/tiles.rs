//! Draws tiles wherever they are.

use ratatui_core::layout::{Rect, Size};

use super::form::Form;
use crate::{
    canvas::Canvas,
    pixels::{GLYPH_HEIGHT, Pixels, lettering_width},
};
use rules::twenty48::{Board, Tile};

/// From this height in pixels, tiles have rounded corners; from the next, large digits.
const ROUNDED_FROM: u16 = 12;
const LETTERED_FROM: u16 = 16;

/// A tile and its place in pixels.
pub type Sprite = (Tile, Rect);

pub fn at_rest(board: &Board, form: Form) -> Vec<Sprite> {
    let cells = board.shape().points().map(|point| (board.get(point), form.cell(point)));
    cells.filter(|&(tile, _)| tile != Tile::EMPTY).collect()
}

/// The tile's number, shortened by powers of 1024 if it has more than `room` digits.
fn label(tile: Tile, room: u16) -> String {
    let whole = tile.value().to_string();
    let unit = usize::from(tile.rank() / 10);
    match ["", "k", "M", "G", "T", "P"].get(unit) {
        Some(suffix) if whole.len() > room.into() => format!("{}{suffix}", tile.value() >> (10 * unit)),
        _ => whole,
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, form: Form, sprites: &[Sprite]) {
    let look = canvas.look;
    let is_lettered = |tile: Tile| {
        look.has_pixels()
            && form.tile.height >= LETTERED_FROM
            && lettering_width(&tile.value().to_string()) < form.tile.width
    };
    if look.is_filled() {
        draw_filled(canvas, area, form, sprites, is_lettered);
    } else {
        draw_ruled(canvas, area, form);
    }
    for &(tile, place) in sprites.iter().filter(|&&(tile, _)| !is_lettered(tile)) {
        let (colour, ink) = look.palette.tile(tile);
        let style = if look.is_filled() { look.bold().fg(ink).bg(colour) } else { look.bold().fg(ink) };
        let row = area.y + (place.y + place.height / 2) / 2;
        canvas.centre(Rect { x: area.x + place.x, ..place }, row, &label(tile, form.tile.width), style);
    }
}

/// Points at the tile in `place` from both sides.
pub fn mark(canvas: &mut Canvas, area: Rect, place: Rect) {
    let (style, row) = (canvas.look.badge(canvas.look.palette.winning), area.y + (place.y + place.height / 2) / 2);
    canvas.glyph((area.x + place.x).saturating_sub(1), row, '>', style);
    canvas.glyph(area.x + place.right(), row, '<', style);
}

fn draw_filled(canvas: &mut Canvas, area: Rect, form: Form, sprites: &[Sprite], is_lettered: impl Fn(Tile) -> bool) {
    let palette = &canvas.look.palette;
    let is_rounded = canvas.look.has_pixels() && form.tile.height >= ROUNDED_FROM;
    let fill = if is_rounded { Pixels::fill_rounded } else { Pixels::fill };
    let has_pixels = canvas.look.has_pixels();
    let snapped =
        |place: Rect| if has_pixels { place } else { Rect { y: place.y & !1, height: place.height & !1, ..place } };
    let mut pixels = Pixels::covering(area.as_size());
    fill(&mut pixels, form.frame(), palette.frame);
    form.shape.points().for_each(|point| fill(&mut pixels, form.cell(point), palette.hollow));
    for &(tile, place) in sprites {
        let (colour, ink) = palette.tile(tile);
        fill(&mut pixels, snapped(place), colour);
        if is_lettered(tile) {
            let digits = tile.value().to_string();
            let x = place.x + place.width.saturating_sub(lettering_width(&digits)) / 2;
            pixels.letter((x, place.y + place.height.saturating_sub(GLYPH_HEIGHT).div_ceil(2)), &digits, 1, ink);
        }
    }
    pixels.stamp(canvas, area.as_position());
}

fn draw_ruled(canvas: &mut Canvas, area: Rect, form: Form) {
    if form.gutter.width > 0 {
        let pitch = Size::new(form.tile.width + 1, form.tile.height / 2 + 1);
        return canvas.lattice(area, pitch, canvas.look.dim());
    }
    for cell in form.shape.points().map(|point| form.cell(point)) {
        canvas.glyph(area.x + cell.x + cell.width / 2, area.y + cell.y / 2, '.', canvas.look.dim());
    }
}
