//! Which moves have lately refuted positions.

use super::tuning::{PLY, Tuning};
use crate::gomoku::{
    board::{Board, CELLS, Cell},
    network::Rated,
};

const LIMIT: i32 = 4096;

#[derive(Clone)]
pub struct History {
    /// For each side, how good each point has been.
    merits: [[i16; CELLS]; 2],
    /// What both sides' merits add to each side's ratings.
    gains: [[i16; CELLS]; 2],
    /// For each side, its last refutation of each of the opponent's moves.
    counters: [[Option<Cell>; CELLS]; 2],
    tuning: Tuning,
}

impl History {
    pub fn new(&tuning: &Tuning) -> Self {
        Self { merits: [[0; CELLS]; 2], gains: [[0; CELLS]; 2], counters: [[None; CELLS]; 2], tuning }
    }

    /// What it is worth to refute a position at `depth`.
    pub fn bonus(depth: i32) -> i32 {
        depth + PLY / 2
    }

    /// Raises the mover's merit of a point, or with a negative `bonus` lowers it.
    pub fn learn(&mut self, board: &Board, cell: Cell, bonus: i32) {
        let merit = &mut self.merits[board.mover() as usize][cell.index()];
        let bonus = bonus.clamp(-LIMIT / 4, LIMIT / 4);
        *merit += (bonus - i32::from(*merit) * bonus.abs() / LIMIT) as i16;
        let merits = [0, 1].map(|side| i32::from(self.merits[side][cell.index()]));
        for (side, gains) in self.gains.iter_mut().enumerate() {
            let gain = merits[side] * self.tuning.history_gain + merits[1 - side] * self.tuning.rival_gain;
            gains[cell.index()] = (gain / LIMIT) as i16;
        }
    }

    pub fn learn_counter(&mut self, board: &Board, cell: Cell) {
        if let Some(last) = board.recent(0) {
            self.counters[board.mover() as usize][last.index()] = Some(cell);
        }
    }

    /// Adds to the rating of each of the mover's moves what its history is worth.
    pub fn raise(&mut self, board: &Board, moves: &mut [Rated]) {
        let (side, bonus) = (board.mover() as usize, self.tuning.counter_gain as i16);
        let (gains, counter) =
            (&mut self.gains[side], board.recent(0).and_then(|last| self.counters[side][last.index()]));
        // Lent for the loop, which then needs no comparison.
        counter.inspect(|cell| gains[cell.index()] += bonus);
        moves.iter_mut().for_each(|rated| *rated = rated.raised(gains[rated.cell().index()].into()));
        counter.inspect(|cell| gains[cell.index()] -= bonus);
    }
}
