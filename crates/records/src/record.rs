//! The record: all that is needed to replay a game.

use crate::{Details, Setup};
use rules::{BadOption, BadPosition, Domain, Illegal, Kind, OptionValue, gomoku::Foul};

/// Raised when a change to the rules would replay old moves differently. See [`Record::played_under`].
pub const RULES_VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub kind: Kind,
    pub setup: Setup,
    pub moves: Vec<String>,
    pub assisted: bool,
    /// Files of other programs have none.
    pub checksum: Option<String>,
    pub details: Details,
}

impl Record {
    /// A game that comes from outside, with nothing known but its moves.
    pub fn of_moves(kind: Kind, setup: Setup, moves: Vec<String>) -> Self {
        Self { kind, setup, moves, assisted: false, checksum: None, details: Details::default() }
    }
}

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
