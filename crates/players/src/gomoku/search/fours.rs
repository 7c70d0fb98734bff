//! The search beyond the horizon: can the mover win by fours alone?

use super::Worker;
use crate::gomoku::board::{Cell, Power, Urgency};

/// The most fours in one chain.
const LONGEST_CHAIN: u32 = 12;
/// A four follows from the one before if it is on a line with it, within this distance.
const LINK_REACH: usize = 4;

impl Worker<'_> {
    /// The first move of a chain of fours, and the plies to its five. The mover must be free to choose.
    pub(super) fn win_by_fours(&mut self) -> Option<(Cell, usize)> {
        self.extend_chain(None, LONGEST_CHAIN)
    }

    /// Tries only the fours that make a further threat. The main search finds the rest.
    fn extend_chain(&mut self, last: Option<Cell>, fours_left: u32) -> Option<(Cell, usize)> {
        let mover = self.board.mover();
        for power in [Power::FourThree, Power::FourAndMore] {
            if !self.board.has(mover, power) {
                continue;
            }
            for cell in *self.board.holders(mover, power) {
                if last.is_none_or(|last| cell.is_in_line_with(last, LINK_REACH))
                    && !self.board.is_forbidden(cell)
                    && let Some(plies) = self.win_by_four(cell, fours_left)
                {
                    return Some((cell, plies));
                }
            }
        }
        self.spring_trap(fours_left)
    }

    /// Renju: tries White's plain fours whose block may be forbidden. That block is a point for a four itself.
    fn spring_trap(&mut self, fours_left: u32) -> Option<(Cell, usize)> {
        let mover = self.board.mover();
        if !self.board.fouls_bind(mover.other()) || !self.board.has(mover, Power::Four) {
            return None;
        }
        let (traps, reach) = (self.board.suspects(mover.other()) & self.board.fours(mover), self.tuning.trap_reach);
        let aims =
            |&four: &Cell| traps.into_iter().any(|trap| trap != four && trap.is_in_line_with(four, reach as usize));
        let mut fours = self.board.holders(mover, Power::Four).into_iter().filter(aims);
        fours.find_map(|four| Some((four, self.win_by_four(four, fours_left)?)))
    }

    fn win_by_four(&mut self, four: Cell, fours_left: u32) -> Option<usize> {
        if fours_left == 0 || self.is_halted {
            return None;
        }
        self.play(four);
        let plies = match self.board.urgency() {
            Urgency::Loses { plies } => Some(plies + 1),
            Urgency::Block(block) => self.win_against(block, four, fours_left),
            Urgency::EitherBlock([one, other]) => self
                .win_against(one, four, fours_left)
                .and_then(|plies| Some(plies.max(self.win_against(other, four, fours_left)?))),
            Urgency::Wins { .. } | Urgency::Free => None,
        };
        self.board.undo();
        plies
    }

    /// The plies to the five, from `four` on, if `block` does not save the opponent.
    fn win_against(&mut self, block: Cell, four: Cell, fours_left: u32) -> Option<usize> {
        self.play(block);
        let plies = self.win_after_block(four, fours_left - 1);
        self.board.undo();
        plies.map(|plies| plies + 2)
    }

    fn win_after_block(&mut self, last: Cell, fours_left: u32) -> Option<usize> {
        match self.board.urgency() {
            Urgency::Wins { plies } => Some(plies),
            Urgency::Block(cell) if self.board.power(cell, self.board.mover()).is_four() => {
                self.win_by_four(cell, fours_left)
            }
            Urgency::Block(_) | Urgency::EitherBlock(_) | Urgency::Loses { .. } => None,
            Urgency::Free => self.extend_chain(Some(last), fours_left).map(|(_, plies)| plies),
        }
    }
}
