//! What a search may spend, and the count of what it has spent.

use std::time::{Duration, Instant};

use super::{Budget, Request, Stop};
use rules::Level;

/// The clock and the stop flag are read once in so many nodes.
const POLL_INTERVAL: u64 = 256;

/// A search ends at the first of these.
#[derive(Clone, Debug)]
pub struct Allowance {
    pub nodes: u64,
    pub deadline: Option<Instant>,
    pub stop: Stop,
}

impl Allowance {
    pub const ENDLESS: u64 = u64::MAX;

    pub fn nodes(nodes: u64) -> Self {
        Self { nodes, deadline: None, stop: Stop::default() }
    }

    pub fn time(time: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(time), ..Self::nodes(Self::ENDLESS) }
    }

    /// What a request allows from now on. Each game has its own nodes for a level.
    pub fn of(request: &Request, nodes_of: impl FnOnce(Level) -> u64) -> Self {
        let (nodes, deadline) = match request.budget {
            Budget::Level(level) => (nodes_of(level), None),
            Budget::Nodes(nodes) => (nodes, None),
            Budget::Time(time) => (Self::ENDLESS, Instant::now().checked_add(time)),
        };
        Self { nodes, deadline, stop: request.stop.clone() }
    }

    /// `percent` of the nodes, and of the time that is left.
    pub fn share(&self, percent: u32) -> Self {
        let now = Instant::now();
        let sooner = |end: Instant| now.checked_add(end.saturating_duration_since(now) / 100 * percent);
        let nodes = u64::try_from(u128::from(self.nodes) * u128::from(percent) / 100).unwrap_or(Self::ENDLESS);
        Self { nodes, deadline: self.deadline.and_then(sooner), stop: self.stop.clone() }
    }

    pub fn is_interrupted(&self) -> bool {
        self.stop.is_raised() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// Counts one thread's nodes against an allowance.
#[derive(Debug)]
pub struct Meter {
    allowance: Allowance,
    used: u64,
    /// Until so many nodes are used, the allowance needs no look.
    next_look: u64,
}

impl Meter {
    pub fn new(allowance: Allowance) -> Self {
        Self { allowance, used: 0, next_look: 0 }
    }

    pub fn allowance(&self) -> &Allowance {
        &self.allowance
    }

    pub fn used(&self) -> u64 {
        self.used
    }

    /// Goes on under another allowance, against which the nodes used so far count too.
    pub fn allow(&mut self, allowance: Allowance) {
        (self.allowance, self.next_look) = (allowance, 0);
    }

    /// Lowers the allowance to so many nodes in all.
    pub fn cap(&mut self, nodes: u64) {
        self.allowance.nodes = self.allowance.nodes.min(nodes);
        self.next_look = self.next_look.min(nodes);
    }

    /// Counts work, whether or not it was allowed.
    #[inline]
    pub fn count(&mut self, nodes: u64) {
        self.used += nodes;
    }

    /// Counts work that is about to be done, and tells whether it may be.
    #[inline]
    pub fn pay(&mut self, nodes: u64) -> bool {
        let goes_on = !self.is_spent();
        self.count(if goes_on { nodes } else { 0 });
        goes_on
    }

    /// Once true, this stays true until the allowance changes.
    #[inline]
    pub fn is_spent(&mut self) -> bool {
        self.used >= self.next_look && self.look()
    }

    #[cold]
    fn look(&mut self) -> bool {
        let is_spent = self.used >= self.allowance.nodes || self.allowance.is_interrupted();
        if !is_spent {
            self.next_look = self.allowance.nodes.min(self.used + POLL_INTERVAL);
        }
        is_spent
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn paid(meter: &mut Meter) -> u64 {
        while meter.pay(1) {}
        meter.used()
    }

    #[test]
    fn nodes_are_allowed_exactly() {
        let mut meter = Meter::new(Allowance::nodes(1_000).share(70));
        assert_eq!(paid(&mut meter), 700);
        meter.allow(Allowance::nodes(5_000));
        assert!(meter.pay(1));
        meter.cap(710);
        assert_eq!(paid(&mut meter), 710);
    }

    #[test]
    fn a_stop_or_a_deadline_is_noticed_within_one_interval() {
        let mut meter = Meter::new(Allowance::nodes(Allowance::ENDLESS));
        assert!(meter.pay(1));
        meter.allowance().stop.raise();
        assert_eq!(paid(&mut meter), POLL_INTERVAL);
        assert_eq!(paid(&mut Meter::new(Allowance::time(Duration::ZERO))), 0);
    }
}
