//! The stones, stored once for each direction with a whole line in one word.

use super::cell::{Cell, MAX_SIZE};
use rules::{Point, stones::Stone};

/// How far a pattern looks each way. The fifth point tells a five from an overline.
pub const REACH: usize = 5;
/// A point takes two bits: 0 is empty, 1 Black, 2 White and 3 off the board.
pub const WALL: u64 = 3;
const LINES: usize = (2 * MAX_SIZE).next_power_of_two();

/// A stretch of one line, with a chosen point `REACH` points from its low end.
#[derive(Clone, Copy)]
pub struct Window(u64);

impl Window {
    pub const HALVES: usize = 1 << (2 * REACH);

    /// The points before the chosen one, nearest in the highest bits.
    pub const fn behind(self) -> usize {
        self.0 as usize % Self::HALVES
    }

    /// The points after the chosen one, nearest in the lowest bits.
    pub const fn ahead(self) -> usize {
        (self.0 >> (2 * REACH + 2)) as usize % Self::HALVES
    }
}

#[derive(Clone)]
pub struct Lines([[u64; LINES]; 4]);

impl Lines {
    pub fn new(size: u8) -> Self {
        let mut lines = Self([[u64::MAX; LINES]; 4]);
        Point::all(size).for_each(|point| lines.flip(point.into(), WALL));
        lines
    }

    pub const fn bits_of(stone: Stone) -> u64 {
        stone as u64 + 1
    }

    /// Puts a stone on an empty cell, or takes it off again.
    pub fn toggle(&mut self, cell: Cell, stone: Stone) {
        self.flip(cell, Self::bits_of(stone));
    }

    pub fn holds(&self, cell: Cell, stone: Stone) -> bool {
        self.window(cell, 0).0 >> (2 * REACH) & WALL == Self::bits_of(stone)
    }

    pub fn window(&self, cell: Cell, direction: usize) -> Window {
        let (line, place) = Self::locate(cell, direction);
        Window(self.0[direction][line] >> (2 * place))
    }

    /// The empty points within `reach` of `cell`, each as its steps from `cell` and its window.
    #[inline(always)]
    pub fn empty_neighbours(
        &self,
        cell: Cell,
        direction: usize,
        reach: usize,
    ) -> impl Iterator<Item = (i32, Window)> + use<> {
        const LOW_BITS: u64 = u64::MAX / 3;
        let (line, place) = Self::locate(cell, direction);
        let word = self.0[direction][line];
        let span = ((1 << (4 * reach + 2)) - 1) << (2 * (place + REACH - reach));
        let mut empty = (!(word | word >> 1) & LOW_BITS & span) >> (2 * REACH);
        std::iter::from_fn(move || {
            let shift = (empty != 0).then(|| empty.trailing_zeros())?;
            empty &= empty - 1;
            Some((shift as i32 / 2 - place as i32, Window(word >> shift)))
        })
    }

    fn flip(&mut self, cell: Cell, bits: u64) {
        for direction in 0..4 {
            let (line, place) = Self::locate(cell, direction);
            self.0[direction][line] ^= bits << (2 * (place + REACH));
        }
    }

    /// The line through `cell`, and the cell's place on it.
    #[inline(always)]
    const fn locate(cell: Cell, direction: usize) -> (usize, usize) {
        let (row, column) = (cell.row(), cell.column());
        match direction {
            0 => (row, column),
            1 => (column, row),
            2 => ((row + MAX_SIZE).wrapping_sub(column) % LINES, column),
            _ => (row + column, column),
        }
    }
}
