//! How fast autoplay and replay go.

use std::time::Duration;

use crate::{Verb, text::Text};

/// Milliseconds between moves, from the slowest to flat out.
const INTERVALS: [u64; 9] = [2000, 1000, 500, 250, 125, 60, 25, 10, 0];
/// At a quicker pace, one move's animation would be cut off by the next.
const SHORTEST_ANIMATED: Duration = Duration::from_millis(120);

#[derive(Clone, Copy)]
pub struct Pace(usize);

impl Pace {
    pub fn about(interval: Duration) -> Self {
        Self(INTERVALS.iter().take_while(|&&slower| Duration::from_millis(slower) > interval).count())
    }

    pub fn interval(self) -> Duration {
        Duration::from_millis(INTERVALS[self.0])
    }

    pub fn allows_animation(self) -> bool {
        self.interval() >= SHORTEST_ANIMATED
    }

    pub fn adjust(&mut self, verb: Verb) {
        self.0 = if verb == Verb::Faster { (self.0 + 1).min(INTERVALS.len() - 1) } else { self.0.saturating_sub(1) };
    }

    pub fn words(self, text: Text) -> String {
        match INTERVALS[self.0] {
            0 => text.flat_out().to_owned(),
            interval => text.moves_a_second((10_000 / interval) as f64 / 10.0),
        }
    }
}
