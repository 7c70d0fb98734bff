//! The computer players. Each is the opponent, the hint, the autoplay and the coach of its game.

mod advice;
pub mod gomoku;
mod judgement;
mod request;
pub mod snake;
pub mod tictactoe;
pub mod twenty48;

pub use advice::{Advice, Proof, Ranked};
pub use judgement::{Judgement, Reason, Threat, Turn, Verdict};
pub use request::{Budget, Request, Stop};

use crate::rules::Game;

/// A computer player. It is handed positions only, and a position holds no generator.
///
/// Making one is cheap: tables and weights are set up on first use. It may remember things between
/// calls, but must cope with any position coming next, as after an undo or a new game.
pub trait Player<G: Game>: Default + Send + 'static {
    /// Ranks the moves of `position`. There is at least one unless the game is over, even when
    /// the request is stopped at once.
    fn advise(&mut self, position: &G, request: &Request) -> Advice<G::Move>;

    /// Judges a move that was played. The result does not depend on earlier calls, so a review
    /// can be shared among threads.
    fn judge(&mut self, turn: &Turn<G>, request: &Request) -> Judgement<G::Move>;
}

/// A game that has a computer player.
pub trait Coached: Game {
    type Player: Player<Self>;

    /// What a review spends on each move, unless told otherwise.
    const REVIEW_BUDGET: Budget;
}
