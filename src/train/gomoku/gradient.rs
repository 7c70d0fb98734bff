//! The network in floating point, forward and backward.

use multiversion::multiversion;

use super::samples::{Sample, SamplePoint, sigmoid};
use crate::players::gomoku::network::weights::{CEILING, HIDDEN, POOLING, WIDTH, Weights, add_scaled, dot};

/// The weight of the move's loss against the value's.
const POLICY_WEIGHT: f32 = 0.2;

type Numbers = [f32; WIDTH];

/// Sums of cross-entropies, and the counts to divide them by.
#[derive(Clone, Copy, Default)]
pub struct Losses {
    value: f64,
    policy: f64,
    positions: u64,
    moves: u64,
}

impl std::fmt::Display for Losses {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (value, policy) = (self.value / self.positions as f64, self.policy / self.moves as f64);
        write!(out, "value loss {value:.4}, move loss {policy:.4} over {} positions", self.positions)
    }
}

/// Adds the gradient of the samples' loss to `gradient`.
#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
pub fn accumulate(weights: &Weights, samples: &[Sample], gradient: &mut Weights, losses: &mut Losses) {
    let mut pass = Pass { weights, gradient, losses, points: Vec::new(), rating_errors: Vec::new() };
    for sample in samples {
        pass.learn(sample);
    }
}

struct Pass<'a> {
    weights: &'a Weights,
    gradient: &'a mut Weights,
    losses: &'a mut Losses,
    /// The clipped numbers of each of the sample's points.
    points: Vec<Numbers>,
    rating_errors: Vec<f32>,
}

impl Pass<'_> {
    #[inline(always)]
    fn learn(&mut self, sample: &Sample) {
        let head = &self.weights.head;
        let pooled = self.describe_points(sample);
        let hidden = head.hidden_layer(&pooled, sample.role);
        let query = head.query_of(&hidden);
        let value_error = self.value_error(head.value_of(&hidden), sample.target);
        let query_error = self.query_error(sample, &query);

        let mut hidden_error = [0.0; HIDDEN];
        for at in (0..HIDDEN).filter(|&at| hidden[at] > 0.0) {
            hidden_error[at] = value_error * head.value[at] + dot(&head.query[at], &query_error);
            add_scaled(&mut self.gradient.head.query[at], &query_error, hidden[at]);
        }
        add_scaled(&mut self.gradient.head.query_bias, &query_error, 1.0);
        add_scaled(&mut self.gradient.head.value, &hidden, value_error);
        add_scaled(&mut self.gradient.head.hidden_bias[sample.role], &hidden_error, 1.0);
        let mut sum_error = [0.0; WIDTH];
        for at in 0..WIDTH {
            add_scaled(&mut self.gradient.head.hidden[at], &hidden_error, pooled[at]);
            sum_error[at] = POOLING * dot(&head.hidden[at], &hidden_error);
        }
        self.correct_embeddings(sample, &sum_error, &query);
    }

    /// Fills `points`, and returns their pooled sum.
    #[inline(always)]
    fn describe_points(&mut self, sample: &Sample) -> Numbers {
        let mut pooled = [0.0; WIDTH];
        self.points.clear();
        for point in &sample.points {
            self.points.push(describe(&self.weights.embeddings, point, &mut pooled));
        }
        pooled
    }

    fn value_error(&mut self, logit: f32, target: f32) -> f32 {
        let share = sigmoid(logit.clamp(-15.0, 15.0));
        self.losses.value -= f64::from(target * share.ln() + (1.0 - target) * (1.0 - share).ln());
        self.losses.positions += 1;
        share - target
    }

    /// Fills `rating_errors` from a softmax over the candidates.
    #[inline(always)]
    fn query_error(&mut self, sample: &Sample, query: &Numbers) -> Numbers {
        let mut query_error = [0.0; WIDTH];
        self.rating_errors.clear();
        self.rating_errors.resize(sample.points.len(), 0.0);
        let Some(best) = sample.best else { return query_error };
        let offsets = &self.weights.head.offsets;
        let nearness =
            |point: &SamplePoint| (0..2).map(|ago| offsets[ago][usize::from(point.offsets[ago])]).sum::<f32>();
        let best_rating = dot(&self.points[best], query) + nearness(&sample.points[best]);
        let candidates = sample.points.iter().enumerate().filter(|(_, point)| point.is_candidate);
        let mut total = 0.0;
        for (at, point) in candidates.clone() {
            let lead = dot(&self.points[at], query) + nearness(point) - best_rating;
            self.rating_errors[at] = lead.clamp(-30.0, 30.0).exp();
            total += self.rating_errors[at];
        }
        self.losses.policy += f64::from(total.ln());
        self.losses.moves += 1;
        for (at, point) in candidates {
            let error = POLICY_WEIGHT * (self.rating_errors[at] / total - f32::from(at == best));
            self.rating_errors[at] = error;
            add_scaled(&mut query_error, &self.points[at], error);
            (0..2).for_each(|ago| self.gradient.head.offsets[ago][usize::from(point.offsets[ago])] += error);
        }
        query_error
    }

    #[inline(always)]
    fn correct_embeddings(&mut self, sample: &Sample, sum_error: &Numbers, query: &Numbers) {
        for ((point, numbers), rating_error) in sample.points.iter().zip(&self.points).zip(&self.rating_errors) {
            correct(&mut self.gradient.embeddings, point, numbers, sum_error, query, *rating_error);
        }
    }
}

