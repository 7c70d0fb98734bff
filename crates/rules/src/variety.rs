//! All that a computer player may know of a seed.

use crate::Game;

/// Varies play from game to game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Variety(u64);

impl Variety {
    /// In a game with chance, a seed would give away the tiles or the food, so it is dropped.
    pub fn of<G: Game>(seed: u64) -> Self {
        if G::HAS_CHANCE { Self::default() } else { Self(seed) }
    }

    pub fn bits(self) -> u64 {
        self.0
    }
}
