//! What is known about one move.

use super::{board::Cells, solver::Finding};
use crate::{Evaluation, Proof};

/// The estimate at which a side's prospects count as half won.
const HALF_WON: f64 = 150.0;
/// The highest value of a move that is not proved to win.
const UNPROVED_LIMIT: f64 = 0.95;
/// Keeps an unproved move on the right side of a proved draw.
const HAIR: f64 = 0.001;

#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub cell: Cells,
    pub estimate: i32,
    /// Whether the mover wins after it, counting plies from this move on.
    pub win: Finding,
    /// Whether the opponent does.
    pub loss: Finding,
}

impl Candidate {
    pub fn new(cell: Cells) -> Self {
        Self { cell, estimate: 0, win: Finding::Unknown, loss: Finding::Unknown }
    }

    pub fn proof(&self) -> Option<Proof> {
        match (self.win, self.loss) {
            (Finding::WinsIn(plies), _) => Some(Proof::Win { plies: plies.into() }),
            (_, Finding::WinsIn(plies)) => Some(Proof::Loss { plies: plies.into() }),
            (Finding::Never, Finding::Never) => Some(Proof::Draw),
            _ => None,
        }
    }

    pub fn cannot_win(&self) -> bool {
        self.win == Finding::Never || self.loss.plies().is_some()
    }

    pub fn cannot_lose(&self) -> bool {
        self.loss == Finding::Never || self.win.plies().is_some()
    }

    /// The mover's prospects, from -1 to 1.
    pub fn value(&self) -> f64 {
        let estimate = f64::from(self.estimate);
        let guess = UNPROVED_LIMIT * estimate / (estimate.abs() + HALF_WON);
        match self.proof() {
            Some(Proof::Win { .. }) => 1.0,
            Some(Proof::Loss { .. }) => -1.0,
            Some(Proof::Draw) => 0.0,
            None if self.cannot_win() => guess.min(-HAIR),
            None if self.cannot_lose() => guess.max(HAIR),
            None => guess,
        }
    }

    pub fn evaluation(&self) -> Evaluation {
        self.proof().map_or_else(|| Evaluation::of_prospects(self.value()), Evaluation::Proved)
    }

    /// Higher is better: by value, then the quickest win or the slowest loss.
    pub fn merit(&self) -> (f64, i32) {
        let plies = |finding: Finding| finding.plies().map_or(0, i32::from);
        (self.value(), plies(self.loss) - plies(self.win))
    }
}
