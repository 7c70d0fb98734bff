//! What the networks of the small shapes read. Their weights fit these plans and no others.

use super::model::Clock;

/// A group of cells whose ranks name one weight, read in each of the board's symmetries.
pub struct Tuple {
    /// Counted row after row.
    pub cells: &'static [usize],
    /// How many ranks it tells apart. Larger ones read as the last.
    pub symbols: u32,
}

pub struct Plan {
    pub tuples: &'static [Tuple],
    /// Tiles from this rank up are large. Their sum gives the phase.
    pub large_rank: u32,
    /// How many bits of that sum the phase keeps. Of the higher ones it keeps the count.
    pub phase_bits: u32,
    /// Tiles from this rank up close their ranks.
    pub closing_rank: u32,
    pub clock: Clock,
}

impl Plan {
    pub const fn of(rows: usize, columns: usize) -> Self {
        match (rows, columns) {
            (3, 3) => THREE_BY_THREE,
            (3, 4) => THREE_BY_FOUR,
            (5, 5) => FIVE_BY_FIVE,
            _ => panic!("this shape has no plan"),
        }
    }
}

// 0 1 2
// 3 4 5
// 6 7 8
const THREE_BY_THREE: Plan = Plan {
    tuples: &[
        Tuple { cells: &[0, 1, 2, 3, 4, 5], symbols: 11 },
        Tuple { cells: &[0, 1, 2, 3, 4, 6], symbols: 11 },
        Tuple { cells: &[0, 1, 3, 4], symbols: 11 },
    ],
    large_rank: 4,
    phase_bits: 7,
    closing_rank: 11,
    clock: Clock { tick: 2.0, kept: 1.0 },
};

// 0 1  2  3
// 4 5  6  7
// 8 9 10 11
const THREE_BY_FOUR: Plan = Plan {
    tuples: &[
        Tuple { cells: &[0, 1, 2, 3, 4, 5], symbols: 11 },
        Tuple { cells: &[4, 5, 6, 7, 0, 1], symbols: 11 },
        Tuple { cells: &[0, 1, 2, 4, 5, 6], symbols: 11 },
        Tuple { cells: &[0, 1, 4, 5, 8, 9], symbols: 11 },
        Tuple { cells: &[0, 1, 2, 3], symbols: 14 },
        Tuple { cells: &[0, 1, 4, 5], symbols: 14 },
        Tuple { cells: &[1, 2, 5, 6], symbols: 14 },
        Tuple { cells: &[1, 2, 5, 6, 9], symbols: 12 },
    ],
    large_rank: 5,
    phase_bits: 8,
    closing_rank: 6,
    clock: Clock { tick: 1.0, kept: 0.999 },
};

//  0  1  2  3  4
//  5  6  7  8  9
// 10 11 12 13 14
const FIVE_BY_FIVE: Plan = Plan {
    tuples: &[
        Tuple { cells: &[0, 1, 2, 3, 4], symbols: 13 },
        Tuple { cells: &[5, 6, 7, 8, 9], symbols: 13 },
        Tuple { cells: &[0, 1, 2, 5, 6], symbols: 13 },
        Tuple { cells: &[5, 6, 7, 10, 11], symbols: 13 },
        Tuple { cells: &[0, 1, 5, 6], symbols: 20 },
        Tuple { cells: &[1, 2, 6, 7], symbols: 20 },
        Tuple { cells: &[6, 7, 11, 12], symbols: 20 },
        Tuple { cells: &[0, 1, 2, 3], symbols: 20 },
    ],
    large_rank: 7,
    phase_bits: 5,
    closing_rank: 7,
    clock: Clock::FADING,
};
