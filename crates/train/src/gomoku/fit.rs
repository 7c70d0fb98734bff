//! Fits the network to games, by Adam with weight decay.

use std::{array, mem};

use rayon::prelude::*;

use super::{
    gradient::{Losses, Pass},
    kinship::Kinship,
    record::Record,
    row::Row,
    samples::{Sample, samples},
    weights::{PARTS, Weights},
};
use players::gomoku::network::weights::{HIDDEN, HIDDEN_BIAS, WIDTH};
use rules::Chance;

const BATCH: usize = 1_024;
/// A batch is shared out in so many parts, whatever the number of cores, so that sums keep their order.
const SHARES: usize = 4;
/// The positions of so many games and sidelines are shuffled together.
const RECORDS_AT_ONCE: usize = 8_000;
const DECAY: f32 = 0.005;
const MOMENTUM: f32 = 0.9;
const SCALE_MEMORY: f32 = 0.998;
/// Keeps unused weights and their moments clear of subnormal numbers, which are slow.
const TRICKLE: f32 = 1e-12;
const LEAST_SQUARE: f32 = 1e-6;

pub struct Fitter {
    pub weights: Weights,
    passes: [Pass; SHARES],
    mean: Weights,
    square: Weights,
    steps: i32,
    kinship: Kinship,
    /// How strongly like patterns are drawn together, against the learning rate.
    pull: f32,
}

fn shuffle<T>(items: &mut [T], chance: &mut Chance) {
    (1..items.len()).for_each(|at| items.swap(at, chance.below(at + 1)));
}

/// The losses on games, without learning from them.
pub fn test(weights: &Weights, records: &[Record]) -> Losses {
    let mut pass = Pass::default();
    records.iter().flat_map(samples).for_each(|sample| pass.learn(weights, &sample));
    pass.losses
}

impl Fitter {
    pub fn new(weights: Weights, pull: f32) -> Self {
        let (mean, square) = (Weights::zero(), Weights::zero());
        Self { weights, passes: Default::default(), mean, square, steps: 0, kinship: Kinship::new(), pull }
    }

    /// Goes through the games once, at a rate that moves evenly from the first of `rates` to the second.
    pub fn epoch(&mut self, mut records: Vec<&Record>, rates: [f32; 2], chance: &mut Chance) -> Losses {
        shuffle(&mut records, chance);
        let mut done = 0.0;
        for games in records.chunks(RECORDS_AT_ONCE) {
            let mut positions: Vec<Sample> = games.par_iter().copied().flat_map_iter(samples).collect();
            shuffle(&mut positions, chance);
            for batch in positions.chunks_exact(BATCH) {
                let shares = self.passes.par_iter_mut().zip(batch.par_chunks(BATCH / SHARES));
                shares.for_each(|(pass, share)| share.iter().for_each(|sample| pass.learn(&self.weights, sample)));
                self.step(rates[0] + (rates[1] - rates[0]) * done);
                done += (BATCH as f32 / positions.len() as f32) * (games.len() as f32 / records.len() as f32);
            }
        }
        let mut losses = Losses::default();
        self.passes.iter_mut().for_each(|pass| losses += mem::take(&mut pass.losses));
        losses
    }

    /// The sums over the points are far from zero, so that any step of their weights would mostly shift
    /// the hidden layer. They step as if the sums were centred, and the biases make up for it.
    fn step(&mut self, rate: f32) {
        self.steps = self.steps.saturating_add(1);
        let pace = rate * (1.0 - SCALE_MEMORY.powi(self.steps)).sqrt() / (1.0 - MOMENTUM.powi(self.steps));
        let inputs: [Row; 2] = array::from_fn(|at| self.collect(|pass| &mut pass.inputs[at]) * (1.0 / BATCH as f32));
        let centre = |row: usize| inputs[(row - HIDDEN.row(0)) / WIDTH].numbers()[(row - HIDDEN.row(0)) % WIDTH];
        let biases = self.passes.iter().flat_map(|pass| &pass.gradient.0[HIDDEN_BIAS.range()]);
        let (hidden_error, mut shift) = (biases.fold(Row::default(), |sum, &row| sum + row), Row::default());
        for (part, _, largest) in PARTS {
            for row in part.range() {
                let mut slope = self.collect(|pass| &mut pass.gradient.0[row]) + Row::of(TRICKLE);
                if HIDDEN.range().contains(&row) {
                    slope = slope - hidden_error * centre(row);
                }
                let (mean, square, old) = (&mut self.mean.0[row], &mut self.square.0[row], self.weights.0[row]);
                *mean += (slope - *mean) * (1.0 - MOMENTUM);
                *square += (slope * slope - *square) * (1.0 - SCALE_MEMORY);
                let change = mean.over_root_of(*square + Row::of(LEAST_SQUARE)) * pace + old * (rate * DECAY);
                self.weights.0[row] = (old - change).clamped(-largest, largest);
                if HIDDEN.range().contains(&row) {
                    shift += (old - self.weights.0[row]) * centre(row);
                }
            }
        }
        self.weights.0[HIDDEN_BIAS.range()].iter_mut().for_each(|bias| *bias += shift);
        self.kinship.pull(&mut self.weights, rate * self.pull);
    }

    /// Takes the sum of one row over the passes, and leaves zeros.
    #[inline(always)]
    fn collect(&mut self, row: impl Fn(&mut Pass) -> &mut Row) -> Row {
        self.passes.iter_mut().fold(Row::default(), |sum, pass| sum + mem::take(row(pass)))
    }
}
