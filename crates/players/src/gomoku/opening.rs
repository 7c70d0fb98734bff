//! Swap2: laying out an even opening, and choosing a colour.

use super::{
    balance,
    board::{Board, Cell},
    search::{Limits, Searcher, score},
};
use crate::{Advice, Evaluation, Ranked};
use rules::{
    Chance, Point,
    gomoku::{Choice, Move},
    stones::Stone,
};

/// What it is worth to leave an opening that the opponent chose, and may know by heart, for an even one
/// that it does not. A colour that leads by less is not taken.
const FRESH_START: f64 = 0.08;

/// The next of `left` stones to lay. The opponent will choose a colour, so the last one evens the game.
pub fn next_stone(
    searcher: &mut Searcher,
    board: &Board,
    left: u8,
    limits: &Limits,
    chance: &mut Chance,
) -> Option<Cell> {
    match (left, board.stone_count()) {
        (..=1, _) => return balance::stone(searcher, board, board.legal(), 0, limits).map(|found| found.cell),
        (2, 2..) => return balance::pair(searcher, board, board.legal(), 0, limits).map(|[first, _]| first),
        _ => {}
    }
    let is_off_centre = |cell: &Cell| (2..=4).contains(&cell.point().distance(Point::centre(board.size())));
    match board.stone_count() {
        0 => chance.pick(board.legal().into_iter().filter(is_off_centre)),
        _ => chance.pick(board.sensible_moves().into_iter()),
    }
}

/// What a choice is worth, given White's prospects.
pub fn worth(choice: Choice, for_white: f64) -> f64 {
    match choice {
        Choice::White => for_white,
        Choice::Black => -for_white,
        Choice::AddTwo => FRESH_START,
        Choice::OfferTen => 0.0,
    }
}

pub fn rank_choices(searcher: &mut Searcher, board: &Board, choices: &[Choice], limits: &Limits) -> Advice<Move> {
    let found = searcher.search(board, limits);
    let for_mover = found.map_or(0.0, |found| score::prospects(found.score));
    let for_white = if board.mover() == Stone::O { for_mover } else { -for_mover };
    let rank = |&choice: &Choice| Ranked::new(Move::Choose(choice), Evaluation::of_prospects(worth(choice, for_white)));
    let mut moves: Vec<_> = choices.iter().map(rank).collect();
    moves.sort_by(|one, other| other.evaluation.value().total_cmp(&one.evaluation.value()));
    Advice { moves, nodes: found.map_or(0, |found| found.nodes), ..Advice::default() }
}
