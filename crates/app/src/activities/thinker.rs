//! Runs a computer player beside an activity, which never waits for it.

use std::sync::Arc;

use parking_lot::Mutex;
use players::{Advice, Coached, Player, Request, Stop};

use super::task::Task;
use crate::{Visit, pool::Priority};

/// Thinks about one position at a time, for a purpose of type `P`.
pub struct Thinker<G: Coached, P> {
    /// Kept from one question to the next, with what it has learnt.
    player: Arc<Mutex<G::Player>>,
    pending: Option<(P, Task<Advice<G::Move>>)>,
    pondering: Option<Task<()>>,
}

impl<G: Coached, P> Default for Thinker<G, P> {
    fn default() -> Self {
        Self { player: Arc::default(), pending: None, pondering: None }
    }
}

impl<G: Coached, P: Copy> Thinker<G, P> {
    pub fn ask(&mut self, purpose: P, position: &G, request: Request, visit: &Visit) {
        self.cancel();
        let player = if visit.jobs.is_for_guest() { Arc::default() } else { Arc::clone(&self.player) };
        let (priority, position) = (Priority::of(&request), position.clone());
        let advise = move |stop: &Stop| player.lock().advise(&position, &Request { stop: stop.clone(), ..request });
        self.pending = Some((purpose, Task::start(visit, priority, advise)));
    }

    /// Thinks on the person's time, until the next question.
    pub fn ponder(&mut self, position: &G, request: Request, visit: &Visit) {
        let (player, position) = (Arc::clone(&self.player), position.clone());
        let ponder = move |stop: &Stop| player.lock().ponder(&position, &Request { stop: stop.clone(), ..request });
        self.pondering = Some(Task::start(visit, Priority::Background, ponder));
    }

    pub fn purpose(&self) -> Option<P> {
        self.pending.as_ref().map(|&(purpose, _)| purpose)
    }

    /// The answer to the last question, if it has come.
    pub fn answer(&mut self) -> Option<(P, Advice<G::Move>)> {
        let advice = self.pending.as_ref()?.1.result()?;
        self.pending.take().map(|(purpose, _)| (purpose, advice))
    }

    pub fn cancel(&mut self) {
        (self.pending, self.pondering) = (None, None);
    }
}
