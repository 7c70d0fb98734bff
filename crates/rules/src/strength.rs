//! How strongly the computer plays: at a level, or between two.

use super::{Chance, Named, OptionName, OptionReader, named_enum};

named_enum!(Level {
    Random = "random",
    Easy = "easy",
    Casual = "casual",
    Medium = "medium",
    Hard = "hard",
    Expert = "expert",
    Max = "max",
});

impl Level {
    /// The levels that every game has.
    pub const COMMON: &'static [Self] = &[Self::Random, Self::Easy, Self::Medium, Self::Hard, Self::Max];
}

const STEPS_A_LEVEL: u8 = 10;

/// Tenths of a level above `random`. At 23, seven moves in ten are `casual`'s and three are `medium`'s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(u8);

/// What the option `level` may say, where it can follow the person's rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pitch {
    Fixed(Level),
    Auto,
}

impl Strength {
    const HIGHEST: Self = Self::of(Level::Max);
    /// For a game at `auto` that names no strength, as outside play.
    const UNSTATED: Self = Self::of(Level::Medium);

    pub const fn of(level: Level) -> Self {
        Self(level as u8 * STEPS_A_LEVEL)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..=Self::HIGHEST.0).map(Self)
    }

    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// The level at or below it.
    pub const fn level(self) -> Level {
        Level::ALL[(self.0 / STEPS_A_LEVEL) as usize]
    }

    /// The level that makes the move after `moves` others, in a game of this `variety`.
    pub fn level_for(self, variety: u64, moves: usize) -> Level {
        let roll = Chance::scramble(Chance::scramble(variety) ^ moves as u64) % u64::from(STEPS_A_LEVEL);
        Self(self.0 + roll as u8).level()
    }

    /// Reads `level`, and the `strength` that the record of a game at `auto` states.
    pub(super) fn read(reader: &mut OptionReader) -> Self {
        let pitch = reader.word(OptionName::Level, Pitch::ALL, Pitch::Fixed(Level::Medium));
        let is_stated = reader.is_wished(OptionName::Strength);
        let stated = is_stated.then(|| Self(reader.number(OptionName::Strength, 0..=Self::HIGHEST.0, 0)));
        match pitch {
            Pitch::Fixed(level) => Self::of(level),
            Pitch::Auto => stated.unwrap_or(Self::UNSTATED),
        }
    }
}

impl Named for Pitch {
    const ALL: &'static [Self] = &{
        let (mut all, mut at) = ([Self::Auto; Level::ALL.len() + 1], 0);
        while at < Level::ALL.len() {
            all[at] = Self::Fixed(Level::ALL[at]);
            at += 1;
        }
        all
    };

    fn name(self) -> &'static str {
        match self {
            Self::Fixed(level) => level.name(),
            Self::Auto => "auto",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_makes_all_its_own_moves_and_a_strength_between_two_shares_them() {
        for &level in Level::ALL {
            assert!((0..200).all(|moves| Strength::of(level).level_for(7, moves) == level));
        }
        let count = |level| (0..1_000).filter(|&moves| Strength(23).level_for(7, moves) == level).count();
        assert_eq!(count(Level::Casual) + count(Level::Medium), 1_000);
        assert!((250..350).contains(&count(Level::Medium)));
    }
}
