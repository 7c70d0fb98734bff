//! What is known of a game beside its moves: who played, how long they took, and an end that the board does not show.

use serde::{Deserialize, Serialize};

use rules::{Outcome, Seat, named_enum, stones::Stone};

named_enum!(
    /// What ended a game.
    Cause {
        Board = "board",
        Resigned = "resigned",
        Time = "time",
        Agreed = "agreed",
        Abandoned = "abandoned",
        /// A file names the winner, and no cause.
        Stated = "stated",
    }
);

/// An end that the moves alone do not give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decision {
    pub cause: Cause,
    /// `None` is a draw.
    pub winner: Option<Stone>,
}

impl Decision {
    pub fn outcome(self) -> Outcome {
        self.winner.map_or(Outcome::Draw, Outcome::Won)
    }
}

/// The names come from outside, and are shown only through `text::printable`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Players {
    pub x: Option<String>,
    pub o: Option<String>,
}

impl Players {
    pub fn name(&self, stone: Stone) -> Option<&str> {
        if stone == Stone::X { self.x.as_deref() } else { self.o.as_deref() }
    }
}

/// Empty for most games, and then not stored at all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    #[serde(skip_serializing_if = "is_default")]
    pub players: Players,
    /// The milliseconds that each move took, as far as they are known.
    #[serde(skip_serializing_if = "is_default")]
    pub times: Vec<u32>,
    /// The milliseconds on the clock that `times` does not count: those of the coming move, or of a whole race.
    #[serde(skip_serializing_if = "is_default")]
    pub running: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub decision: Option<Decision>,
    /// In a game between two consoles, where the keeper of this copy sat.
    #[serde(skip_serializing_if = "is_default")]
    pub seat: Option<Seat>,
    #[serde(skip_serializing_if = "is_default")]
    pub title: Option<String>,
    /// The day of play, as its source wrote it.
    #[serde(skip_serializing_if = "is_default")]
    pub date: Option<String>,
    /// Whether a snake has waited for each step, as it does in plain mode.
    #[serde(skip_serializing_if = "is_default")]
    pub stepwise: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Details {
    pub fn is_empty(&self) -> bool {
        is_default(self)
    }
}
