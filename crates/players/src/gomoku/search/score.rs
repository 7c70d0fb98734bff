//! Scores, for the side to move. A proved result is scored by its distance from the root.

use crate::{Evaluation, Proof};

pub type Score = i32;

/// The score of odds of e to 1.
pub const PER_LOGIT: f32 = 200.0;
/// No evaluation goes beyond this.
pub const EVALUATION_LIMIT: Score = 2_500;
/// Every move that was tried loses, but not all were tried.
pub const DOOMED: Score = -3_000;
pub const INFINITE: Score = 30_001;
const FIVE: Score = 30_000;
const PROVED: Score = 29_000;

pub const fn win_in(plies: usize) -> Score {
    FIVE - plies as Score
}

pub const fn loss_in(plies: usize) -> Score {
    -win_in(plies)
}

pub const fn is_win(score: Score) -> bool {
    score >= PROVED
}

pub const fn is_loss(score: Score) -> bool {
    score <= -PROVED
}

/// Whether a score is in the range of the evaluation.
pub const fn is_open(score: Score) -> bool {
    score.abs() <= EVALUATION_LIMIT
}

/// The score as seen from `plies` further down the line, or further up if negative.
pub const fn advanced(score: Score, plies: i32) -> Score {
    if score.abs() >= PROVED { score + score.signum() * plies } else { score }
}

pub fn proof(score: Score) -> Option<Proof> {
    let plies = (FIVE - score.abs()) as u16;
    (score.abs() >= PROVED).then_some(if score > 0 { Proof::Win { plies } } else { Proof::Loss { plies } })
}

/// From -1 to 1, which only a proof reaches.
pub fn prospects(score: Score) -> f64 {
    const UNPROVED_LIMIT: f64 = 0.99;
    // A search overstates its lead a little, as `gridcade train gomoku calibrate` shows.
    const SEARCHED_LOGIT: f64 = 230.0;
    match proof(score) {
        Some(_) => score.signum().into(),
        None => (f64::from(score) / (2.0 * SEARCHED_LOGIT)).tanh() * UNPROVED_LIMIT,
    }
}

pub fn evaluation(score: Score) -> Evaluation {
    proof(score).map_or_else(|| Evaluation::of_prospects(prospects(score)), Evaluation::Proved)
}
