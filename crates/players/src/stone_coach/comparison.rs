//! From the values of two moves to a verdict.

use crate::{Evaluation, Proof, Verdict};

/// Prospects below this are probably a loss, and above its opposite a win, though not proved.
const HOPELESS: f64 = -0.7;
/// The least loss of prospects for each verdict.
const SCALE: [(f64, Verdict); 4] =
    [(1.0, Verdict::Blunder), (0.55, Verdict::Mistake), (0.25, Verdict::Inaccuracy), (0.03, Verdict::Good)];
/// A loss within so many plies comes of a threat that was left standing.
const SUDDEN: u16 = 6;

/// The move that was played, and the best other one.
#[derive(Clone, Copy)]
pub struct Comparison {
    pub played: Evaluation,
    pub other: Evaluation,
    pub trusts_estimates: bool,
}

pub fn plies_to_win(evaluation: Evaluation) -> Option<u16> {
    if let Some(Proof::Win { plies }) = evaluation.proof() { Some(plies) } else { None }
}

pub fn plies_to_lose(evaluation: Evaluation) -> Option<u16> {
    if let Some(Proof::Loss { plies }) = evaluation.proof() { Some(plies) } else { None }
}

impl Comparison {
    pub fn loss(self) -> f64 {
        (self.other.value() - self.played.value()).max(0.0)
    }

    pub fn misses_win(self) -> bool {
        plies_to_win(self.other).is_some() && plies_to_win(self.played).is_none()
    }

    pub fn verdict(self) -> Verdict {
        let wins = [self.played, self.other].map(plies_to_win);
        let losses = [self.played, self.other].map(plies_to_lose);
        let least = match (wins, losses) {
            (_, [Some(_), None]) if self.other.value() > HOPELESS => Verdict::Mistake,
            ([None, Some(_)], _) if self.played.value() < -HOPELESS => Verdict::Mistake,
            ([None, Some(_)], _) | (_, [Some(..=SUDDEN), None]) => Verdict::Inaccuracy,
            (_, [Some(sudden @ ..=SUDDEN), Some(later)]) if later > sudden + 2 => Verdict::Inaccuracy,
            (_, [Some(_), None]) => Verdict::Good,
            ([Some(later), Some(sooner)], _) | (_, [Some(sooner), Some(later)]) if later > sooner => Verdict::Good,
            _ => Verdict::Best,
        };
        let most = match () {
            () if !self.trusts_estimates && least < Verdict::Inaccuracy => Verdict::Good,
            () if self.played.value() >= 0.0 => Verdict::Mistake,
            () => Verdict::Blunder,
        };
        let by_loss = SCALE.iter().find(|(least, _)| self.loss() >= *least).map_or(Verdict::Best, |row| row.1);
        by_loss.min(most).max(least)
    }
}
