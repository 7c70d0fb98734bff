//! Wins that have been proved, kept so that they can be shown and played out.

use std::collections::HashMap;

use super::fours::{Fours, Scope};
use crate::{
    Allowance, Meter,
    gomoku::board::{Board, Cell, CellSet},
};

/// One position of a proof.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// The winner's move, or the longest defence. Without one, a chain of fours ends the game.
    pub next: Option<Cell>,
    /// To the five, at most. The mover wins if they are odd.
    pub plies: u8,
}

#[derive(Default)]
pub struct Proofs(HashMap<u64, Step>);

impl Proofs {
    /// Keeps a step, unless one as short is known.
    pub(super) fn improve(&mut self, key: u64, step: Step) -> bool {
        let is_better = self.0.get(&key).is_none_or(|known| step.plies < known.plies);
        self.0.extend(is_better.then_some((key, step)));
        is_better
    }

    /// The plies within which the game is proved to end. The mover wins if they are odd.
    pub fn plies(&self, board: &Board) -> Option<u8> {
        self.0.get(&board.key()).map(|step| step.plies)
    }

    /// The one of `moves` that is proved to win soonest, and the plies to the five.
    pub fn first_move(&self, board: &Board, moves: CellSet) -> Option<(Cell, u8)> {
        let plies = self.plies(board).filter(|plies| plies % 2 == 1)?;
        let own = self.line(board)?.first().filter(|&&cell| moves.contains(cell)).map(|&cell| (cell, plies));
        let lost_after =
            |cell| Some((cell, 1 + self.0.get(&board.key_after(cell)).filter(|step| step.plies % 2 == 0)?.plies));
        own.into_iter().chain(moves.into_iter().filter_map(lost_after)).min_by_key(|&(_, plies)| plies)
    }

    /// The moves up to the five, if the position is part of a proof.
    pub fn line(&self, board: &Board) -> Option<Vec<Cell>> {
        let (mut step, mut board, mut line) = (*self.0.get(&board.key())?, board.clone(), Vec::new());
        while let Some(cell) = step.next {
            board.play(cell);
            line.push(cell);
            step = *self.0.get(&board.key())?;
        }
        if step.plies % 2 == 0 {
            // No move of the loser touches the threat.
            let futile = board.sensible_moves().first()?;
            board.play(futile);
            line.push(futile);
        }
        let (mut fours, meter) = (Fours::default(), &mut Meter::new(Allowance::nodes(Allowance::ENDLESS)));
        let find = |leaps| fours.find(&mut board, meter, Scope { plies: step.plies, leaps }, u64::MAX);
        line.extend(Scope::LEAPS.into_iter().find_map(find)?.line(&board));
        Some(line)
    }
}
