//! When a search ends.

use std::time::Instant;

use crate::{
    Allowance,
    gomoku::board::{Board, Urgency},
};

/// What a forced block gets, to come with a fair score.
const BLOCK_NODES: u64 = 2_000;
/// A cautious guess at the speed, to size the hash table for a span of time.
const NODES_PER_MILLISECOND: u64 = 1_000;

#[derive(Clone, Debug)]
pub struct Limits {
    pub allowance: Allowance,
    /// In plies.
    pub depth: u32,
    /// No deeper iteration starts after this.
    pub target: Option<Instant>,
    /// Whether the search goes on after a proof, for a quicker win or a longer defence.
    pub polishes: bool,
}

impl From<Allowance> for Limits {
    fn from(allowance: Allowance) -> Self {
        Self { allowance, depth: u32::MAX, target: None, polishes: true }
    }
}

impl Limits {
    pub fn nodes(nodes: u64) -> Self {
        Allowance::nodes(nodes).into()
    }

    pub fn with_nodes(&self, nodes: u64) -> Self {
        Self { allowance: Allowance { nodes, ..self.allowance.clone() }, ..*self }
    }

    /// The limits for a move to play: the only answer to a four, or any move in a dead draw, needs no thought.
    pub fn for_move(&self, board: &Board) -> Self {
        match board.urgency() {
            Urgency::Block(_) => self.with_nodes(self.allowance.nodes.min(BLOCK_NODES)),
            _ if board.is_dead() => self.with_nodes(0),
            _ => self.clone(),
        }
    }

    /// The same limits, but ending at the first proof.
    pub fn unpolished(self) -> Self {
        Self { polishes: false, ..self }
    }

    /// `percent` of the nodes, and of the time that is left.
    pub fn share(&self, percent: u32) -> Self {
        Self { allowance: self.allowance.share(percent), ..*self }
    }

    pub fn expected_nodes(&self) -> u64 {
        let Allowance { nodes, deadline, .. } = self.allowance;
        let left = |end: Instant| end.saturating_duration_since(Instant::now()).as_millis() as u64;
        deadline.map_or(nodes, |end| left(end).saturating_mul(NODES_PER_MILLISECOND).min(nodes))
    }

    pub fn is_past_target(&self) -> bool {
        self.target.is_some_and(|target| Instant::now() >= target)
    }
}
