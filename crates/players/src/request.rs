//! What a player is asked for, and how it is told to stop.

use rules::Variety;
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use rules::Level;

/// Levels and nodes give the same answer on every machine; time does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    Level(Level),
    Nodes(u64),
    Time(Duration),
}

/// Cancels a search from another thread.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// The flag itself, for a signal handler to raise.
    pub fn flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.0)
    }
}

#[derive(Clone, Debug)]
pub struct Request {
    pub budget: Budget,
    pub variety: Variety,
    /// Whether a person will read the answer, and so wants the runners-up and the line as well.
    pub explain: bool,
    /// With `explain`: how many of the best moves are searched in full, each for its own line.
    pub lines: usize,
    pub threads: usize,
    pub stop: Stop,
}

impl Request {
    /// Asks for a move to play, on one thread.
    pub fn new(budget: Budget) -> Self {
        Self { budget, variety: Variety::default(), explain: false, lines: 1, threads: 1, stop: Stop::default() }
    }

    /// As [`Self::new`], in a game whose play varies by `variety`.
    pub fn varied(budget: Budget, variety: Variety) -> Self {
        Self { variety, ..Self::new(budget) }
    }
}
