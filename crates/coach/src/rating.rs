//! A person's Glicko-2 rating. Each game or puzzle is a rating period of its own, and so is each day without one.

use jiff::Timestamp;
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, expected_score, glicko2},
};

/// Where a newcomer starts: a little above `easy`, and very unsure.
const FIRST: Glicko2Rating = Glicko2Rating { rating: 900.0, deviation: 350.0, volatility: 0.06 };
/// The points of a rating to one unit of Glicko-2's own scale.
const GLICKO_SCALE: f64 = 173.7178;
const OPPONENT_DEVIATION: f64 = 50.0;
/// Form is judged by so many results, and each point beyond what was expected is worth so much rating.
const FORM_RESULTS: usize = 10;
const FORM_WEIGHT: f64 = 50.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating(Glicko2Rating);

/// What one result did to a rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    pub before: Rating,
    pub after: Rating,
    /// The points scored, less those expected.
    surprise: f64,
}

impl Default for Rating {
    fn default() -> Self {
        Self(FIRST)
    }
}

impl Rating {
    pub fn value(self) -> f64 {
        self.0.rating
    }

    pub fn deviation(self) -> f64 {
        self.0.deviation
    }

    /// The rating, its deviation and its volatility, to store.
    pub fn parts(self) -> [f64; 3] {
        [self.0.rating, self.0.deviation, self.0.volatility]
    }

    pub fn of_parts([rating, deviation, volatility]: [f64; 3]) -> Self {
        Self(Glicko2Rating { rating, deviation, volatility })
    }

    /// After a game with another person, whose own rating may be unsure.
    pub fn after_game(self, opponent: Self, points: f64) -> Self {
        let outcome = match points {
            0.75.. => Outcomes::WIN,
            0.25.. => Outcomes::DRAW,
            _ => Outcomes::LOSS,
        };
        Self(glicko2(&self.0, &opponent.0, &outcome, &Glicko2Config::new()).0)
    }

    /// The deviation grows as in Glicko-2's periods without a game, up to a newcomer's.
    pub fn after_days(self, days: i64) -> Self {
        let grown = self.0.deviation.hypot(GLICKO_SCALE * self.0.volatility * (days as f64).sqrt());
        Self(Glicko2Rating { deviation: grown.min(FIRST.deviation), ..self.0 })
    }

    /// By scoring 1, ½ or 0 `points` against an opponent of this rating.
    fn change(self, opponent: f64, points: f64) -> Change {
        let opponent = Glicko2Rating { rating: opponent, deviation: OPPONENT_DEVIATION, ..FIRST };
        let after = self.after_game(Self(opponent), points);
        Change { before: self, after, surprise: points - expected_score(&self.0, &opponent).0 }
    }
}

impl Change {
    /// The difference between the two ratings as they are shown.
    pub fn points(self) -> f64 {
        self.after.value().round() - self.before.value().round()
    }
}

/// A rating through a series of results, each known by a `K`.
#[derive(Clone, Debug, PartialEq)]
pub struct Career<K> {
    results: Vec<(K, Change)>,
    /// The time of the latest result, and the time that it is now, as far as they are known.
    last_played: Option<Timestamp>,
    now: Option<Timestamp>,
}

impl<K> Default for Career<K> {
    fn default() -> Self {
        Self { results: Vec::new(), last_played: None, now: None }
    }
}

impl<K: PartialEq> Career<K> {
    /// From each result's key, opponent and points, the oldest first.
    pub fn of(results: impl IntoIterator<Item = (K, f64, f64)>) -> Self {
        let mut career = Self::default();
        results.into_iter().for_each(|(key, opponent, points)| career.add(key, opponent, points));
        career
    }

    pub fn add(&mut self, key: K, opponent: f64, points: f64) {
        self.results.push((key, self.rating().unwrap_or_default().change(opponent, points)));
        self.last_played = self.now;
    }

    /// Lets time pass, up to the next result or to the present. A clock that went back changes nothing.
    pub fn wait_until(&mut self, time: Timestamp) {
        self.now = self.now.max(Some(time));
    }

    /// The rating, corrected by recent results. The rating alone takes dozens of games to reach a strong newcomer.
    pub fn form(&self) -> f64 {
        let surprise: f64 = self.results.iter().rev().take(FORM_RESULTS).map(|(_, change)| change.surprise).sum();
        self.rating().unwrap_or_default().value() + FORM_WEIGHT * surprise
    }

    /// `None` before the first result. The rating after it is as unsure as it has become since.
    pub fn latest(&self) -> Option<Change> {
        let days = self.now.zip(self.last_played).map_or(0, |(now, then)| now.duration_since(then).as_hours() / 24);
        self.results.last().map(|&(_, change)| Change { after: change.after.after_days(days), ..change })
    }

    pub fn rating(&self) -> Option<Rating> {
        self.latest().map(|change| change.after)
    }

    pub fn change_by(&self, key: &K) -> Option<Change> {
        self.results.iter().rfind(|(other, _)| other == key).map(|&(_, change)| change)
    }

    /// The rating after each result.
    pub fn values(&self) -> Vec<f64> {
        self.results.iter().map(|(_, change)| change.after.value()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_follows_its_results_and_grows_sure() {
        let [won, drawn, lost] =
            [1.0, 0.5, 0.0].map(|points| Rating::default().change(FIRST.rating, points).after.value());
        assert!(won > FIRST.rating + 100.0 && drawn == FIRST.rating && lost < FIRST.rating - 100.0);
        let career = Career::of((0..60).map(|game| (game, 1_400.0, f64::from(game % 2))));
        let rating = career.rating().unwrap();
        assert!((rating.value() - 1_400.0).abs() < 30.0 && rating.deviation() < 70.0, "{rating:?}");
        assert_eq!(career.change_by(&1).unwrap().before, career.change_by(&0).unwrap().after);
    }

    #[test]
    fn each_idle_day_is_a_period_of_glicko_2_without_a_game() {
        let (mut career, day) = (Career::default(), |day: i64| Timestamp::from_second(day * 86_400).unwrap());
        career.wait_until(day(100));
        (0..60).for_each(|game| career.add(game, 1_400.0, f64::from(game % 2)));
        let Rating(sure) = career.rating().unwrap();
        let due = (0..30).fold(sure, |rating, _| skillratings::glicko2::decay_deviation(&rating));
        for now in [130, 90] {
            career.wait_until(day(now));
            let Rating(rested) = career.rating().unwrap();
            assert!(rested.rating == sure.rating && (rested.deviation - due.deviation).abs() < 1e-6, "{rested:?}");
        }
        career.wait_until(day(10_000));
        assert_eq!(career.rating().unwrap().deviation(), FIRST.deviation);
    }
}
