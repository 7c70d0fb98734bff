//! The sizes in which a field is drawn. A pixel is one column wide and half a row high.

use ratatui_core::layout::{Rect, Size};

use crate::look::Look;
use rules::Shape;

/// The pixels to the side of a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scale(pub u16);

impl Scale {
    /// A cell is two characters, and is drawn with glyphs.
    pub const TEXT: Self = Self(2);
    /// Pixels draw the path too.
    pub const LARGE: Self = Self(6);

    /// From the largest to the most compact.
    pub fn all(look: &Look) -> impl Iterator<Item = Self> {
        let scales: &[u16] = match (look.has_pixels(), look.is_ascii) {
            (true, _) => &[12, 10, 8, 7, 6, 5, 4, 3, 2, 1],
            (false, false) => &[2, 1],
            (false, true) if look.is_filled() => &[8, 6, 4, 2],
            (false, true) => &[2],
        };
        scales.iter().copied().map(Self)
    }

    pub fn filling(area: Rect, shape: Shape, look: &Look) -> Option<Self> {
        Self::all(look).find(|scale| scale.size(shape) == area.as_size())
    }

    /// The wall around the field stays thin, which leaves the window to the cells. At an even scale it is a
    /// whole row, so that the cells are too.
    pub fn rim(self) -> u16 {
        2 - self.0 % 2
    }

    pub fn size(self, Shape { rows, columns }: Shape) -> Size {
        let pixels = |cells: u8| u16::from(cells) * self.0 + 2 * self.rim();
        Size::new(pixels(columns), pixels(rows).div_ceil(2))
    }

    /// In pixels. The rim's cells are at -1 and just past the last.
    pub fn square(self, shape: Shape, row: i16, column: i16) -> Rect {
        let span = |at: i16, cells: u8| match u16::try_from(at) {
            Ok(at) => (self.rim() + at * self.0, if at < cells.into() { self.0 } else { self.rim() }),
            Err(_) => (0, self.rim()),
        };
        let ((x, width), (y, height)) = (span(column, shape.columns), span(row, shape.rows));
        Rect::new(x, y, width, height)
    }
}
