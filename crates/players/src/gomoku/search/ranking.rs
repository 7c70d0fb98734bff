//! The best moves at the root, as far as the search has got.

use std::cmp::Reverse;

use super::score::{self, Score};
use crate::gomoku::board::{Cell, CellSet};

/// A search's best move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub cell: Cell,
    pub score: Score,
    pub depth: u32,
    pub nodes: u64,
}

/// Each line is the best of the moves that the lines before it leave.
pub struct Ranking {
    pub lines: Vec<Finding>,
    pub wanted: usize,
    /// The moves that are still searched.
    moves: CellSet,
    /// Those that the solver has proved to lose.
    refuted: Vec<Finding>,
}

impl Ranking {
    pub fn new(moves: CellSet, wanted: usize) -> Self {
        Self { lines: Vec::new(), wanted, moves, refuted: Vec::new() }
    }

    /// The moves among which the line at `place` is the best.
    pub fn moves_for(&self, place: usize) -> CellSet {
        self.moves - self.lines.iter().take(place).map(|line| line.cell).collect()
    }

    /// Puts a finding at `place`. If it is of another move, the old one moves down.
    pub fn put(&mut self, place: usize, found: Finding) {
        self.lines.retain(|line| line.cell != found.cell);
        self.lines.insert(place.min(self.lines.len()), found);
        self.lines.truncate(self.wanted);
        if score::is_loss(found.score) {
            self.lines.iter_mut().skip(place).for_each(|line| line.score = line.score.min(found.score));
        }
    }

    pub fn sort(&mut self) {
        self.lines.sort_by_key(|line| Reverse(line.score));
    }

    pub fn refute(&mut self, found: Finding) {
        self.moves.toggle(found.cell);
        self.lines.retain(|line| line.cell != found.cell);
        self.refuted.push(found);
    }

    /// The moves of the lines that are neither won nor lost.
    pub fn unproved(&self) -> impl Iterator<Item = Cell> {
        self.lines.iter().filter(|line| score::proof(line.score).is_none()).map(|line| line.cell)
    }

    /// The best findings, each with the nodes of the whole search.
    pub fn best(&self, nodes: u64) -> Vec<Finding> {
        let mut best: Vec<_> = self.lines.iter().chain(&self.refuted).map(|&line| Finding { nodes, ..line }).collect();
        best.sort_by_key(|line| Reverse(line.score));
        best.truncate(self.wanted);
        best
    }
}
