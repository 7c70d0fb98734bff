//! The learned evaluation and move ordering.
//!
//! An empty point is described by the clipped sum of the embeddings of its eight line patterns.
//! The sum over all points, which a move changes only along its lines, feeds one hidden layer.
//! That gives the position's value, and a query that rates each point as a move.

mod evaluator;
mod lanes;
mod rated;
#[cfg(test)]
mod tests;
pub mod weights;

use std::{
    array,
    f32::consts::LOG2_E,
    sync::{Arc, LazyLock},
};

pub use evaluator::Evaluator;
use lanes::{Lanes, Processor, Vector};
pub use rated::Rated;
use weights::{EMBEDDINGS, Head, WIDTH, Weights, embedding_row, offset_class};

use super::board::{CELLS, Cell, Pattern, Spot};
use crate::rules::{Point, stones::Stone};

/// The fixed-point value of 1 in an embedding.
const ONE: f32 = 256.0;
/// The difference in rating between a move and one that is half as likely to be best.
pub const BIT: i32 = 64;
const RATING_PER_LOGIT: f32 = BIT as f32 * LOG2_E;
/// The point that the tables of nearness are drawn around.
const ORIGIN: Point = Point::new(8, 8);

pub struct Network {
    embeddings: Box<[Vector]>,
    /// What a move gains by its place against the last move, and the one before, if that is at `ORIGIN`.
    nearness: [[i16; CELLS]; 2],
    head: Head,
    processor: Processor,
}

impl Network {
    pub fn embedded() -> Arc<Self> {
        static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| Arc::new(Network::new(&Weights::embedded())));
        Arc::clone(&NETWORK)
    }

    pub fn new(weights: &Weights) -> Self {
        let fixed = |row: &[f32; WIDTH]| Vector(row.map(|weight| (weight * ONE).round() as i16));
        let class = |at| offset_class(Cell::from_index(at), Some(ORIGIN.into()));
        Self {
            embeddings: weights.embeddings.iter().map(fixed).collect(),
            nearness: weights
                .head
                .offsets
                .map(|gains| array::from_fn(|at| (gains[class(at)] * RATING_PER_LOGIT) as i16)),
            head: weights.head.clone(),
            processor: Processor::available().last().unwrap_or(Processor::Portable),
        }
    }

    /// The gain of `cell` for its place against the move `ago` plies before the last one. An
    /// offset that wraps around the table is far either way.
    #[inline(always)]
    fn nearness(&self, cell: Cell, recent: Option<Cell>, ago: usize) -> i32 {
        let shifted = |recent: Cell| (CELLS + Cell::from(ORIGIN).index() + cell.index() - recent.index()) % CELLS;
        self.nearness[ago][recent.map_or(0, shifted)].into()
    }
}

/// The embeddings, as one side to move sees them.
#[derive(Clone, Copy)]
struct View<'a, L> {
    rows: &'a [Vector],
    lanes: L,
    mover: Stone,
}

impl<'a, L: Lanes> View<'a, L> {
    #[inline(always)]
    fn new(network: &'a Network, lanes: L, mover: Stone) -> Self {
        Self { rows: &network.embeddings[..EMBEDDINGS], lanes, mover }
    }

    /// The embedding of one line's patterns, the mover's and the opponent's.
    #[inline(always)]
    fn line(self, own: Pattern, other: Pattern, direction: usize) -> Vector {
        let rows = [embedding_row(own.feature(), false, direction), embedding_row(other.feature(), true, direction)];
        self.lanes.plus(self.rows[rows[0]], self.rows[rows[1]])
    }

    #[inline(always)]
    fn line_of(self, spot: &Spot, direction: usize) -> Vector {
        self.line(spot.pattern(self.mover, direction), spot.pattern(self.mover.other(), direction), direction)
    }

    /// A point's numbers before they are clipped.
    #[inline(always)]
    fn raw(self, spot: &Spot) -> Vector {
        let straight = self.lanes.plus(self.line_of(spot, 0), self.line_of(spot, 1));
        self.lanes.plus(straight, self.lanes.plus(self.line_of(spot, 2), self.line_of(spot, 3)))
    }

    /// What a point adds to the sum. Bare points add nothing, so the board's size does not matter.
    #[inline(always)]
    fn share(self, spot: &Spot) -> Vector {
        if spot.is_bare() { Vector([0; WIDTH]) } else { self.lanes.clipped(self.raw(spot)) }
    }
}
