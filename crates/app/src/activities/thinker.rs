//! Runs a computer player beside an activity, which never waits for it.

use std::sync::{
    Arc,
    mpsc::{Receiver, channel},
};

use crate::Visit;
use crate::pool::{Job, Priority, Step};
use parking_lot::Mutex;
use players::{Advice, Coached, Player, Request};

struct Question<M, P> {
    purpose: P,
    answer: Receiver<Advice<M>>,
    _job: Job,
}

/// Thinks about one position at a time, for a purpose of type `P`.
pub struct Thinker<G: Coached, P> {
    /// Kept from one question to the next, with what it has learnt.
    player: Arc<Mutex<G::Player>>,
    pending: Option<Question<G::Move, P>>,
    pondering: Option<Job>,
}

impl<G: Coached, P> Default for Thinker<G, P> {
    fn default() -> Self {
        Self { player: Arc::default(), pending: None, pondering: None }
    }
}

impl<G: Coached, P: Copy> Thinker<G, P> {
    pub fn ask(&mut self, purpose: P, position: &G, request: Request, visit: &Visit) {
        self.cancel();
        let ((sender, answer), wake, position) = (channel(), visit.waker(), position.clone());
        let player = if visit.jobs.is_for_guest() { Arc::default() } else { Arc::clone(&self.player) };
        let job = visit.jobs.start(Priority::of(&request), move |stop| {
            let request = Request { stop: stop.clone(), ..request.clone() };
            let advice = player.lock().advise(&position, &request);
            if sender.send(advice).is_ok() {
                wake();
            }
            Step::Done
        });
        self.pending = Some(Question { purpose, answer, _job: job });
    }

    /// Thinks on the person's time, until the next question.
    pub fn ponder(&mut self, position: &G, request: Request, visit: &Visit) {
        let (player, position) = (Arc::clone(&self.player), position.clone());
        self.pondering = Some(visit.jobs.start(Priority::Background, move |stop| {
            let request = Request { stop: stop.clone(), ..request.clone() };
            player.lock().ponder(&position, &request);
            Step::Done
        }));
    }

    pub fn purpose(&self) -> Option<P> {
        self.pending.as_ref().map(|question| question.purpose)
    }

    /// The answer to the last question, if it has come.
    pub fn answer(&mut self) -> Option<(P, Advice<G::Move>)> {
        let advice = self.pending.as_ref()?.answer.try_recv().ok()?;
        self.pending.take().map(|question| (question.purpose, advice))
    }

    pub fn cancel(&mut self) {
        (self.pending, self.pondering) = (None, None);
    }
}
