//! What each slide costs a person: the share of the board's value that it gives up, against the best one.
//!
//! The chance of the goal is no measure of that, for the computer would still get there from nearly any board.

use rules::{
    Direction,
    twenty48::{Board, Tile},
};

use super::{
    coach::{is_cornered, keeps_corner},
    model::{Model, ROOMY_CELLS},
    ranking::Candidate,
};

/// What a slide that keeps the largest tile in a corner may lack in value and still be preferred. The computer does
/// well without a corner, but the lessons teach it, since a person does not.
const CORNER_WORTH: f64 = 0.005;
/// The same for not leaving the corner, on a roomy board with no tile above [`EARLY_TILE`]. Values this early say more
/// about the computer's own formation than about the board.
const EARLY_CORNER_WORTH: f64 = 0.02;
const EARLY_TILE: Tile = Tile::of_rank(8);
/// Mirror images differ by no more than this, from rounding.
const ROUNDING: f64 = 1e-6;

/// Each slide with its cost, from 0 to 1, the least first. Hints and reviews both go by this.
pub fn of<M: Model>(model: &M, board: &Board, candidates: &[Candidate<M::Board>]) -> Vec<(Direction, f64)> {
    let is_early = board.shape().cells() >= ROOMY_CELLS && board.best_tile() <= EARLY_TILE;
    let corner_worth = if is_early && is_cornered(board) { EARLY_CORNER_WORTH } else { CORNER_WORTH };
    let worth = |candidate: &Candidate<M::Board>| {
        let lack = if keeps_corner(board, candidate.direction) { 0.0 } else { corner_worth };
        model.worth(candidate.value) * (1.0 - lack)
    };
    let most = candidates.iter().map(worth).fold(0.0, f64::max);
    let cost = |candidate| Some(1.0 - worth(candidate) / most).filter(|&cost| cost > ROUNDING).unwrap_or(0.0);
    let mut costs: Vec<_> = candidates.iter().map(|candidate| (candidate.direction, cost(candidate))).collect();
    costs.sort_by(|one, other| one.1.total_cmp(&other.1));
    costs
}
