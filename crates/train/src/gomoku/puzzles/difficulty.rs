//! A puzzle's rating: an estimate from how long, how quiet and how unexpected its solution is.

use players::gomoku::{
    board::{Board, Cell},
    network::{BIT, Evaluator, Network},
    puzzles::Task,
};

const BASE: i32 = 400;
const PER_MOVE: i32 = 100;
const PER_MOVE_THAT_IS_NO_FOUR: i32 = 100;
/// For each halving of the chance that the network gives to a move of the solution.
const PER_BIT: i32 = 40;
const MOST_BITS: i32 = 6;
const HIGHEST: i32 = 2_600;

pub fn rating(board: &Board, task: Task, solution: &[Cell]) -> u16 {
    let (mut board, solver) = (board.clone(), board.mover());
    let mut rating = BASE + PER_MOVE * task.moves().map_or(solution.len().div_ceil(2) as i32, i32::from);
    // The five, and the futile block before it, take no finding.
    for &cell in &solution[..solution.len().saturating_sub(2).max(1)] {
        if board.mover() == solver {
            rating += PER_MOVE_THAT_IS_NO_FOUR * i32::from(!board.power(cell, solver).is_four());
            rating += PER_BIT * surprise(&board, cell).min(MOST_BITS * BIT) / BIT;
        }
        board.play(cell);
    }
    (rating.min(HIGHEST) / 10 * 10) as u16
}

fn surprise(board: &Board, cell: Cell) -> i32 {
    let (network, mut rated) = (Network::embedded(), Vec::new());
    let mut choices = board.sensible_moves();
    choices.insert(cell);
    Evaluator::new(&network, board).rate(board, &choices, &mut rated);
    let own = rated.iter().find(|rated| rated.cell() == cell);
    rated.iter().max().zip(own).map_or(0, |(best, own)| best.rating() - own.rating())
}
