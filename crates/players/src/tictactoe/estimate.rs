//! A narrow alpha-beta search that guesses at the moves which the solver cannot settle.

use super::board::{Board, Stones, several};
use crate::Meter;

/// Above the worth of any position that is still open.
pub const WON: i32 = 10_000_000;
/// How many moves are tried where nothing is threatened.
const WIDTH: usize = 8;

pub struct Estimator<'a> {
    pub board: &'a Board,
    pub meter: &'a mut Meter,
}

impl Estimator<'_> {
    /// The position's worth to the side to move, `depth` plies on.
    pub fn worth(&mut self, stones: Stones, depth: u8) -> i32 {
        self.search(stones, depth, -WON, WON)
    }

    fn search(&mut self, stones: Stones, depth: u8, mut floor: i32, ceiling: i32) -> i32 {
        let paid = self.meter.pay(1);
        let survey = self.board.survey(stones);
        let must_block = survey.waiter.wins != 0;
        if survey.mover.wins != 0 || self.board.can_fork(stones, &survey) {
            return WON;
        }
        if several(survey.waiter.wins) {
            return -WON;
        }
        let empty = self.board.empty(stones);
        if !paid || empty == 0 || (depth == 0 && !must_block) {
            return survey.mover.worth - survey.waiter.worth;
        }
        let answers = self.board.answers(stones, &survey);
        let width = if answers.is_some() { usize::MAX } else { WIDTH };
        let mut best = -WON;
        for cell in self.board.ordered(stones, answers.unwrap_or(empty)).into_iter().take(width) {
            best = best.max(-self.search(stones.after(cell), depth.saturating_sub(1), -ceiling, -floor));
            floor = floor.max(best);
            if floor >= ceiling {
                break;
            }
        }
        best
    }
}
