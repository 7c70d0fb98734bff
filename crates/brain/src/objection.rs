//! Why a command gets `ERROR`.

use rules::{Point, gomoku::SIZES};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Objection {
    #[error("no game has been started")]
    NotStarted,
    #[error("expected a number")]
    NoNumber,
    #[error("expected {0} numbers with commas between")]
    NoNumbers(usize),
    #[error("the board must be square")]
    NotSquare,
    #[error("the size must be from {} to {}", SIZES.start(), SIZES.end())]
    Size,
    #[error("{0},{1} is off the board")]
    OffBoard(i64, i64),
    #[error("{},{} is occupied", .0.column, .0.row)]
    Occupied(Point),
    #[error("there is no stone on {},{}", .0.column, .0.row)]
    NoStone(Point),
    #[error("nobody has passed")]
    NoPass,
    #[error("a stone's owner must be 1 or 2")]
    Owner,
    #[error("the board is not empty")]
    NotEmpty,
    #[error("no legal move is left")]
    NoMove,
    #[error("every legal move is blocked: send YXBLOCKRESET")]
    AllBlocked,
    #[error("Swap2 is answered after 0, 3 or 5 stones")]
    Swap2Stones,
    #[error("INFO {0} needs a whole number")]
    Unreadable(String),
    #[error("max_memory must be at least {0}")]
    Memory(u64),
    #[error("continuous games are not supported")]
    Continuous,
    #[error("unknown rule")]
    UnknownRule,
}
