//! The Swap2 opening: who places the first stones, and who ends up with Black.

use crate::rules::{Illegal, Seat, named_enum, stones::Stone};

named_enum!(Choice {
    Black = "black",
    White = "white",
    /// Place a white and a black stone, and hand the choice back.
    AddTwo = "add",
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// One seat places stones of both colours, `left` more of them.
    Placing {
        seat: Seat,
        left: u8,
    },
    Choosing(Seat),
    Playing {
        black: Seat,
    },
}

impl Phase {
    pub(super) const FREE: Self = Self::Playing { black: Seat::First };
    pub(super) const SWAP2: Self = Self::Placing { seat: Seat::First, left: 3 };

    pub fn choices(self) -> &'static [Choice] {
        match self {
            Self::Choosing(Seat::Second) => &[Choice::Black, Choice::White, Choice::AddTwo],
            Self::Choosing(Seat::First) => &[Choice::Black, Choice::White],
            _ => &[],
        }
    }

    /// The seat that acts when `stone` is next.
    pub fn seat_of(self, stone: Stone) -> Seat {
        match self {
            Self::Placing { seat, .. } | Self::Choosing(seat) => seat,
            Self::Playing { black } if stone == Stone::X => black,
            Self::Playing { black } => black.other(),
        }
    }

    pub(super) fn after_stone(self) -> Result<Self, Illegal> {
        match self {
            Self::Placing { seat, left: 1 } => Ok(Self::Choosing(seat.other())),
            Self::Placing { seat, left } => Ok(Self::Placing { seat, left: left - 1 }),
            Self::Choosing(_) => Err(Illegal::ChoiceNeeded),
            Self::Playing { .. } => Ok(self),
        }
    }

    pub(super) fn after_choice(self, choice: Choice) -> Result<Self, Illegal> {
        match (self, choice) {
            (Self::Choosing(seat), Choice::Black) => Ok(Self::Playing { black: seat }),
            (Self::Choosing(seat), Choice::White) => Ok(Self::Playing { black: seat.other() }),
            (Self::Choosing(seat @ Seat::Second), Choice::AddTwo) => Ok(Self::Placing { seat, left: 2 }),
            _ => Err(Illegal::NoSuchChoice),
        }
    }
}
