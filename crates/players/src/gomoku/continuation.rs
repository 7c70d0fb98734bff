//! The moves that follow a search's best one.

use super::{
    board::{Board, Cell, Power, Urgency},
    search::{Finding, Limits, Searcher, score},
};
use crate::{Allowance, Proof, Stop};

/// The most of an unproved line that is shown.
const LONGEST_GUESS: usize = 10;
/// Where the hash table has forgotten a line sooner than this, short searches carry it on.
const SHORTEST_GUESS: usize = 4;
const NODES_A_GUESS: u64 = 300;
/// What a step of a proved line may cost, try by try. Most of the proof is remembered already.
const NODES_A_STEP: [u64; 4] = [5_000, 40_000, 300_000, 2_000_000];

/// The line from `first` on, as far as the book and the hash table hold it.
pub fn remembered(searcher: &Searcher, board: &Board, first: Cell) -> Vec<Cell> {
    follow(board, first, |board, length| searcher.expected_move(board).filter(|_| length < LONGEST_GUESS))
}

/// The line from a search's move on. A proved one runs to the five, unless `stop` forbids the work.
pub fn line(searcher: &mut Searcher, board: &Board, found: Finding, stop: &Stop) -> Vec<Cell> {
    let (winner, plies) = match score::proof(found.score) {
        Some(Proof::Win { plies }) => (board.mover(), plies),
        Some(Proof::Loss { plies }) => (board.mover().other(), plies),
        _ => {
            return follow(board, found.cell, |board, length| match searcher.expected_move(board) {
                None if length < SHORTEST_GUESS => Some(searcher.search(board, &step(NODES_A_GUESS, stop))?.cell),
                remembered => remembered.filter(|_| length < LONGEST_GUESS),
            });
        }
    };
    follow(board, found.cell, |board, length| {
        let left = usize::from(plies).saturating_sub(length);
        match searcher.proofs().plies(board) {
            Some(proved) if usize::from(proved) <= left => searcher.proofs().line(board)?.first().copied(),
            _ if board.mover() == winner => winning_move(searcher, board, left, stop),
            _ => Some(searcher.search(board, &step(NODES_A_STEP[0], stop).unpolished())?.cell),
        }
    })
}

/// Whether the last move of a line makes five.
pub fn ends_in_five(board: &Board, line: &[Cell]) -> bool {
    let (Some((&last, earlier)), mut board) = (line.split_last(), board.clone()) else { return false };
    earlier.iter().for_each(|&cell| board.play(cell));
    board.power(last, board.mover()) == Power::Five
}

/// Plays on from `first`, and asks `next` wherever there is a choice, with the line's length so far.
fn follow(board: &Board, first: Cell, mut next: impl FnMut(&Board, usize) -> Option<Cell>) -> Vec<Cell> {
    let (mut board, mut line, mut coming) = (board.clone(), Vec::new(), Some(first));
    while let Some(cell) = coming {
        line.push(cell);
        if board.power(cell, board.mover()) == Power::Five {
            break;
        }
        board.play(cell);
        coming = match board.urgency() {
            Urgency::Block(cell) => Some(cell),
            Urgency::Wins { .. } | Urgency::Loses { .. } => board.sensible_moves().first(),
            Urgency::EitherBlock(_) | Urgency::Free => next(&board, line.len()),
        };
    }
    line
}

/// A move that is proved to win, within `plies` if such a one is at hand.
fn winning_move(searcher: &mut Searcher, board: &Board, plies: usize, stop: &Stop) -> Option<Cell> {
    let known = searcher.remembered_win(board);
    if let Some((cell, _)) = known.filter(|&(_, score)| score >= score::win_in(plies)) {
        return Some(cell);
    }
    // The first try is too short to need stopping.
    let stops = std::iter::once(Stop::default()).chain(std::iter::repeat(stop.clone()));
    for (nodes, stop) in NODES_A_STEP.into_iter().zip(stops) {
        let found = searcher.search(board, &step(nodes, &stop)).map(|found| (found.cell, found.score));
        let wins = known.into_iter().chain(found).filter(|&(_, score)| score::is_win(score));
        if let Some((cell, _)) = wins.max_by_key(|&(_, score)| score) {
            return Some(cell);
        }
    }
    None
}

fn step(nodes: u64, stop: &Stop) -> Limits {
    Allowance { stop: stop.clone(), ..Allowance::nodes(nodes) }.into()
}
