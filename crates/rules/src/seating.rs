//! Who plays which side of a game for two.

use super::{Level, Named, OptionName, OptionReader, Strength, named_enum, stones::Stone};

named_enum!(Opponent { Computer = "computer", Human = "human" });

named_enum!(
    /// The first seat opens the game, and has `x` unless the opening trades colours.
    Seat { First = "first", Second = "second" }
);

impl Seat {
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    pub const fn starting_with(stone: Stone) -> Self {
        match stone {
            Stone::X => Self::First,
            Stone::O => Self::Second,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    Solo,
    TwoPeople,
    AgainstComputer { person: Seat, strength: Strength },
}

impl Seating {
    pub fn read(reader: &mut OptionReader, levels: &[Level]) -> Self {
        if levels.is_empty() {
            return Self::Solo;
        }
        Self::read_with_side(reader, levels, |reader| reader.word(OptionName::Side, Stone::ALL, Stone::X))
    }

    pub(super) fn read_with_side(
        reader: &mut OptionReader,
        levels: &[Level],
        side: fn(&mut OptionReader) -> Stone,
    ) -> Self {
        let opponent = reader.word(OptionName::Opponent, Opponent::ALL, Opponent::Computer);
        let side = side(reader);
        // Only a full ladder of levels is fine enough to follow a person's rating.
        let strength = match levels == Level::ALL {
            true => Strength::read(reader),
            false => Strength::of(reader.word(OptionName::Level, levels, Level::Medium)),
        };
        match opponent {
            Opponent::Human => Self::TwoPeople,
            Opponent::Computer => Self::AgainstComputer { person: Seat::starting_with(side), strength },
        }
    }
}
