//! Why a game is not taken. The top layers put these into words.

use rules::{BadOption, BadPosition, Domain, Illegal, Kind, OptionValue, gomoku::Foul};

/// Why a game cannot be set up or replayed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("refused game: {self:?}")]
pub enum Refusal {
    Option(Kind, BadOption),
    Position(BadPosition),
    /// A position has a size that its game is not played in.
    Size {
        kind: Kind,
        size: OptionValue,
        domain: Domain,
    },
    SizeConflict {
        size: OptionValue,
    },
    Move {
        kind: Kind,
        number: usize,
        text: String,
        why: Illegal,
    },
    /// The record goes on after this move, which lost the game.
    PastFoul {
        number: usize,
        text: String,
        foul: Foul,
    },
    List(BadList),
    Checksum,
}

/// Why a list of moves is not one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadList {
    /// This word follows the result.
    PastResult(String),
    TwoResults(String, String),
    UnknownResult(String),
    TooLong,
}
