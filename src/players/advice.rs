//! A player's answer.

/// A proved result for the side to move. `plies` counts the moves of both sides to the end, the
/// coming one included, and may overstate the shortest win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    Win { plies: u16 },
    Loss { plies: u16 },
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ranked<M> {
    pub played: M,
    /// Higher is better. 2048: the points still expected. Snake: minus the steps to the food.
    /// Stone games: the mover's prospects, from -1 (lost) to 1 (won).
    pub value: f64,
    pub proof: Option<Proof>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice<M> {
    /// Best first; empty when the game is over.
    pub moves: Vec<Ranked<M>>,
    /// The expected continuation, from the best move on.
    pub line: Vec<M>,
    pub proof: Option<Proof>,
    pub nodes: u64,
}

impl<M: Copy> Advice<M> {
    pub fn best(&self) -> Option<M> {
        self.moves.first().map(|ranked| ranked.played)
    }
}

impl<M> Default for Advice<M> {
    fn default() -> Self {
        Self { moves: Vec::new(), line: Vec::new(), proof: None, nodes: 0 }
    }
}
