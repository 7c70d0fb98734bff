//! Who places the first stones, and who ends up with Black.

use super::{
    Choice, Opening,
    opening_steps::{Next, OpeningSteps},
};
use crate::{Illegal, Point, Seat, stones::Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Swap2: one seat places stones of both colours, `left` more of them.
    Placing {
        seat: Seat,
        left: u8,
    },
    Choosing(Seat),
    Steps(OpeningSteps),
    Playing {
        black: Seat,
    },
}

impl From<Next> for Phase {
    fn from(next: Next) -> Self {
        match next {
            Next::Steps(steps) => Self::Steps(steps),
            Next::Playing { black } => Self::Playing { black },
        }
    }
}

impl Phase {
    pub(super) const FREE: Self = Self::Playing { black: Seat::First };

    /// How a game with this opening begins.
    pub(super) fn first(opening: Opening) -> Self {
        match opening {
            Opening::Swap2 => Self::Placing { seat: Seat::First, left: 3 },
            _ => OpeningSteps::of(opening).map_or(Self::FREE, Self::Steps),
        }
    }

    pub fn choices(self) -> &'static [Choice] {
        match self {
            Self::Choosing(Seat::Second) => &[Choice::Black, Choice::White, Choice::AddTwo],
            Self::Choosing(Seat::First) => &[Choice::Black, Choice::White],
            Self::Steps(steps) => steps.choices(),
            _ => &[],
        }
    }

    /// The seat that acts when `stone` is next.
    pub fn seat_of(self, stone: Stone) -> Seat {
        match self {
            Self::Placing { seat, .. } | Self::Choosing(seat) => seat,
            Self::Steps(steps) => steps.holder(steps.actor()),
            Self::Playing { black } if stone == Stone::X => black,
            Self::Playing { black } => black.other(),
        }
    }

    /// Who holds `stone` for now. In Swap2 nobody does until the choice.
    pub fn holder(self, stone: Stone) -> Option<Seat> {
        match self {
            Self::Placing { .. } | Self::Choosing(_) => None,
            Self::Steps(steps) => Some(steps.holder(stone)),
            Self::Playing { .. } => Some(self.seat_of(stone)),
        }
    }

    pub(super) fn after_stone(self, point: Point, size: u8) -> Result<Self, Illegal> {
        match self {
            Self::Placing { seat, left: 1 } => Ok(Self::Choosing(seat.other())),
            Self::Placing { seat, left } => Ok(Self::Placing { seat, left: left - 1 }),
            Self::Choosing(_) => Err(Illegal::ChoiceNeeded),
            Self::Steps(steps) => steps.after_stone(point, size).map(Self::from),
            Self::Playing { .. } => Ok(self),
        }
    }

    pub(super) fn after_choice(self, choice: Choice) -> Result<Self, Illegal> {
        match (self, choice) {
            (Self::Choosing(seat), Choice::Black) => Ok(Self::Playing { black: seat }),
            (Self::Choosing(seat), Choice::White) => Ok(Self::Playing { black: seat.other() }),
            (Self::Choosing(seat @ Seat::Second), Choice::AddTwo) => Ok(Self::Placing { seat, left: 2 }),
            (Self::Steps(steps), _) => steps.after_choice(choice).map(Self::from),
            _ => Err(Illegal::NoSuchChoice),
        }
    }
}
