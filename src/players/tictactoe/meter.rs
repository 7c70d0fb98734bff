//! Counts a search's work against its budget.

use std::time::{Duration, Instant};

use crate::players::Stop;

/// Nodes between looks at the clock and the stop flag.
const POLL_EVERY: u64 = 128;

pub struct Meter {
    nodes: u64,
    time: Option<(Instant, Duration)>,
    stop: Stop,
    used: u64,
    /// The part of the budget that has been released so far.
    share: f64,
    spent: bool,
}

impl Meter {
    pub fn new(nodes: u64, time: Option<Duration>, stop: &Stop) -> Self {
        let time = time.map(|time| (Instant::now(), time));
        Self { nodes, time, stop: stop.clone(), used: 0, share: 0.0, spent: true }
    }

    pub fn budget(&self) -> u64 {
        self.nodes
    }

    pub fn used(&self) -> u64 {
        self.used
    }

    pub fn is_spent(&self) -> bool {
        self.spent
    }

    /// Lets the search go on until `share` of the whole budget is gone.
    pub fn release(&mut self, share: f64) {
        self.share = share;
        self.spent = self.is_out_of_nodes() || self.is_interrupted();
    }

    /// Pays for one node, if the budget allows it.
    pub fn pay(&mut self) -> bool {
        if self.spent {
            return false;
        }
        self.used += 1;
        self.spent = self.is_out_of_nodes() || (self.used.is_multiple_of(POLL_EVERY) && self.is_interrupted());
        true
    }

    fn is_out_of_nodes(&self) -> bool {
        self.used as f64 >= self.nodes as f64 * self.share
    }

    fn is_interrupted(&self) -> bool {
        let is_late =
            |(start, time): (Instant, Duration)| start.elapsed().as_secs_f64() >= time.as_secs_f64() * self.share;
        self.stop.is_raised() || self.time.is_some_and(is_late)
    }
}
