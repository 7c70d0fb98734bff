//! The results of a bench, as a table and as JSON.

use std::{collections::BTreeMap, time::Duration};

use serde_json::{Value, json};

use app::text::{Text, padded};
use records::{Ending, Session};
use rules::{Game, Kind, OptionMap, OptionName};
use store::Tally;

/// Standard errors to each side of a 95% interval.
const Z: f64 = 1.96;
const HISTOGRAM_BARS: usize = 10;
const HISTOGRAM_WIDTH: usize = 40;
const LABEL_WIDTH: usize = 18;

pub struct Played {
    pub index: u64,
    /// `None` for a game that was interrupted.
    ending: Option<Ending>,
    score: f64,
    moves: usize,
    milestone: Option<u64>,
    thinking: Duration,
    own_moves: u64,
}

impl Played {
    pub fn new<G: Game>(index: u64, session: &Session<G>, thinking: Duration, own_moves: u64) -> Self {
        let (game, ending) = (session.game(), session.ending());
        let score = game.score().map_or_else(|| ending.map_or(0.0, Ending::points), |score| score as f64);
        Self { index, ending, score, moves: session.moves().len(), milestone: game.milestone(), thinking, own_moves }
    }
}

pub struct Report {
    kind: Kind,
    variant: OptionMap,
    finished: Vec<Played>,
    /// In rising order.
    scores: Vec<f64>,
    ms_per_move: Option<f64>,
    is_interrupted: bool,
}

/// A mean, with half the width of its interval.
fn estimate(values: impl Iterator<Item = f64> + Clone) -> (Option<f64>, Option<f64>) {
    let count = values.clone().count() as f64;
    let mean = values.clone().sum::<f64>() / count;
    let variance = values.map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    ((count > 0.0).then_some(mean), (count > 1.0).then(|| Z * (variance / count).sqrt()))
}

/// Wilson's interval, which stays honest for a share near 0 or 1.
fn share_interval(share: f64, count: usize) -> (f64, f64) {
    let prior = Z * Z / count as f64;
    let (centre, reach) = (share + prior / 2.0, (prior * (share * (1.0 - share) + prior / 4.0)).sqrt());
    (((centre - reach) / (1.0 + prior)).max(0.0), (centre + reach) / (1.0 + prior))
}

impl Report {
    pub fn new(kind: Kind, variant: OptionMap, mut played: Vec<Played>, is_interrupted: bool) -> Self {
        let own_moves: u64 = played.iter().map(|game| game.own_moves).sum();
        let thinking: Duration = played.iter().map(|game| game.thinking).sum();
        let ms_per_move = (own_moves > 0).then(|| 1e3 * thinking.as_secs_f64() / own_moves as f64);
        played.retain(|game| game.ending.is_some());
        let mut scores: Vec<f64> = played.iter().map(|game| game.score).collect();
        scores.sort_by(f64::total_cmp);
        Self { kind, variant, finished: played, scores, ms_per_move, is_interrupted }
    }

    fn median(&self) -> Option<f64> {
        let count = self.scores.len();
        Some(f64::midpoint(self.scores[count.checked_sub(1)? / 2], self.scores[count / 2]))
    }

    fn mean_moves(&self) -> (Option<f64>, Option<f64>) {
        estimate(self.finished.iter().map(|game| game.moves as f64))
    }

    fn share(&self, counts: impl Fn(&Played) -> bool) -> f64 {
        self.finished.iter().filter(|game| counts(game)).count() as f64 / self.finished.len().max(1) as f64
    }

    fn has_map(&self) -> bool {
        self.variant.contains_key(&OptionName::Map)
    }

    fn won(&self) -> f64 {
        self.share(|game| game.ending == Some(Ending::Won))
    }

    /// The share of games that reached each tile, up to the largest seen.
    fn reached(&self) -> BTreeMap<u64, f64> {
        let largest = self.finished.iter().filter_map(|game| game.milestone).max().unwrap_or(0);
        let tiles = (1..u64::BITS).map(|rank| 1 << rank).take_while(|&tile| tile <= largest);
        tiles.map(|tile| (tile, self.share(|game| game.milestone >= Some(tile)))).collect()
    }

    fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        self.finished.iter().filter_map(|game| game.ending).for_each(|ending| tally.add(ending, 1));
        tally
    }

    pub fn json(&self) -> Value {
        let ((mean_score, score_margin), (mean_moves, moves_margin)) =
            (estimate(self.scores.iter().copied()), self.mean_moves());
        let mut object = json!({
            "game": self.kind,
            "options": self.variant,
            "games": self.finished.len(),
            "interrupted": self.is_interrupted,
            "mean_score": mean_score,
            "score_margin": score_margin,
            "median_score": self.median(),
            "mean_moves": mean_moves,
            "moves_margin": moves_margin,
            "ms_per_move": self.ms_per_move,
        });
        match self.kind {
            Kind::Twenty48 => object["reached"] = json!(self.reached()),
            Kind::Snake if self.has_map() => object["cleared"] = json!(self.won()),
            Kind::Snake => object["filled"] = json!(self.won()),
            Kind::TicTacToe | Kind::Gomoku | Kind::Duel => object["results"] = json!(self.tally()),
        }
        object
    }

    pub fn lines(&self, text: Text) -> Vec<String> {
        let decimals = if self.scores.last().is_some_and(|&best| best <= 1.0) { 3 } else { 1 };
        let figure = |(mean, margin): (Option<f64>, Option<f64>), decimals: usize| match (mean, margin) {
            (Some(mean), Some(margin)) => format!("{mean:.decimals$} +/- {margin:.decimals$}"),
            (Some(mean), None) => format!("{mean:.decimals$}"),
            (None, _) => "-".to_owned(),
        };
        let mut rows = vec![
            (text.games().to_owned(), self.finished.len().to_string()),
            (text.mean_score().to_owned(), figure(estimate(self.scores.iter().copied()), decimals)),
            (text.median_score().to_owned(), figure((self.median(), None), decimals)),
            (text.mean_moves().to_owned(), figure(self.mean_moves(), 1)),
            (text.ms_per_move().to_owned(), figure((self.ms_per_move, None), 4)),
        ];
        rows.extend(self.own_rows(text).into_iter().filter(|_| !self.finished.is_empty()));
        let mut lines = vec![text.labelled(text.game(self.kind), &text.variant(self.kind, &self.variant))];
        lines.extend(self.is_interrupted.then(|| text.bench_interrupted().to_owned()));
        lines.extend(rows.iter().map(|(label, value)| format!("  {}{value}", padded(label, LABEL_WIDTH))));
        lines.push(text.margin_note().to_owned());
        lines.extend(self.histogram(text));
        lines
    }

    fn own_rows(&self, text: Text) -> Vec<(String, String)> {
        let share = |share: f64| {
            let (low, high) = share_interval(share, self.finished.len());
            format!("{:.1}% ({:.1}-{:.1})", 100.0 * share, 100.0 * low, 100.0 * high)
        };
        match self.kind {
            Kind::Twenty48 => {
                let reached = self.reached();
                let always = reached.values().filter(|&&share| share == 1.0).count();
                let telling = reached.into_iter().skip(always.saturating_sub(1));
                telling.map(|(tile, reached)| (text.reached(tile), share(reached))).collect()
            }
            Kind::Snake if self.has_map() => vec![(text.cleared_share().to_owned(), share(self.won()))],
            Kind::Snake => vec![(text.filled().to_owned(), share(self.won()))],
            kind => vec![(text.results().to_owned(), text.tally(kind, &self.variant, self.tally()))],
        }
    }

    /// Of the scores, or of the lengths where every game scored the same.
    fn histogram(&self, text: Text) -> Vec<String> {
        let are_all_cleared = self.has_map() && self.won() == 1.0;
        let scores_differ =
            self.scores.first() != self.scores.last() && self.scores.last() > Some(&1.0) && !are_all_cleared;
        let value = |game: &Played| if scores_differ { game.score as u64 } else { game.moves as u64 };
        let values = self.finished.iter().map(value);
        let Some((low, high)) = values.clone().min().zip(values.clone().max()) else { return Vec::new() };
        let step = (high - low + 1).div_ceil(HISTOGRAM_BARS as u64);
        let mut counts = vec![0_usize; ((high - low) / step) as usize + 1];
        values.for_each(|value| counts[((value - low) / step) as usize] += 1);
        let tallest = counts.iter().copied().max().unwrap_or(1);
        let bars = (0..).zip(counts).map(|(index, count)| {
            format!("{:>9}+ {count:>6} {}", low + index * step, "#".repeat((count * HISTOGRAM_WIDTH).div_ceil(tallest)))
        });
        let title = if scores_differ { text.score_histogram() } else { text.length_histogram() };
        [String::new(), title.to_owned()].into_iter().chain(bars).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn margins_match_the_textbook() {
        let (mean, margin) = estimate([2.0, 4.0, 6.0, 8.0].into_iter());
        assert_eq!((mean, margin.map(|margin| (margin * 1e3).round())), (Some(5.0), Some(2530.0)));
        let (low, high) = share_interval(1.0, 100);
        assert_eq!([(low * 1e3).round(), (high * 1e3).round()], [963.0, 1000.0]);
    }
}
