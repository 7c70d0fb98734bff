//! Finds the move that decided a game.

use super::Review;
use players::Verdict;
use rules::{Outcome, stones::Stone};

/// A game that ends, or breaks off, with these prospects or worse is decided.
const DECIDED: f64 = -0.7;
/// From prospects below this, a proof of the loss only confirms it.
const AS_GOOD_AS_LOST: f64 = -0.85;
/// With prospects above this, the loser was still in the game.
const IN_THE_GAME: f64 = -0.2;
/// In a game for one, a fault is blamed for the end if that came within so many moves for each cell.
const MOVES_A_CELL: usize = 3;

impl<M> Review<M> {
    pub(super) fn find_turning_point(&self) -> Option<usize> {
        if self.movers.is_empty() { self.last_straw() } else { self.losing_move() }
    }

    fn last_straw(&self) -> Option<usize> {
        self.outcome.filter(|outcome| matches!(outcome, Outcome::Stuck | Outcome::Crashed))?;
        let faults =
            self.judged().rev().take(MOVES_A_CELL * self.cells).filter(|(_, it)| it.verdict >= Verdict::Mistake);
        faults.max_by_key(|&(index, judgement)| (judgement.verdict, index)).map(|(index, _)| index)
    }

    /// In the loser's last decline: the move from which the loss is proved, or else the one that cost the most.
    fn losing_move(&self) -> Option<usize> {
        let (_, last) = self.judged().next_back()?;
        let (loser, sign) = if last.course > 0.0 { (Stone::O, -1.0) } else { (Stone::X, 1.0) };
        if sign * last.course > DECIDED || self.outcome.is_some_and(|outcome| outcome != Outcome::Won(loser.other())) {
            return None;
        }
        let mut costliest = (0.0, None);
        for (index, judgement) in self.judged().rev().filter(|&(index, _)| self.movers[index].side == loser) {
            let (after, before) = (sign * judgement.course, sign * judgement.course + judgement.loss);
            if after <= -1.0 && before > AS_GOOD_AS_LOST {
                return Some(index);
            }
            if judgement.loss > costliest.0 {
                costliest = (judgement.loss, Some(index));
            }
            if before > IN_THE_GAME {
                break;
            }
        }
        costliest.1
    }
}
