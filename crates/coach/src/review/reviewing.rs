//! A review's work, under way in the pool.

use std::sync::{
    Arc,
    mpsc::{Receiver, channel},
};

use super::Reviewer;
use crate::pool::{Job, Jobs, Priority, Step};
use players::{Coached, Judgement};

/// Dropping it cancels the work.
pub struct Reviewing<M> {
    incoming: Receiver<Vec<(usize, Judgement<M>)>>,
    _jobs: Vec<Job>,
}

impl<M: Send + Sync + 'static> Reviewing<M> {
    /// Works on up to `threads` threads, and calls `wake` whenever there is news.
    pub fn start<G: Coached<Move = M>>(
        reviewer: Reviewer<G>,
        (jobs, threads): (&Jobs, usize),
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let ((sender, incoming), shared) = (channel(), Arc::new((reviewer, wake)));
        let start = |_| {
            let (sender, shared, mut player) = (sender.clone(), Arc::clone(&shared), G::Player::default());
            jobs.start(Priority::Background, move |stop| {
                let (reviewer, wake) = &*shared;
                let Some(judged) = reviewer.step(&mut player, stop) else { return Step::Done };
                if !judged.is_empty() && sender.send(judged).is_ok() {
                    wake();
                }
                Step::Again
            })
        };
        Self { incoming, _jobs: (0..threads.min(jobs.width())).map(start).collect() }
    }

    /// The judgements that have come since the last call, each with its index.
    pub fn news(&self) -> impl Iterator<Item = (usize, Judgement<M>)> {
        self.incoming.try_iter().flatten()
    }

    /// All the judgements that are still to come, waiting for each.
    pub fn rest(&self) -> impl Iterator<Item = (usize, Judgement<M>)> {
        self.incoming.iter().flatten()
    }
}
