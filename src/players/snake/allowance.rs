//! What a request lets the search spend.

use std::time::Instant;

use crate::players::{Budget, Request};

pub struct Allowance<'a> {
    request: &'a Request,
    start: Instant,
    pub used: u64,
}

impl<'a> Allowance<'a> {
    pub fn new(request: &'a Request) -> Self {
        Self { request, start: Instant::now(), used: 0 }
    }

    /// Pays for work that is about to be done, and tells whether it may be.
    pub fn pay(&mut self, nodes: usize) -> bool {
        let is_spent = match self.request.budget {
            Budget::Level(_) => false,
            Budget::Nodes(most) => self.used >= most,
            Budget::Time(time) => self.start.elapsed() >= time,
        };
        let goes_on = !is_spent && !self.request.stop.is_raised();
        self.used += if goes_on { nodes as u64 } else { 0 };
        goes_on
    }
}
