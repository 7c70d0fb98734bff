//! A player's answer.

use std::{iter, time::Duration};

use super::{Evaluation, Fault, Proof};

#[derive(Clone, Debug, PartialEq)]
pub struct Ranked<M> {
    pub played: M,
    pub evaluation: Evaluation,
    /// The moves that are expected to follow.
    pub sequel: Vec<M>,
    /// In a hint for 2048: the share of the board's value that the move gives up, against the best one.
    pub cost: Option<f64>,
}

impl<M: Copy> Ranked<M> {
    /// A move of which nothing is known to follow.
    pub fn new(played: M, evaluation: Evaluation) -> Self {
        Self { played, evaluation, sequel: Vec::new(), cost: None }
    }

    /// The move and its sequel.
    pub fn line(&self) -> Vec<M> {
        iter::once(self.played).chain(self.sequel.iter().copied()).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice<M> {
    /// Best first; empty when the game is over.
    pub moves: Vec<Ranked<M>>,
    /// The position's result, where that is settled.
    pub proof: Option<Proof>,
    /// In a hint for 2048: a fault of the next best moves that the best one avoids.
    pub avoids: Option<Fault<M>>,
    pub nodes: u64,
}

impl<M: Copy> Advice<M> {
    pub fn best(&self) -> Option<M> {
        self.moves.first().map(|ranked| ranked.played)
    }

    /// The expected continuation, from the best move on.
    pub fn line(&self) -> Vec<M> {
        self.moves.first().map(Ranked::line).unwrap_or_default()
    }
}

impl<M> Default for Advice<M> {
    fn default() -> Self {
        Self { moves: Vec::new(), proof: None, avoids: None, nodes: 0 }
    }
}

/// Where a search stands, while it goes on.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress<M> {
    /// In plies.
    pub depth: u32,
    pub elapsed: Duration,
    /// The lines and the nodes so far.
    pub advice: Advice<M>,
}

impl<M> Progress<M> {
    pub fn nodes_a_second(&self) -> u64 {
        (self.advice.nodes as f64 / self.elapsed.max(Duration::from_millis(1)).as_secs_f64()) as u64
    }
}
