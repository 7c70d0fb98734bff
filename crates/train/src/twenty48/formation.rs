//! Where the large tiles should stand. Left to itself, learning settles on the middle of an edge, which fails
//! when the board gets crowded. Taught a corner, it settles on a row, which is still worse than a block.

use players::twenty48::lens::Lens;
use rules::Chance;

/// What a board lacks with a tile of each rank outside the block, while a smaller one is inside. If only large
/// tiles counted, learning would keep to the row, and fill its fourth cell with the largest tile that is free of charge.
const STRAY: [f32; 9] = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.15, 0.7, 1.0];

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Formation {
    /// The largest tile in a corner, and the next beside it
    Corner,
    /// That, and the large tiles in the two rows of three around it
    Block,
}

impl Formation {
    /// How far a board is from it, from 0 to 1.
    #[inline(always)]
    pub fn lack<L: Lens>(self, lens: &L, board: L::Board) -> f32 {
        let ((rows, columns), mut ranks) = (lens.sides(), [0; 32]);
        let (mut first, mut second) = (0, 0);
        for (cell, rank) in ranks.iter_mut().zip(lens.ranks(board)) {
            (*cell, first, second) = (rank, rank.max(first), rank.min(first).max(second));
        }
        let mut least = 1.0f32;
        for (is_low, is_right) in [(false, false), (false, true), (true, false), (true, true)] {
            let at = |row: usize, column: usize| {
                let row = if is_low { rows - 1 - row } else { row };
                ranks[row * columns + if is_right { columns - 1 - column } else { column }]
            };
            if at(0, 0) != first {
                continue;
            }
            let stray = |(height, width)| {
                let (mut inside, mut outside) = (u8::MAX, 0);
                for row in 0..rows {
                    for column in 0..columns {
                        match row < height && column < width {
                            true => inside = inside.min(at(row, column)),
                            false => outside = outside.max(at(row, column)),
                        }
                    }
                }
                if outside > inside { STRAY[usize::from(outside).min(STRAY.len() - 1)] } else { 0.0 }
            };
            let strays = if self == Self::Block { stray((2, 3)).min(stray((3, 2))) } else { 0.0 };
            least = least.min(strays.max(if at(0, 1).max(at(1, 0)) == second { 0.0 } else { 0.5 }));
        }
        least
    }
}

/// How a game's large tiles are laid before it begins.
pub struct Laying {
    /// The ranks that may be laid, largest first.
    ranks: &'static [u8],
    /// How many of them are, each entry being as likely.
    counts: &'static [usize],
    /// How many stand in a row of the board.
    width: usize,
}

impl Laying {
    /// With five tiles, a book plays most moves.
    pub const BLOCK: Self = Self { ranks: &[14, 13, 12, 11, 10, 9], counts: &[3, 3, 4, 4, 4, 4, 5], width: 3 };
    pub const ROW: Self = Self { ranks: &[14, 13, 12, 11, 10], counts: &[4], width: 4 };

    /// Unlike large tiles from a corner on, and a few small ones that hold them in place.
    pub fn board<L: Lens>(&self, lens: &L, chance: &mut Chance) -> L::Board {
        let ((rows, columns), mut large) = (lens.sides(), self.ranks.to_vec());
        let count = self.counts[chance.below(self.counts.len())];
        while large.len() > count {
            large.remove(chance.below(large.len()));
        }
        let mut large = large.into_iter();
        let rank = |cell: usize| {
            let laid = if cell % columns < self.width { large.next() } else { None };
            laid.unwrap_or_else(|| if cell < 2 * columns + 1 { 1 + chance.below(3) as u8 } else { 0 })
        };
        lens.board((0..rows * columns).map(rank))
    }
}
