//! A tile's number, as large as its tile allows.

use ratatui_core::{layout::Rect, style::Style};
use rules::twenty48::Tile;

use super::form::{Form, whole_rows};
use crate::{canvas::Canvas, pixels::is_inked};

/// By the quarters of a cell that are inked, as the bits upper left 1, upper right 2, lower left 4, lower right 8.
const QUARTERS: [char; 16] = [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// Stretches a letter of three pixels by five. Each half of a column, and each half of a row, names the pixel
/// that it shows, and a 3 is the space before the next digit.
struct Font {
    across: &'static [u16],
    down: &'static [u16],
    /// The height in pixels of the lowest tile that gets it.
    lowest_tile: u16,
}

const FONTS: [Font; 5] = [
    Font {
        across: &[0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3],
        down: &[0, 0, 1, 1, 2, 2, 3, 3, 4, 4],
        lowest_tile: 16,
    },
    Font { across: &[0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3], down: &[0, 1, 1, 2, 3, 3, 4], lowest_tile: 14 },
    Font { across: &[0, 0, 1, 1, 2, 2, 3, 3], down: &[0, 1, 2, 3, 4], lowest_tile: 12 },
    Font { across: &[0, 0, 1, 2, 2, 3], down: &[0, 1, 2, 3, 4], lowest_tile: 12 },
    Font { across: &[0, 1, 1, 2, 3], down: &[0, 1, 2, 3, 4], lowest_tile: 12 },
];

/// `place` is in pixels. The font is that of a tile at rest, so that it stays as it is while the tile moves.
pub fn draw(tile: Tile, place: Rect, form: Form, canvas: &mut Canvas, area: Rect, style: Style) {
    let (digits, cell): (Vec<char>, _) = (tile.value().to_string().chars().collect(), whole_rows(area, place));
    let span = |font: &Font| font.across.len() * digits.len() - font.across.iter().filter(|&&x| x == 3).count();
    let fits =
        |font: &&Font| form.tile.height >= font.lowest_tile && span(font) + 4 <= 2 * usize::from(form.tile.width);
    let Some(font) = FONTS.iter().find(fits).filter(|_| canvas.look.has_fine_blocks()) else {
        return canvas.centre(cell, cell.y + cell.height / 2, &shortened(tile, form.tile.width), style);
    };
    // In halves of columns and rows, from the corner of the screen.
    let left = (2 * usize::from(cell.x) + usize::from(cell.width)).saturating_sub(span(font) / 2);
    let top = usize::from(2 * area.y + place.y) + usize::from(place.height).saturating_sub(font.down.len()) / 2;
    let has_ink = |x: usize, y: usize| {
        let (x, y) = (x.checked_sub(left)?, y.checked_sub(top)?);
        Some(is_inked(*digits.get(x / font.across.len())?, font.across[x % font.across.len()], *font.down.get(y)?))
    };
    for at in cell.positions() {
        let is_set =
            |bit: &usize| has_ink(2 * usize::from(at.x) + bit % 2, 2 * usize::from(at.y) + bit / 2) == Some(true);
        let quarters = (0..4).filter(is_set).map(|bit| 1 << bit).sum::<usize>();
        match QUARTERS[quarters] {
            ' ' => {}
            // Fonts leave hairlines between full blocks.
            '█' => canvas.glyph(at.x, at.y, ' ', Style { bg: style.fg, ..Style::new() }),
            symbol => canvas.glyph(at.x, at.y, symbol, Style { fg: style.fg, ..Style::new() }),
        }
    }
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
