//! The layers in which every output hangs on every input.

use std::array;

use super::{
    lanes::{Lanes, Sums, Vector},
    weights::{HIDDEN, WIDTH},
};

/// The weights of each pair of inputs, interleaved: for the first half of the outputs, and the second.
pub struct Dense([[Vector; 2]; WIDTH / 2]);

impl Dense {
    /// From one row for each input.
    pub fn new(rows: &[Vector; WIDTH]) -> Self {
        let weights = |pair: usize, half: usize| {
            Vector(array::from_fn(|at| rows[2 * pair + at % 2].0[half * WIDTH / 2 + at / 2]))
        };
        Self(array::from_fn(|pair| array::from_fn(|half| weights(pair, half))))
    }

    /// `start` plus the weighted sums of `input`, in the input's unit.
    #[inline(always)]
    pub fn apply(&self, lanes: impl Lanes, input: &Vector, start: Vector) -> Vector {
        let mut sums = [Sums([HIDDEN.one / 2; WIDTH / 2]); 2];
        for (weights, &pair) in self.0.iter().zip(input.0.as_chunks().0) {
            sums = [lanes.weigh(sums[0], weights[0], pair), lanes.weigh(sums[1], weights[1], pair)];
        }
        lanes.saturated(start, lanes.narrowed(sums, HIDDEN.one.ilog2()))
    }
}
