//! The learned evaluation and move ordering.
//!
//! An empty point is described by the clipped sum of the embeddings of its eight line patterns.
//! The sum over all points, which a move changes only along its lines, feeds one hidden layer.
//! That gives the position's value, and a query that rates each point as a move.

mod evaluator;
pub mod weights;

use std::{
    array,
    f32::consts::LOG2_E,
    sync::{Arc, LazyLock},
};

pub use evaluator::{Evaluator, Rated};
use weights::{CEILING, EMBEDDINGS, Head, OFFSETS, WIDTH, Weights, embedding_row};

use super::board::{Pattern, Spot};
use crate::rules::stones::Stone;

/// The fixed-point value of 1 in an embedding.
const ONE: f32 = 256.0;
/// The difference in rating between a move and one that is half as likely to be best.
pub const BIT: i32 = 64;
const RATING_PER_LOGIT: f32 = BIT as f32 * LOG2_E;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Vector([i16; WIDTH]);

impl Vector {
    const ZERO: Self = Self([0; WIDTH]);

    #[inline(always)]
    fn plus(self, other: &Self) -> Self {
        Self(array::from_fn(|at| self.0[at].wrapping_add(other.0[at])))
    }

    #[inline(always)]
    fn minus(self, other: &Self) -> Self {
        Self(array::from_fn(|at| self.0[at].wrapping_sub(other.0[at])))
    }

    #[inline(always)]
    fn clipped(self) -> Self {
        Self(array::from_fn(|at| self.0[at].clamp(0, (CEILING * ONE) as i16)))
    }

    #[inline(always)]
    fn dot(&self, other: &Self) -> i32 {
        self.0.iter().zip(&other.0).map(|(&left, &right)| i32::from(left) * i32::from(right)).sum()
    }
}

pub struct Network {
    embeddings: Box<[Vector]>,
    offsets: [[i32; OFFSETS]; 2],
    head: Head,
}

impl Network {
    pub fn embedded() -> Arc<Self> {
        static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| {
            Arc::new(Network::new(&Weights::from_bytes(include_bytes!("../../../../assets/gomoku-network.bin"))))
        });
        Arc::clone(&NETWORK)
    }

    pub fn new(weights: &Weights) -> Self {
        let fixed = |row: &[f32; WIDTH]| Vector(row.map(|weight| (weight * ONE).round() as i16));
        Self {
            embeddings: weights.embeddings.iter().map(fixed).collect(),
            offsets: weights.head.offsets.map(|gains| gains.map(|gain| (gain * RATING_PER_LOGIT) as i32)),
            head: weights.head.clone(),
        }
    }

    /// The embedding of one line's patterns, Black's and White's, when `mover` is to move.
    #[inline(always)]
    fn line(&self, patterns: [Pattern; 2], direction: usize, mover: Stone) -> Vector {
        let rows = &self.embeddings[..EMBEDDINGS];
        let row = |side: Stone| &rows[embedding_row(patterns[side as usize].feature(), side != mover, direction)];
        row(Stone::X).plus(row(Stone::O))
    }

    #[inline(always)]
    fn line_of(&self, spot: Spot, direction: usize, mover: Stone) -> Vector {
        self.line([spot.pattern(Stone::X, direction), spot.pattern(Stone::O, direction)], direction, mover)
    }

    /// A point's numbers before they are clipped.
    #[inline(always)]
    fn raw(&self, spot: Spot, mover: Stone) -> Vector {
        let straight = self.line_of(spot, 0, mover).plus(&self.line_of(spot, 1, mover));
        straight.plus(&self.line_of(spot, 2, mover)).plus(&self.line_of(spot, 3, mover))
    }

    /// What a point adds to the sum. Bare points add nothing, so the board's size does not matter.
    #[inline(always)]
    fn share(&self, spot: Spot, mover: Stone) -> Vector {
        if spot.is_bare() { Vector::ZERO } else { self.raw(spot, mover).clipped() }
    }
}
