//! The time that a move may take.

use std::time::{Duration, Instant};

/// Kept back from every limit, for the answer to reach the manager.
const MARGIN: Duration = Duration::from_millis(15);
/// A move aims at this fraction of the match's remaining time, and may take three times as much.
const MOVES_AHEAD: u32 = 24;
/// For a manager that gives no time at all.
const USUAL_TURN: Duration = Duration::from_secs(1);
/// What Piskvork sends as the time left in a match without a limit.
const ENDLESS: Duration = Duration::from_millis(i32::MAX as u64);

#[derive(Default)]
pub struct Clock {
    pub turn: Option<Duration>,
    pub increment: Duration,
    /// As the manager gave it: zero is unlimited.
    whole: Option<Duration>,
    left: Option<Duration>,
    /// Whether the manager has said what is left, since the last move.
    is_told: bool,
}

impl Clock {
    pub fn set_match(&mut self, whole: Duration) {
        self.whole = Some(whole);
        self.wind_up();
    }

    pub fn set_left(&mut self, left: Duration) {
        (self.left, self.is_told) = (Some(left), true);
    }

    /// Starts a game's time afresh, unless the manager has just said how much there is.
    pub fn wind_up(&mut self) {
        if !self.is_told {
            self.left = self.whole;
        }
    }

    /// Keeps the time for a manager that does not tell it before each move.
    pub fn spend(&mut self, time: Duration) {
        (self.left, self.is_told) = (self.left.map(|left| left.saturating_sub(time) + self.increment), false);
    }

    /// When a move that was asked for at `start` should not go deeper, and when it must be made.
    pub fn target_and_deadline(&self, start: Instant) -> (Option<Instant>, Option<Instant>) {
        let left = self.left.filter(|&left| left < ENDLESS && self.whole != Some(Duration::ZERO));
        let share = left.map(|left| (left / MOVES_AHEAD + self.increment / 2).min(left / 6));
        let allowed = self.turn.into_iter().chain(share.map(|share| 3 * share)).min().unwrap_or(USUAL_TURN);
        let deadline = start.checked_add((allowed - allowed / 50).saturating_sub(MARGIN));
        (share.and_then(|share| start.checked_add(share)), deadline)
    }
}
