//! The coach's opinion of one move.

use super::Reason;
use rules::{Game, Outcome, named_enum};

/// A move that was played, and how its game went on.
pub struct Turn<G: Game> {
    pub before: G,
    pub played: G::Move,
    /// With the tile or food that chance added.
    pub after: G,
    /// How many moves followed this one.
    pub moves_left: usize,
    /// How the game ended, if it did.
    pub ending: Option<Outcome>,
}

named_enum!(Verdict { Best = "best", Good = "good", Inaccuracy = "inaccuracy", Mistake = "mistake", Blunder = "blunder" });

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement<M> {
    pub verdict: Verdict,
    /// The better move and its continuation; empty when nothing better was found.
    pub better_line: Vec<M>,
    /// Every inaccuracy, mistake and blunder has one.
    pub reason: Option<Box<Reason<M>>>,
    /// The game's course after the move, for the graph. 2048: the final score expected. Snake: the
    /// share of the free cells that the head can reach. Stone games: -1 (`o` wins) to 1 (`x` wins).
    pub course: f64,
    /// What the move lost against the best one, in the unit of [`super::Evaluation::value`].
    pub loss: f64,
    /// 2048: what the new tile was worth, in expected points, against an average one.
    pub luck: f64,
}

impl<M> Judgement<M> {
    /// The judgement of a move that nothing improves on.
    pub fn best(course: f64) -> Self {
        Self { verdict: Verdict::Best, better_line: Vec::new(), reason: None, course, loss: 0.0, luck: 0.0 }
    }
}
