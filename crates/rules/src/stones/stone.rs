//! The two sides of a game for two.

use crate::named_enum;

named_enum!(Stone { X = "x", O = "o" });

impl Stone {
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}
