//! Proves wins by fours, and by fours and threes, under every rule.

mod exact;
mod fours;
mod proofs;
mod prover;
#[cfg(test)]
mod tests;
mod tree;

pub use exact::{Breadth, Exact, Undecided};
use fours::Fours;
pub use proofs::Proofs;
pub use prover::{Claim, Growth, Prover};

use super::{
    board::{Board, Cell},
    network::Network,
};
use crate::{Allowance, Meter};
use rules::{Point, gomoku::Gomoku};

/// After a proof, the search for a shorter one may take this many times its nodes, and so many more.
const POLISH_EFFORT: u64 = 3;
const POLISH_NODES: u64 = 10_000;
/// The most that a tree may take, unless the caller has less.
pub const MOST_BYTES: usize = 96 << 20;

/// What the winner may play on the way to the five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Means {
    Fours,
    /// Fours, and any move that threatens to win by fours, such as an open three.
    Threats,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// The moves of both sides, up to the five, against the longest defence.
    Win(Vec<Point>),
    /// The search ran out of moves to try. For [`Means::Fours`], that proves that there is no such win.
    NoWin,
    /// The allowance ran out first.
    Unknown,
}

/// Whether the side to move wins by `means`.
pub fn win(position: &Gomoku, means: Means, allowance: Allowance) -> Solution {
    Board::of(position).map_or(Solution::NoWin, |board| solve(board, means, allowance))
}

/// What the opponent threatens: whether it would win by `means`, if the side to move passed.
pub fn threat(position: &Gomoku, means: Means, allowance: Allowance) -> Solution {
    let Some(mut board) = Board::of(position) else { return Solution::NoWin };
    board.pass();
    solve(board, means, allowance)
}

fn solve(mut board: Board, means: Means, allowance: Allowance) -> Solution {
    let meter = &mut Meter::new(allowance);
    let (line, is_exhausted) = match means {
        Means::Fours => {
            let chain = Fours::default().shortest(&mut board, meter);
            (chain.map(|chain| chain.line(&board)), !meter.is_spent())
        }
        Means::Threats => {
            let (network, claim, proofs) = (Network::embedded(), Claim::by(board.legal()), &mut Proofs::default());
            let growth = Prover::new(&network, &board, claim, MOST_BYTES).advance(meter, u64::MAX, proofs);
            shorten(&network, &board, claim, meter, MOST_BYTES, proofs);
            (proofs.line(&board), growth == Growth::Exhausted)
        }
    };
    match line {
        Some(line) => Solution::Win(line.into_iter().map(Cell::point).collect()),
        None if is_exhausted => Solution::NoWin,
        None => Solution::Unknown,
    }
}

/// Spends a little more on a win that is shorter than the proved one, if there is one.
pub fn shorten(network: &Network, board: &Board, claim: Claim, meter: &mut Meter, bytes: usize, proofs: &mut Proofs) {
    let until = POLISH_NODES + meter.used() * (1 + POLISH_EFFORT);
    while let Some((_, plies)) = proofs.first_move(board, claim.moves).filter(|&(_, plies)| plies > 3) {
        let mut prover = Prover::new(network, board, Claim { plies: plies - 2, ..claim }, bytes);
        if prover.advance(meter, until, proofs) != Growth::Proved {
            return;
        }
    }
}
