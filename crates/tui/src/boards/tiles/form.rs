//! The sizes of tiles and gutters, in pixels.

use ratatui_core::layout::{Rect, Size};

use crate::look::Look;
use rules::{Point, Shape, twenty48::Tile};

/// A tile's width and height, then the gutter's. Heights leave one row in the middle for the number.
type Measures = [u16; 4];

const WITH_HALF_BLOCKS: &[Measures] = &[
    [21, 20, 2, 2],
    [17, 16, 2, 2],
    [15, 14, 2, 2],
    [12, 12, 2, 2],
    [9, 9, 1, 1],
    [7, 6, 2, 2],
    [6, 4, 1, 2],
    [5, 3, 1, 1],
    [5, 2, 0, 0],
];
const IN_WHOLE_ROWS: &[Measures] =
    &[[18, 18, 2, 2], [14, 14, 2, 2], [10, 10, 2, 2], [7, 6, 2, 2], [5, 2, 1, 2], [5, 2, 0, 0]];
const RULED: &[Measures] = &[[19, 18, 1, 2], [15, 14, 1, 2], [11, 10, 1, 2], [7, 6, 1, 2], [5, 2, 1, 2], [5, 2, 0, 0]];

/// A tile and its place.
pub type Sprite = (Tile, Rect);

#[derive(Clone, Copy, Debug)]
pub struct Form {
    pub shape: Shape,
    pub tile: Size,
    pub gutter: Size,
}

impl Form {
    pub fn all(shape: Shape, look: &Look) -> impl Iterator<Item = Self> {
        let measures = match (look.has_pixels(), look.is_filled()) {
            (true, _) => WITH_HALF_BLOCKS,
            (false, true) => IN_WHOLE_ROWS,
            (false, false) => RULED,
        };
        measures.iter().map(move |&[width, height, across, down]| Self {
            shape,
            tile: Size::new(width, height),
            gutter: Size::new(across, down),
        })
    }

    fn pitch(self) -> Size {
        Size::new(self.tile.width + self.gutter.width, self.tile.height + self.gutter.height)
    }

    /// The whole board. It starts half a row down where that centres the numbers.
    pub fn frame(self) -> Rect {
        let top = (self.gutter.height + u16::from(self.tile.height.is_multiple_of(4))) % 2;
        let (rows, columns, pitch) = (u16::from(self.shape.rows), u16::from(self.shape.columns), self.pitch());
        Rect::new(0, top, columns * pitch.width + self.gutter.width, rows * pitch.height + self.gutter.height)
    }

    /// In columns and rows.
    pub fn size(self) -> Size {
        Size::new(self.frame().width, self.frame().bottom().div_ceil(2))
    }

    pub fn cell(self, point: Point) -> Rect {
        let x = self.gutter.width + u16::from(point.column) * self.pitch().width;
        let y = self.frame().y + self.gutter.height + u16::from(point.row) * self.pitch().height;
        Rect::new(x, y, self.tile.width, self.tile.height)
    }
}

/// The rows of the screen that lie wholly in `place`, which is in pixels. There is always one.
pub fn whole_rows(area: Rect, place: Rect) -> Rect {
    let top = if place.height > 2 { place.y.div_ceil(2) } else { place.y / 2 };
    Rect::new(area.x + place.x, area.y + top, place.width, (place.bottom() / 2).saturating_sub(top).max(1))
}
