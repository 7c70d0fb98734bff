//! A move with its rating.

use crate::gomoku::board::{CELLS, Cell};

/// A move and its rating in one number, so that the greatest is the best move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rated(i32);

impl Rated {
    pub const fn new(cell: Cell, rating: i32) -> Self {
        Self(rating * CELLS as i32 + cell.index() as i32)
    }

    pub const fn cell(self) -> Cell {
        Cell::from_index(self.0 as usize)
    }

    pub const fn rating(self) -> i32 {
        self.0 >> CELLS.ilog2()
    }

    /// `max`, in a form that vectorises.
    pub fn greater(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    pub const fn raised(self, gain: i32) -> Self {
        Self(self.0 + gain * CELLS as i32)
    }
}
