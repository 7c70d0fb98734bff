//! Fits the network to games, by Adam with weight decay.

use multiversion::multiversion;

use super::{
    gradient::{self, Losses},
    kinship::Kinship,
    record::Record,
    samples::{Sample, samples},
};
use crate::{players::gomoku::network::weights::Weights, rules::Chance};

const BATCH: usize = 256;
/// The positions of so many games are shuffled together.
const GAMES_AT_ONCE: usize = 400;
const DECAY: f32 = 0.01;
const MOMENTUM: f32 = 0.9;
const SCALE_MEMORY: f32 = 0.998;
/// Keeps a sum of eight embeddings far inside 16 bits.
const LARGEST_WEIGHT: f32 = 8.0;

pub struct Fitter {
    pub weights: Weights,
    gradient: Weights,
    mean: Weights,
    square: Weights,
    steps: i32,
    kinship: Kinship,
    /// How strongly like patterns are drawn together, against the learning rate.
    pull: f32,
}

pub fn random_weights(chance: &mut Chance) -> Weights {
    let mut weights = Weights::zero();
    for (part, spread) in weights.parts().into_iter().zip([0.05, 0.2, 0.1, 0.1, 0.05, 0.1, 0.0]) {
        part.fill_with(|| (chance.below(2001) as f32 / 1000.0 - 1.0) * spread);
    }
    weights
}

fn shuffle<T>(items: &mut [T], chance: &mut Chance) {
    (1..items.len()).for_each(|at| items.swap(at, chance.below(at + 1)));
}

/// The losses on games, without learning from them.
pub fn test(weights: &Weights, records: &[Record]) -> Losses {
    let (mut unused, mut losses) = (Weights::zero(), Losses::default());
    records.iter().for_each(|record| gradient::accumulate(weights, &samples(record), &mut unused, &mut losses));
    losses
}

impl Fitter {
    pub fn new(weights: Weights, pull: f32) -> Self {
        let [gradient, mean, square] = [(); 3].map(|()| Weights::zero());
        Self { weights, gradient, mean, square, steps: 0, kinship: Kinship::new(), pull }
    }

    /// Goes through the games once, at a rate that moves evenly from the first of `rates` to the second.
    pub fn epoch(&mut self, mut records: Vec<&Record>, rates: [f32; 2], chance: &mut Chance) -> Losses {
        let mut losses = Losses::default();
        shuffle(&mut records, chance);
        for (at, games) in records.chunks(GAMES_AT_ONCE).enumerate() {
            let rate = rates[0] + (rates[1] - rates[0]) * (at * GAMES_AT_ONCE) as f32 / records.len() as f32;
            let mut positions: Vec<Sample> = games.iter().copied().flat_map(samples).collect();
            shuffle(&mut positions, chance);
            for batch in positions.chunks_exact(BATCH) {
                gradient::accumulate(&self.weights, batch, &mut self.gradient, &mut losses);
                self.step(rate);
            }
        }
        losses
    }

    fn step(&mut self, rate: f32) {
        self.steps = self.steps.saturating_add(1);
        let pace = rate * (1.0 - SCALE_MEMORY.powi(self.steps)).sqrt() / (1.0 - MOMENTUM.powi(self.steps));
        let moments = self.mean.parts().into_iter().zip(self.square.parts());
        let parts = self.weights.parts().into_iter().zip(self.gradient.parts());
        for ((weights, gradient), (mean, square)) in parts.zip(moments) {
            adam(weights, gradient, mean, square, pace, 1.0 - rate * DECAY);
        }
        self.kinship.pull(&mut self.weights.embeddings, rate * self.pull);
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
fn adam(weights: &mut [f32], gradient: &mut [f32], mean: &mut [f32], square: &mut [f32], pace: f32, kept: f32) {
    // Keeps unused weights and their moments clear of subnormal numbers, which are slow.
    const TRICKLE: f32 = 1e-12;
    for ((weight, gradient), (mean, square)) in weights.iter_mut().zip(gradient).zip(mean.iter_mut().zip(square)) {
        let slope = std::mem::take(gradient) + TRICKLE;
        *mean += (1.0 - MOMENTUM) * (slope - *mean);
        *square += (1.0 - SCALE_MEMORY) * (slope * slope - *square);
        *weight = (*weight * kept - pace * *mean / (square.sqrt() + 1e-3)).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
    }
}
