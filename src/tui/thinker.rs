//! Runs a computer player beside the screen, which never waits for it.

use std::{
    sync::mpsc::{Receiver, Sender, channel},
    thread,
};

use super::context::Context;
use crate::players::{Advice, Coached, Player, Request, Stop};

struct Job<G> {
    generation: u64,
    position: G,
    request: Request,
}

struct Worker<G: Coached> {
    jobs: Sender<Job<G>>,
    answers: Receiver<(u64, Advice<G::Move>)>,
}

impl<G: Coached> Worker<G> {
    fn spawn(context: &Context) -> Self {
        let ((jobs, inbox), (outbox, answers), wake) = (channel::<Job<G>>(), channel(), context.waker());
        thread::spawn(move || {
            let mut player = G::Player::default();
            for Job { generation, position, request } in inbox.iter().filter(|job| !job.request.stop.is_raised()) {
                if outbox.send((generation, player.advise(&position, &request))).is_ok() {
                    wake();
                }
            }
        });
        Self { jobs, answers }
    }
}

/// Thinks about one position at a time, for a purpose of type `P`. Its thread starts on first use.
pub struct Thinker<G: Coached, P> {
    worker: Option<Worker<G>>,
    generation: u64,
    pending: Option<(P, Stop)>,
}

impl<G: Coached, P> Default for Thinker<G, P> {
    fn default() -> Self {
        Self { worker: None, generation: 0, pending: None }
    }
}

impl<G: Coached, P: Copy> Thinker<G, P> {
    pub fn ask(&mut self, purpose: P, position: &G, request: Request, context: &Context) {
        self.cancel();
        let (stop, job) =
            (request.stop.clone(), Job { generation: self.generation, position: position.clone(), request });
        if self.worker.get_or_insert_with(|| Worker::spawn(context)).jobs.send(job).is_ok() {
            self.pending = Some((purpose, stop));
        }
    }

    pub fn purpose(&self) -> Option<P> {
        self.pending.as_ref().map(|&(purpose, _)| purpose)
    }

    /// The answer to the last question, if it has come. Those to earlier ones are dropped.
    pub fn answer(&mut self) -> Option<(P, Advice<G::Move>)> {
        let (_, advice) = self.worker.as_ref()?.answers.try_iter().find(|(asked, _)| *asked == self.generation)?;
        self.pending.take().map(|(purpose, _)| (purpose, advice))
    }
}

impl<G: Coached, P> Thinker<G, P> {
    pub fn cancel(&mut self) {
        self.generation += 1;
        if let Some((_, stop)) = self.pending.take() {
            stop.raise();
        }
    }
}

impl<G: Coached, P> Drop for Thinker<G, P> {
    fn drop(&mut self) {
        self.cancel();
    }
}
