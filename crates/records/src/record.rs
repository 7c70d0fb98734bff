//! The record: all that is needed to replay a game.

use crate::{Details, Setup};
use rules::Kind;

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
