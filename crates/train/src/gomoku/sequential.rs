//! The sequential probability ratio test, which ends a match as soon as it has shown enough.

/// Each wrong decision is made once in twenty tests.
const ERROR_RATE: f64 = 0.05;
/// With fewer pairs, their spread is too poorly known.
const FEWEST_PAIRS: usize = 30;

/// The mean and the variance of the challenger's score in a pair of games, given its leads.
pub fn moments(leads: &[i32]) -> (f64, f64) {
    let (pairs, scores) = (leads.len() as f64, leads.iter().map(|&lead| 0.5 + f64::from(lead) / 4.0));
    let mean = scores.clone().sum::<f64>() / pairs;
    (mean, scores.map(|score| (score - mean).powi(2)).sum::<f64>() / (pairs - 1.0))
}

/// The logarithm of how much likelier the results are if the challenger gains `elo` than if it gains nothing.
/// The mean over the pairs is taken to be normal.
pub fn evidence(leads: &[i32], elo: f64) -> f64 {
    let ((mean, variance), hoped) = (moments(leads), 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
    // Pairs that all end alike would otherwise be infinite evidence.
    let variance = variance.max(1.0 / (16 * leads.len()) as f64);
    leads.len() as f64 * (hoped - 0.5) * (mean - f64::midpoint(hoped, 0.5)) / variance
}

/// Whether the challenger has passed or failed, once that is clear.
pub fn decision(leads: &[i32], elo: f64) -> Option<bool> {
    let (evidence, bound) = (evidence(leads, elo), ((1.0 - ERROR_RATE) / ERROR_RATE).ln());
    (leads.len() >= FEWEST_PAIRS && evidence.abs() >= bound).then_some(evidence > 0.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use rules::Chance;

    /// How many of 200 tests for 35 Elo are passed by a challenger that wins `percent` of its games.
    fn passes(percent: usize) -> usize {
        let passes = |&seed: &u64| {
            let (mut chance, mut leads) = (Chance::new(seed), Vec::new());
            loop {
                leads.extend(
                    (0..10).map(|_| (0..2).map(|_| if chance.below(100) < percent { 1 } else { -1 }).sum::<i32>()),
                );
                if let Some(has_passed) = decision(&leads, 35.0) {
                    return has_passed;
                }
            }
        };
        (0..200).filter(passes).count()
    }

    #[test]
    fn wrong_decisions_are_as_rare_as_promised() {
        assert!((1..=18).contains(&passes(50)));
        assert!((182..200).contains(&passes(55)));
    }
}
