//! A tile's number, as large as its tile allows.

use ratatui_core::{
    layout::{Rect, Size},
    style::Style,
};
use rules::twenty48::Tile;

use crate::canvas::{Canvas, centred};

/// The segments of each digit, as the bits top 1, upper right 2, lower right 4, bottom 8, lower left 16,
/// upper left 32 and middle 64.
const SEGMENTS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
/// By the arms that meet in a cell, as the bits up 1, down 2, left 4, right 8.
const STROKES: [char; 16] = [' ', '╹', '╻', '┃', '╸', '┛', '┓', '┫', '╺', '┗', '┏', '┣', '━', '┻', '┳', '╋'];
/// The columns and rows of a digit, and the height in pixels of the lowest tile that gets it.
const FONTS: [(u16, u16, u16); 5] = [(6, 5, 16), (5, 5, 14), (4, 3, 12), (3, 3, 9), (2, 3, 9)];

/// `usual` is the size in pixels of a tile at rest, so that the digits stay as they are while it moves.
pub fn draw(tile: Tile, usual: Size, canvas: &mut Canvas, cell: Rect, style: Style) {
    let number = tile.value().to_string();
    let span = |columns: u16| columns * number.len() as u16;
    let fits = |&(columns, _, lowest): &(u16, u16, u16)| usual.height >= lowest && span(columns) < usual.width;
    let Some((columns, rows, _)) = FONTS.into_iter().find(fits).filter(|_| canvas.look.has_fine_blocks()) else {
        return canvas.centre(cell, cell.y + cell.height / 2, &shortened(tile, usual.width), style);
    };
    let place = centred(cell, Size::new(span(columns), rows));
    if place.width > cell.width || place.height > cell.height {
        return;
    }
    for at in place.positions() {
        let (x, y) = (at.x - place.x, at.y - place.y);
        let digit = usize::from(number.as_bytes()[usize::from(x / columns)] - b'0');
        // A wide digit leaves its last column free.
        let size = Size::new(columns - u16::from(columns > 4), rows);
        canvas.glyph(at.x, at.y, stroke(digit, x % columns, y, size), style);
    }
}

fn stroke(digit: usize, x: u16, y: u16, Size { width, height }: Size) -> char {
    let (right, middle, bottom) = (width - 1, height / 2, height - 1);
    let has = |bit: u8| SEGMENTS[digit] & bit != 0;
    let (upper, lower, across) = match digit {
        _ if x > right => return ' ',
        // A stem with a flag and a foot.
        1 => (x == width / 2, x == width / 2, y == bottom || (y == 0 && x <= width / 2)),
        _ => (
            (x == 0 && has(32)) || (x == right && has(2)),
            (x == 0 && has(16)) || (x == right && has(4)),
            (y == 0 && has(1)) || (y == middle && has(64)) || (y == bottom && has(8)),
        ),
    };
    let up = y > 0 && if y <= middle { upper } else { lower };
    let down = y < bottom && if y < middle { upper } else { lower };
    let end = if digit == 1 && y == 0 { width / 2 } else { right };
    let arms = [up, down, across && x > 0, across && x < end];
    STROKES[arms.iter().rev().fold(0, |bits, &arm| bits << 1 | usize::from(arm))]
}

/// The number, shortened by powers of 1024 if it has more than `room` digits.
fn shortened(tile: Tile, room: u16) -> String {
    let whole = tile.value().to_string();
    let unit = usize::from(tile.rank() / 10);
    match ["", "k", "M", "G", "T", "P"].get(unit) {
        Some(suffix) if whole.len() > room.into() => format!("{}{suffix}", tile.value() >> (10 * unit)),
        _ => whole,
    }
}
