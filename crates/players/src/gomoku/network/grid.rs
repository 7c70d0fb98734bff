//! A place for each point, with a margin so that every point has all its neighbours.

use super::weights::EARSHOT;
use crate::gomoku::board::{Cell, MAX_SIZE};

/// Not a power of two, which would crowd a column into few sets of the processor's cache.
const STRIDE: usize = MAX_SIZE + EARSHOT;
/// The distance to the next point on each line, in the board's order of directions.
const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];
const MARGIN: usize = EARSHOT * (STRIDE + 1);
/// Room for any cell, so that indices need no check.
pub const PLACES: usize = 1 << 10;

#[inline(always)]
pub const fn place(cell: Cell) -> usize {
    MARGIN + cell.row() * STRIDE + cell.column()
}

/// The places within earshot of `place` on one line.
#[inline(always)]
pub fn neighbours(place: usize, direction: usize) -> [usize; 2 * EARSHOT] {
    let step = STEPS[direction];
    [place - 3 * step, place - 2 * step, place - step, place + step, place + 2 * step, place + 3 * step]
}

/// How many of the first places a board of this size uses, with its margin.
#[inline(always)]
pub const fn used(size: u8) -> usize {
    2 * MARGIN + size as usize * STRIDE
}
