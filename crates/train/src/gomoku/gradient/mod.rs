//! The network in floating point, forward and backward.

mod backward;
mod forward;
#[cfg(test)]
mod tests;

use std::ops::AddAssign;

use super::{
    row::Row,
    samples::{Sample, SamplePoint},
    weights::Weights,
};
use players::gomoku::network::{
    grid::PLACES,
    weights::{LINES, Part},
};

/// The weight of the move's loss against the value's.
const POLICY_WEIGHT: f32 = 0.2;

/// Sums of cross-entropies, and the counts to divide them by. The value's is less the target's own entropy.
#[derive(Clone, Copy, Default)]
pub struct Losses {
    value: f64,
    policy: f64,
    positions: u64,
    moves: u64,
}

impl Losses {
    /// What the gradient is the slope of.
    #[cfg(test)]
    pub fn total(&self) -> f64 {
        self.value + f64::from(POLICY_WEIGHT) * self.policy
    }
}

impl AddAssign for Losses {
    fn add_assign(&mut self, other: Self) {
        (self.value, self.policy) = (self.value + other.value, self.policy + other.policy);
        (self.positions, self.moves) = (self.positions + other.positions, self.moves + other.moves);
    }
}

impl std::fmt::Display for Losses {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (value, policy) = (self.value / self.positions as f64, self.policy / self.moves as f64);
        write!(out, "value loss {value:.4}, move loss {policy:.4} over {} positions", self.positions)
    }
}

/// Adds up the gradient of the loss over samples.
pub struct Pass {
    pub gradient: Weights,
    pub losses: Losses,
    /// For each side of the weights: its samples, and the total of each of the hidden layer's two inputs.
    pub inputs: [(usize, [Row; 2]); 2],
    /// Where the rows of the sample's mover begin, and its opponent's.
    starts: [usize; 2],
    /// By place: the points' numbers and their errors, and the calls of the hot points and the moves' errors.
    numbers: Vec<Row>,
    errors: Vec<Row>,
    calls: Vec<f32>,
    move_errors: Vec<f32>,
    /// For each hot point, its numbers and the sum of its neighbours on each line.
    hot: Vec<(Row, [Row; 4])>,
    ratings: Vec<f32>,
}

/// The layers after the sums.
struct Head {
    inputs: [Row; 2],
    hidden: Row,
    deep: Row,
    value: f32,
    queries: [Row; 2],
}

impl Pass {
    pub fn new(weights: &Weights) -> Self {
        let (numbers, calls) = (vec![Row::default(); PLACES], vec![0.0; PLACES]);
        Self {
            gradient: weights.blank(),
            losses: Losses::default(),
            inputs: Default::default(),
            starts: [0; 2],
            errors: numbers.clone(),
            move_errors: calls.clone(),
            numbers,
            calls,
            hot: Vec::new(),
            ratings: Vec::new(),
        }
    }

    pub fn learn(&mut self, weights: &Weights, sample: &Sample) {
        let (head, side) = (self.forward(weights, sample), weights.side(sample.mover));
        let weights = &weights.0[self.starts[0]..];
        let value_error = self.value_error(head.value, sample.target);
        self.rate(weights, sample, &head.queries);
        let query_errors = self.query_errors(sample);
        let sum_errors = self.correct_head(weights, sample.role, &head, value_error, query_errors);
        self.correct_hot(weights, sample, sum_errors[1], head.queries[1]);
        self.correct_points(sample, sum_errors[0], head.queries[0]);
        let (samples, inputs) = self.inputs[side];
        self.inputs[side] = (samples + 1, [0, 1].map(|at| inputs[at] + head.inputs[at]));
    }
}

/// A part's rows for the mover's and the opponent's pattern on one line.
#[inline(always)]
fn rows(part: Part, point: &SamplePoint, direction: usize) -> [usize; 2] {
    let [own, other] = point.lines[direction];
    [part.row(own.into()), part.row(LINES + usize::from(other))]
}

#[inline(always)]
fn line(weights: &[Row], part: Part, point: &SamplePoint, direction: usize) -> Row {
    let [own, other] = rows(part, point, direction);
    weights[own] + weights[other]
}
