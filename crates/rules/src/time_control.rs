//! How much time each player has.

use std::{fmt, time::Duration};

const LONGEST_MINUTES: f64 = 180.0;
const LONGEST_INCREMENT: f64 = 180.0;

/// Written `5+3`: minutes for the game, and seconds added for each turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    pub base: Duration,
    pub increment: Duration,
}

impl TimeControl {
    /// Reads normalised text. The increment may be left out, and a decimal comma is a point.
    pub fn parse(text: &str) -> Option<Self> {
        let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
        let time = |text: &str, most: f64, milliseconds_each: f64| {
            let number = text.trim().replace(',', ".").parse().ok().filter(|number| (0.0..=most).contains(number))?;
            Some(Duration::from_millis((number * milliseconds_each).round() as u64))
        };
        let base = time(minutes, LONGEST_MINUTES, 60_000.0).filter(|&base| base >= Duration::from_secs(1))?;
        Some(Self { base, increment: time(seconds, LONGEST_INCREMENT, 1_000.0)? })
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}+{}", self.base.as_millis() as f64 / 60_000.0, self.increment.as_millis() as f64 / 1_000.0)
    }
}
