//! When a search ends.

use std::time::{Duration, Instant};

use crate::players::Stop;

/// A cautious guess at the speed, to size the hash table for a span of time.
const NODES_PER_MILLISECOND: u64 = 1_000;

#[derive(Clone, Debug)]
pub struct Limits {
    pub nodes: u64,
    /// In plies.
    pub depth: u32,
    /// The search ends here at the latest.
    pub deadline: Option<Instant>,
    /// No deeper iteration starts after this.
    pub target: Option<Instant>,
    /// Whether the search goes on after a proof, for a quicker win or a longer defence.
    pub polishes: bool,
    pub stop: Stop,
}

impl Limits {
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes, depth: u32::MAX, deadline: None, target: None, polishes: true, stop: Stop::default() }
    }

    pub fn time(time: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(time), ..Self::nodes(u64::MAX) }
    }

    /// The same limits, but ending at the first proof.
    pub fn unpolished(self) -> Self {
        Self { polishes: false, ..self }
    }

    /// `percent` of the nodes, and of the time that is left.
    pub fn share(&self, percent: u32) -> Self {
        let now = Instant::now();
        let sooner = |end: Instant| now.checked_add(end.saturating_duration_since(now) / 100 * percent);
        let nodes = u64::try_from(u128::from(self.nodes) * u128::from(percent) / 100).unwrap_or(u64::MAX);
        Self { nodes, deadline: self.deadline.and_then(sooner), ..self.clone() }
    }

    pub fn expected_nodes(&self) -> u64 {
        let left = |end: Instant| end.saturating_duration_since(Instant::now()).as_millis() as u64;
        self.deadline.map_or(u64::MAX, |end| left(end).saturating_mul(NODES_PER_MILLISECOND)).min(self.nodes)
    }

    pub fn is_interrupted(&self) -> bool {
        self.stop.is_raised() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    pub fn is_past_target(&self) -> bool {
        self.target.is_some_and(|target| Instant::now() >= target)
    }
}
