//! What each level may see and spend.

use super::{board::Board, solver::ENDLESS};
use crate::{Allowance, Budget, Request};
use rules::Level;

/// A node costs about as much as looking at this many lines, besides the board's own.
const NODE_OVERHEAD: u64 = 20;

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// The longest win or loss that it sees, in plies.
    pub horizon: u8,
    /// Plies of estimating search after its own move.
    pub lookahead: u8,
    /// The range over which chance shifts a move's estimate. A first stone on one line is worth 3.
    pub noise: usize,
    /// The percentage of moves that it plays blindly.
    pub lapses: usize,
    /// The percentage of the others in which it looks only for a line to complete or to block.
    pub glances: usize,
    /// In lines looked at, so that a level takes about as long on every board.
    work: u64,
}

impl Skill {
    pub fn new(budget: Budget, size: u8) -> Self {
        let level = if let Budget::Level(level) = budget { level } else { Level::Max };
        // Small boards are drawn so easily that a level must look away now and then to be beatable.
        let by_size = |three, up_to_five, larger| match size {
            3 => three,
            4 | 5 => up_to_five,
            _ => larger,
        };
        let (horizon, lookahead, noise, lapses, glances, work) = match level {
            Level::Random => (2, 0, 0, 100, 0, 0),
            Level::Easy => (2, 0, 60, by_size(30, 55, 30), by_size(30, 0, 0), 0),
            Level::Casual => (2, 0, 45, by_size(8, 25, 8), by_size(30, 30, 0), 0),
            Level::Medium => (by_size(2, 4, 4), 0, 36, by_size(0, 10, 0), by_size(25, 30, 0), 1_000_000),
            Level::Hard => (by_size(5, 6, 6), by_size(0, 1, 1), by_size(9, 16, 24), 0, 0, 5_000_000),
            Level::Expert => (by_size(6, 12, 12), 3, 5, 0, 0, 20_000_000),
            Level::Max => (ENDLESS, 7, 4, 0, 0, 70_000_000),
        };
        Self { horizon, lookahead, noise: noise.into(), lapses: lapses.into(), glances: glances.into(), work }
    }

    pub fn allowance(&self, request: &Request, board: &Board) -> Allowance {
        Allowance::of(request, |_| self.work / (board.line_count() as u64 + NODE_OVERHEAD))
    }
}
