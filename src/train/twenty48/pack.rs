//! Turns a checkpoint into the weights that are shipped.

use rayon::prelude::*;

use super::{
    learner::{Learner, Learnt},
    selfplay::add_tile,
};
use crate::{
    players::twenty48::{
        bitboard::{Bitboard, SLIDER},
        network::appraise,
        outlook::{Outlook, points_due},
        tuples::WEIGHTS,
        weights::{OUTLOOK_SUM, OUTLOOKS, WEIGHT_UNIT, Weights},
    },
    rules::Chance,
};

/// A rounding step of this size leaves a weight's low byte zero.
const COARSEST_STEP: f32 = 256.0;
const FINEST_STEP: f32 = 4.0;

/// Rounds each weight more coarsely the less it was used, which is what makes the file small.
/// Those used less than `rare` get the coarsest step, and each fourfold use halves it.
pub fn rounded(learner: &Learner, rare: f32) -> Weights {
    let mut weights = Weights::zeros();
    for Learnt { index, weight, usage } in learner.learnt().filter(|learnt| (learnt.index as usize) < WEIGHTS) {
        let step = (COARSEST_STEP / (usage / rare).log(4.0).ceil().exp2()).clamp(FINEST_STEP, COARSEST_STEP);
        weights.tuples[index as usize] = ((weight / WEIGHT_UNIT / step).round() * step) as i16;
    }
    weights.scales = std::array::from_fn(|phase| learner.scale(phase));
    weights
}

/// Sums over the boards of one outlook.
#[derive(Clone, Copy, Default)]
struct Tally {
    boards: f64,
    value: f64,
    points: f64,
}

/// Plays whole games without search, and returns what the values turned out to be worth, with the mean score.
pub fn measure_outlooks(weights: &Weights, games: u64) -> ([Outlook; OUTLOOKS], f64) {
    let played: Vec<_> = (0..games).into_par_iter().map(|seed| play(weights, seed)).collect();
    // Where no game came, the outlook before it stands in.
    let mut outlook = Outlook { value: 1.0, points: 0.0 };
    let outlooks = std::array::from_fn(|at| {
        let sum = |part: fn(&Tally) -> f64| played.iter().map(|(tallies, _)| part(&tallies[at])).sum::<f64>();
        let boards = sum(|tally| tally.boards);
        if boards > 0.0 {
            let (value, points) = (sum(|tally| tally.value) / boards, sum(|tally| tally.points) / boards);
            outlook = Outlook { value: value.max(1.0) as f32, points: points.max(0.0) as f32 };
        }
        outlook
    });
    (outlooks, played.iter().map(|(_, score)| score).sum::<f64>() / games as f64)
}

fn play(weights: &Weights, seed: u64) -> ([Tally; OUTLOOKS], f64) {
    let mut chance = Chance::new(seed);
    let mut tallies = [Tally::default(); OUTLOOKS];
    let (mut board, mut score) = (Bitboard::default().with(4 * chance.below(16) as u32, 1), 0.0);
    loop {
        let (dealt, _) = add_tile(board, &mut chance);
        let slides = SLIDER.slides(dealt);
        let mut values = [0.0; 4];
        appraise(weights, &slides.map(|(slid, _)| slid), &mut values);
        let legal = slides.into_iter().zip(values).filter(|((slid, _), _)| *slid != dealt);
        let Some(((slid, gained), value)) = legal.max_by(|a, b| a.1.total_cmp(&b.1)) else { break };
        if let Some(tally) = tallies.get_mut((dealt.tile_sum() / OUTLOOK_SUM) as usize) {
            tally.boards += 1.0;
            tally.value += f64::from(value);
            tally.points -= score + points_due(dealt.ranks()) as f64;
        }
        (board, score) = (slid, score + f64::from(gained));
    }
    tallies.iter_mut().for_each(|tally| tally.points += tally.boards * score);
    (tallies, score)
}
