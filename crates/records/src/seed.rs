//! The number behind a game's tiles and food.

use std::fmt;

use serde::{Deserialize, Serialize};

use rules::{Chance, Game, Variety};

/// The computer players do not know this type. All that a request takes from it is its
/// [`Variety`], which is the same for every seed in a game with chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(u64);

impl Seed {
    /// The seed of a game that comes `games` later in a series.
    pub fn later(self, games: u64) -> Self {
        Self(self.0.wrapping_add(games))
    }

    /// For a column of a database, whose integers are signed.
    pub fn stored(self) -> i64 {
        self.0.cast_signed()
    }

    pub(super) fn variety<G: Game>(self) -> Variety {
        Variety::of::<G>(self.0)
    }

    pub(super) fn generator(self) -> Chance {
        Chance::new(self.0)
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(number)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}
