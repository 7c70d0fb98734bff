//! The sizes of the Gomoku board.

use ratatui_core::layout::{Position, Rect, Size};

use crate::look::Look;
use rules::Point;

/// How far apart the lines are, which decides how a stone is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    /// Stones touch side by side.
    Compact,
    /// A stone is a square of two cells, with a column before the next.
    Wide,
    /// A stone is a disc around the corner where four cells meet, so the lines run along the cells' edges.
    Medium,
    /// A stone is a disc around a cell.
    Large,
    /// As far apart as [`Self::Medium`], for a terminal that cannot draw discs.
    Sparse,
}

/// A scale, and the rows above and below the lines.
#[derive(Clone, Copy)]
pub struct Form {
    pub scale: Scale,
    pub above: u16,
    pub below: u16,
}

impl Form {
    pub fn all(look: &Look) -> impl Iterator<Item = Self> {
        use Scale::*;
        let roomy: &[_] =
            if look.has_fine_blocks() { &[(Large, 2, 2), (Large, 1, 2), (Medium, 1, 2)] } else { &[(Sparse, 1, 2)] };
        let small = &[(Wide, 1, 1), (Compact, 1, 1), (Compact, 0, 1), (Compact, 0, 0)];
        roomy.iter().chain(small).map(|&(scale, above, below)| Self { scale, above, below })
    }

    pub fn pitch(self) -> Size {
        match self.scale {
            Scale::Compact => Size::new(2, 1),
            Scale::Wide => Size::new(3, 1),
            Scale::Medium | Scale::Sparse => Size::new(4, 2),
            Scale::Large => Size::new(6, 3),
        }
    }

    /// The columns that can be written on a point.
    pub fn label_width(self) -> u16 {
        if self.pitch().width > 3 { 3 } else { 2 }
    }

    /// The columns before the first line, which hold the row numbers, and those after the last.
    fn margins(self) -> (u16, u16) {
        match self.scale {
            Scale::Compact => (4, 3),
            Scale::Wide => (4, 3),
            _ => (6, 4),
        }
    }

    pub fn at(self, area: Rect, point: Point) -> Position {
        let x = area.x + self.margins().0 + self.pitch().width * u16::from(point.column);
        Position::new(x, area.y + self.above + self.pitch().height * u16::from(point.row))
    }

    /// The cells that belong to `point`.
    pub fn reach(self, area: Rect, point: Point) -> Rect {
        let (Position { x, y }, Size { width, height }) = (self.at(area, point), self.pitch());
        let top = y - u16::from(matches!(self.scale, Scale::Large | Scale::Sparse));
        Rect::new(x - (width - 1) / 2 + u16::from(self.scale == Scale::Wide), top, width, height)
    }

    pub fn lines(self, points: u8) -> Size {
        let gaps = u16::from(points - 1);
        Size::new(gaps * self.pitch().width + 1, gaps * self.pitch().height + 1)
    }

    pub fn size(self, points: u8) -> Size {
        let (lines, (left, right)) = (self.lines(points), self.margins());
        Size::new(left + lines.width + right, self.above + lines.height + self.below)
    }
}