// The work on one point is kept out of its caller's loop, where the compiler would not vectorise it.

/// A point's clipped numbers, which are added to the pooled sum.
#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
#[inline(never)]
fn describe(embeddings: &[Numbers], point: &SamplePoint, pooled: &mut Numbers) -> Numbers {
    let mut numbers = [0.0; WIDTH];
    for row in point.rows {
        add_scaled(&mut numbers, &embeddings[usize::from(row)], 1.0);
    }
    for number in &mut numbers {
        *number = number.clamp(0.0, CEILING);
    }
    add_scaled(pooled, &numbers, if point.is_pooled { POOLING } else { 0.0 });
    numbers
}

#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
#[inline(never)]
fn correct(
    gradient: &mut [Numbers],
    point: &SamplePoint,
    numbers: &Numbers,
    sum_error: &Numbers,
    query: &Numbers,
    rating_error: f32,
) {
    let (pooling, mut error) = (f32::from(point.is_pooled), [0.0; WIDTH]);
    for at in 0..WIDTH {
        let unclipped = pooling * sum_error[at] + rating_error * query[at];
        error[at] = if (numbers[at] > 0.0) & (numbers[at] < CEILING) { unclipped } else { 0.0 };
    }
    for row in point.rows {
        let mut sum = gradient[usize::from(row)];
        add_scaled(&mut sum, &error, 1.0);
        gradient[usize::from(row)] = sum;
    }
}

#[cfg(test)]
mod tests {
    use super::{
        super::{fit::random_weights, record::Record, samples::samples},
        *,
    };
    use crate::rules::{Chance, gomoku::Rule};

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let moves = vec![(113, 50), (98, -80), (127, 120)];
        let lesson = samples(&Record { size: 15, rule: Rule::Freestyle, opening: vec![112, 96], moves, winner: None });
        let measure = |weights: &Weights| {
            let (mut gradient, mut losses) = (Weights::zero(), Losses::default());
            accumulate(weights, &lesson, &mut gradient, &mut losses);
            (losses.value + f64::from(POLICY_WEIGHT) * losses.policy, gradient)
        };
        let weights = random_weights(&mut Chance::new(1));
        for (part, slopes) in measure(&weights).1.parts().into_iter().enumerate() {
            let (at, &slope) =
                slopes.iter().enumerate().max_by(|one, other| one.1.abs().total_cmp(&other.1.abs())).unwrap();
            let loss_after = |change: f32| {
                let mut changed = weights.clone();
                changed.parts()[part][at] += change;
                measure(&changed).0
            };
            let measured = (loss_after(1e-3) - loss_after(-1e-3)) / 2e-3;
            assert!((measured / f64::from(slope) - 1.0).abs() < 0.1, "part {part}: {measured} against {slope}");
        }
    }
}
