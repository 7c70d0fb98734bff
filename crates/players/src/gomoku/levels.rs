//! How each level plays.

use std::sync::Arc;

use super::{
    board::{Board, Cell, CellSet, Power},
    network::{BIT, Evaluator, Network},
    search::{Limits, MOST_THREADS, Noise, Tuning, book::Book, score::Score},
};
use crate::{Allowance, Budget, Request};
use rules::{Chance, Level};

/// Enough error in the evaluation to vary the play, and too little to weaken it.
const SLIGHT_ERROR: Score = 10;
/// What a level that does not search spends on a Swap2 opening or a review.
const GLANCE_NODES: u64 = 200;

#[derive(Clone, Copy)]
pub enum Manner {
    Random,
    Glance(Glance),
    /// Searches, with an error of up to so much in each evaluation.
    Search {
        error: Score,
    },
}

/// Plays what looks good, without reading ahead.
#[derive(Clone, Copy)]
pub struct Glance {
    /// How often, in a hundred moves, it notices threes: its own and the opponent's.
    attention: usize,
    /// The most that chance adds to a move's rating.
    whim: i32,
}

impl Manner {
    pub fn of(budget: Budget) -> Self {
        match budget {
            Budget::Level(Level::Random) => Self::Random,
            Budget::Level(Level::Easy) => Self::Glance(Glance { attention: 42, whim: 9 * BIT }),
            Budget::Level(Level::Casual) => Self::Glance(Glance { attention: 80, whim: 7 * BIT }),
            Budget::Level(Level::Medium) => Self::Search { error: 800 },
            Budget::Level(Level::Hard) => Self::Search { error: 280 },
            _ => Self::Search { error: SLIGHT_ERROR },
        }
    }

    /// Values that a person will read are left exact.
    fn noise(self, request: &Request) -> Noise {
        match self {
            Self::Search { error } if !request.explain => {
                Noise { seed: Chance::scramble(request.variety.bits()), amplitude: error }
            }
            _ => Noise::default(),
        }
    }
}

pub fn limits(request: &Request) -> Limits {
    let nodes_of = |level| match level {
        Level::Random | Level::Easy | Level::Casual => GLANCE_NODES,
        Level::Medium => 40,
        Level::Hard => 250,
        Level::Expert => 7_000,
        // Threads make it stronger, not quicker.
        Level::Max => 700_000 * request.threads.clamp(1, MOST_THREADS) as u64,
    };
    Allowance::of(request, nodes_of).into()
}

/// How the searcher is set for an answer.
pub struct Setup {
    pub network: Arc<Network>,
    pub book: Book,
    pub tuning: Tuning,
    pub noise: Noise,
    pub threads: usize,
    /// Whether this is a move of `max` in a game.
    pub is_in_play: bool,
}

impl Setup {
    pub fn of(request: &Request) -> Self {
        let noise = Manner::of(request.budget).noise(request);
        if matches!(request.budget, Budget::Level(level) if level < Level::Max) {
            // Renju's own weights and its book would make these levels stronger than people know them.
            // Threads would make them unrepeatable, and they answer at once anyway.
            return Self { noise, ..Self::plain(Network::general()) };
        }
        let tuning = if request.explain { Tuning::for_analysis() } else { Tuning::default() };
        let is_in_play = request.budget == Budget::Level(Level::Max) && !request.explain;
        Self { network: Network::embedded(), book: Book::RENJU, tuning, noise, threads: request.threads, is_in_play }
    }

    /// A review compares a move's score with that of a later position, and the book's end would come between them.
    pub fn for_review() -> Self {
        Self::plain(Network::embedded())
    }

    fn plain(network: Arc<Network>) -> Self {
        let (book, tuning, noise) = Default::default();
        Self { network, book, tuning, noise, threads: 1, is_in_play: false }
    }
}

impl Glance {
    pub fn choose(self, network: &Network, board: &Board, chance: &mut Chance) -> Option<Cell> {
        let is_attentive = chance.below(100) < self.attention;
        let careless = Some(careless_moves(board)).filter(|moves| !is_attentive && !moves.is_empty());
        let moves = careless.unwrap_or_else(|| board.sensible_moves());
        Evaluator::new(network, board).fancy(board, &moves, self.whim, chance)
    }
}

/// The moves of one who has not seen the opponent's three. Even a beginner sees a four.
fn careless_moves(board: &Board) -> CellSet {
    let (mover, enemy) = (board.mover(), board.mover().other());
    if board.has(mover, Power::Five) || board.has(enemy, Power::Five) {
        return CellSet::default();
    }
    let answers = board.defences().map_or_else(CellSet::default, |defences| defences.cells - board.fours(mover));
    (board.neighbourhood() & board.legal()) - answers
}
