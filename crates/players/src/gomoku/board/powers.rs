//! The threat that each side would make on each empty point, looked up either way.

use super::{CELLS, Cell, CellSet, Power};

pub const NO_POWERS: [Power; 2] = [Power::Quiet; 2];

#[derive(Clone)]
pub struct Powers {
    cells: [[Power; 2]; CELLS],
    /// For each side and power but `Quiet`, the empty cells that have it, and how many they are.
    pub holders: [[CellSet; Power::COUNT]; 2],
    pub counts: [[i16; Power::COUNT]; 2],
}

impl Default for Powers {
    fn default() -> Self {
        Self { cells: [NO_POWERS; CELLS], holders: Default::default(), counts: Default::default() }
    }
}

impl Powers {
    #[inline(always)]
    pub fn at(&self, cell: Cell) -> [Power; 2] {
        self.cells[cell.index()]
    }

    #[inline(always)]
    pub fn replace(&mut self, cell: Cell, new: [Power; 2]) -> [Power; 2] {
        let old = std::mem::replace(&mut self.cells[cell.index()], new);
        for side in 0..2 {
            for (power, gain) in [(old[side], -1), (new[side], 1)] {
                self.holders[side][power as usize].toggle(cell);
                self.counts[side][power as usize] += gain;
            }
        }
        old
    }
}
