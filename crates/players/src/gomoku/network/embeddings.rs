//! The rows that each line pattern has in the network. Those that are read together lie together.

use super::{
    lanes::Vector,
    weights::{CALL, GATE, HOT, LINES, POINT, Part, line_number},
};
use crate::gomoku::board::Spot;
use rules::stones::Stone;

#[derive(Clone, Copy, Debug)]
#[repr(align(128))]
pub struct Ear {
    pub hot: Vector,
    pub gate: Vector,
}

/// Ears and calls are for the mover's patterns, and then for the opponent's.
pub struct Embeddings {
    points: Box<[Vector; LINES]>,
    ears: Box<[Ear; 2 * LINES]>,
    calls: Box<[Vector; 2 * LINES]>,
}

impl Embeddings {
    pub fn new(row: impl Fn(Part, usize) -> Vector) -> Self {
        Self {
            points: boxed((0..LINES).map(|at| row(POINT, at)).collect()),
            ears: boxed((0..2 * LINES).map(|at| Ear { hot: row(HOT, at), gate: row(GATE, at) }).collect()),
            calls: boxed((0..2 * LINES).map(|at| row(CALL, at)).collect()),
        }
    }

    #[inline(always)]
    pub fn point(&self, spot: &Spot, side: Stone, direction: usize) -> Vector {
        self.points[pattern(spot, side, direction)]
    }

    #[inline(always)]
    pub fn ears(&self, spot: &Spot, mover: Stone, direction: usize) -> [&Ear; 2] {
        of_both(&self.ears, spot, mover, direction)
    }

    #[inline(always)]
    pub fn calls(&self, spot: &Spot, mover: Stone, direction: usize) -> [&Vector; 2] {
        of_both(&self.calls, spot, mover, direction)
    }
}

#[inline(always)]
fn pattern(spot: &Spot, side: Stone, direction: usize) -> usize {
    line_number(spot.pattern(side, direction).feature(), direction)
}

#[inline(always)]
fn of_both<'a, T>(rows: &'a [T; 2 * LINES], spot: &Spot, mover: Stone, direction: usize) -> [&'a T; 2] {
    [&rows[pattern(spot, mover, direction)], &rows[LINES + pattern(spot, mover.other(), direction)]]
}

/// An array too large to pass through a small stack.
pub fn boxed<T: std::fmt::Debug, const N: usize>(items: Vec<T>) -> Box<[T; N]> {
    items.try_into().expect("the length is a constant")
}
