//! The openings, and what they let a player choose or keep them from.

use crate::{Point, named_enum};

named_enum!(Opening {
    Free = "free",
    Swap2 = "swap2",
    Pro = "pro",
    Rif = "rif",
    Soosyrv8 = "soosyrv8",
    Taraguchi10 = "taraguchi10",
});

impl Opening {
    pub const fn has_steps(self) -> bool {
        !matches!(self, Self::Free | Self::Swap2)
    }

    pub(super) const fn needs_renju(self) -> bool {
        self.has_steps() && !matches!(self, Self::Pro)
    }
}

named_enum!(Choice {
    Black = "black",
    White = "white",
    /// Place a white and a black stone, and hand the choice back.
    AddTwo = "add",
    /// Keep Black, and offer ten fifth moves.
    OfferTen = "ten",
});

/// Where a stone may go. A central square is given by its side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    Anywhere,
    Within(u8),
    Outside(u8),
}

impl Zone {
    pub fn holds(self, point: Point, size: u8) -> bool {
        let ring = 2 * point.distance(Point::centre(size)) + 1;
        match self {
            Self::Anywhere => true,
            Self::Within(side) => ring <= side,
            Self::Outside(side) => ring > side,
        }
    }
}

/// Why a step of a tournament opening refuses a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    OutOfZone(Zone),
    ColourNeeded,
    NumberNeeded,
    OfferNeeded,
    /// The point, or its mirror image, is on offer already.
    OfferedAlready,
    NotOffered,
}
