//! Which weights a board uses.
//!
//! A board is cut into sixteen strips of two rows: the outer and the inner strip of each of its
//! eight symmetries. Four shapes are read from every strip, and each reading names one weight.
//!
//! ```text
//! hook     block    line     square
//! ####     ###.     ####     ##..
//! ##..     ###.     ....     ##..
//! ```

use super::bitboard::Bitboard;

const STRIPS: usize = 16;
/// The six-cell shapes see every tile from 1024 up as the same. The four-cell ones see their order.
const SYMBOLS: u32 = 11;
const WIDE_TABLE: u32 = SYMBOLS.pow(6);
const NARROW_TABLE: u32 = 1 << 16;
pub const WEIGHTS: usize = 4 * (WIDE_TABLE + NARROW_TABLE) as usize;

/// Tiles from 128 up are large.
const LARGE_RANK: u32 = 7;
/// A board's phase is the sum of its large tiles, in units of 128. They run a little past 32768.
pub const PHASES: usize = 272;

/// What the weights are added to. Being hopeful, it makes learning try new things.
pub const BASE_HEALTH: f32 = 0.5;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Features {
    /// Hooks, blocks, lines and squares. Every index is below [`WEIGHTS`].
    indices: [[u32; STRIPS]; 4],
    pub phase: usize,
}

impl Features {
    #[inline(always)]
    pub fn of(board: Bitboard) -> Self {
        let (board, large_sum) = close_ranks(board);
        let mut strips = [0; STRIPS];
        for (at, symmetry) in board.symmetries().into_iter().enumerate() {
            strips[at] = symmetry as u32;
            strips[at + STRIPS / 2] = (symmetry >> 16) as u32;
        }
        let mut indices = [[0; STRIPS]; 4];
        for (at, strip) in strips.into_iter().enumerate() {
            let inner = (at / (STRIPS / 2)) as u32;
            let wide = |shape: u32| (2 * shape + inner) * WIDE_TABLE;
            let narrow = |shape: u32| 4 * WIDE_TABLE + (2 * shape + inner) * NARROW_TABLE;
            let digit = |cell: u32, place: u32| (strip >> (4 * cell) & 15).min(SYMBOLS - 1) * SYMBOLS.pow(place);
            let shared = digit(0, 0) + digit(1, 1) + digit(4, 2) + digit(5, 3) + digit(2, 4);
            indices[0][at] = wide(0) + shared + digit(3, 5);
            indices[1][at] = wide(1) + shared + digit(6, 5);
            indices[2][at] = narrow(0) + (strip & 0xffff);
            indices[3][at] = narrow(1) + (strip & 0xff | strip >> 8 & 0xff00);
        }
        let phase = (large_sum >> LARGE_RANK) as usize;
        Self { indices, phase: if phase < PHASES { phase } else { 128 + phase % 128 } }
    }

    #[inline(always)]
    pub fn all(&self) -> &[u32] {
        self.indices.as_flattened()
    }

    /// Those of the six-cell shapes, whose tables are too large for the caches.
    #[cfg(feature = "train")]
    #[inline(always)]
    pub fn wide(&self) -> &[u32] {
        self.indices[..2].as_flattened()
    }
}

impl Default for Features {
    fn default() -> Self {
        Self { indices: [[0; STRIPS]; 4], phase: 0 }
    }
}

/// Large tiles that no chain of merges reaches yet are only in the way, whatever their size. They
/// keep their order and move down to just above the first missing rank, so that 8192, 1024, 128
/// reads as 1024, 512, 128. Also returns the true sum of the large tiles.
#[inline(always)]
fn close_ranks(board: Bitboard) -> (Bitboard, u32) {
    let tile_at = |cell: u32| 1 << (board.0 >> cell & 15);
    let (present, sum) = board
        .cells_from(LARGE_RANK)
        .map(tile_at)
        .fold((0u32, 0u32), |(present, sum), tile| (present | tile, sum + tile));
    let first_missing = LARGE_RANK + (present >> LARGE_RANK).trailing_ones();
    let highest_merge = (sum & !present | 1).ilog2();
    let gap = first_missing.max(highest_merge).min(16);
    let lowered = |cell: u32| u64::from(((!present & (tile_at(cell) - 1)) >> (gap + 1)).count_ones()) << cell;
    (Bitboard(board.0 - board.cells_from(gap).map(lowered).sum::<u64>()), sum)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Chance;

    #[test]
    fn ranks_close_only_above_the_gap() {
        let board = |ranks: &[u8]| Bitboard::from_ranks(ranks.iter().copied());
        assert_eq!(close_ranks(board(&[13, 10, 7, 3])), (board(&[10, 9, 7, 3]), 8192 + 1024 + 128));
        assert_eq!(close_ranks(board(&[9, 8, 7, 6])).0, board(&[9, 8, 7, 6]));
        // The pair's chain ends in 2048, so it is the gap.
        assert_eq!(close_ranks(board(&[14, 10, 9, 9])).0, board(&[12, 10, 9, 9]));
    }

    /// Unchecked reads rely on this.
    #[test]
    fn every_board_stays_within_the_tables() {
        for board in (0..20_000).map(Chance::scramble).chain([0, u64::MAX]) {
            let features = Features::of(Bitboard(board));
            assert!(features.phase < PHASES && features.all().iter().all(|&index| (index as usize) < WEIGHTS));
        }
    }
}
