//! The learned evaluation and move ordering.
//!
//! An empty point is described by the clipped sum of the embeddings of its eight line patterns. A hot
//! point, where a stone would make an open three or more, gets a second description from its neighbours.
//! The sums of both kinds feed two small layers. These give the position's value, and queries that rate
//! each point as a move.

mod dense;
mod embeddings;
mod evaluator;
pub mod grid;
mod lanes;
mod points;
mod rated;
#[cfg(test)]
mod tests;
pub mod weights;

use std::{
    array,
    f32::consts::LOG2_E,
    sync::{Arc, LazyLock},
};

use dense::Dense;
use embeddings::Embeddings;
pub use evaluator::Evaluator;
use lanes::{Processor, Vector};
pub use rated::Rated;
use weights::*;

use super::board::{Board, CELLS, Cell};
use rules::Point;

/// The difference in rating between a move and one that is half as likely to be best.
pub const BIT: i32 = 64;
const RATING_PER_LOGIT: f32 = BIT as f32 * LOG2_E;
/// The point that the tables of nearness are drawn around.
const ORIGIN: Point = Point::new(8, 8);

/// A network's file: the rows of [`weights`], as little-endian numbers of 16 bits.
pub type File = [u8; ROWS * size_of::<Vector>()];

pub static EMBEDDED: &File = include_bytes!("../../../assets/gomoku-network.bin");

pub struct Network {
    embeddings: Embeddings,
    hidden: [Dense; 2],
    hidden_biases: [Vector; ROLES],
    deep: (Dense, Vector),
    value: Vector,
    queries: [(Dense, Vector); 2],
    /// What a move gains by its place against the last move, and the one before, if that is at `ORIGIN`.
    nearness: [[i16; CELLS]; 2],
    processor: Processor,
}

impl Network {
    pub fn embedded() -> Arc<Self> {
        static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| Arc::new(Network::new(EMBEDDED)));
        Arc::clone(&NETWORK)
    }

    pub fn new(file: &File) -> Self {
        let rows = file.as_chunks().0.as_chunks::<WIDTH>().0;
        let row = |part: Part, at: usize| Vector(rows[part.row(at)].map(i16::from_le_bytes));
        let dense = |part: Part, at: usize| Dense::new(&array::from_fn(|input| row(part, at * WIDTH + input)));
        let gains = row(NEARNESS, 0).0.map(|gain| (f32::from(gain) * RATING_PER_LOGIT / NEARNESS.one as f32) as i16);
        let class = |at| offset_class(Cell::from_index(at), Some(ORIGIN.into()));
        Self {
            embeddings: Embeddings::new(row),
            hidden: array::from_fn(|at| dense(HIDDEN, at)),
            hidden_biases: array::from_fn(|role| row(HIDDEN_BIAS, role)),
            deep: (dense(DEEP, 0), row(DEEP_BIAS, 0)),
            value: row(VALUE, 0),
            queries: array::from_fn(|at| (dense(QUERY, at), row(QUERY_BIAS, at))),
            nearness: array::from_fn(|ago| array::from_fn(|at| gains[ago * OFFSETS + class(at)])),
            processor: Processor::available().last().unwrap_or(Processor::Portable),
        }
    }

    /// The gain of each cell for its place against the move `ago` plies before the last one. An
    /// offset that wraps around the table is far either way, and so is every cell from no move.
    #[inline(always)]
    fn nearness(&self, board: &Board, ago: usize) -> impl Fn(Cell) -> i32 {
        let shift = |recent: Cell| CELLS + Cell::from(ORIGIN).index() - recent.index();
        let (shift, mask) = board.recent(ago).map_or((0, 0), |recent| (shift(recent), CELLS - 1));
        move |cell| self.nearness[ago][(cell.index() + shift) & mask].into()
    }
}
