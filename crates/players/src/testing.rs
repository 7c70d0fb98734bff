//! What the tests of several players share.

use rules::{Variety, gomoku::Gomoku};

/// Keeps `bits` as they are, which only a game without chance does.
pub fn variety(bits: u64) -> Variety {
    Variety::of::<Gomoku>(bits)
}
