//! A review that fills in while the person browses.

use std::sync::Arc;

use crate::context::Context;
use coach::{Review, Reviewer, Reviewing, exercise::Exercise};
use players::{Budget, Coached, Verdict};
use records::Session;

pub struct Coach<M> {
    pub review: Review<M>,
    work: Reviewing<M>,
}

impl<M: Copy + Send + Sync + 'static> Coach<M> {
    pub fn start<G: Coached<Move = M>>(
        session: &Arc<Session<G>>,
        (budget, threads): (Budget, usize),
        context: &Context,
    ) -> Self {
        let work =
            Reviewing::start(Reviewer::new(Arc::clone(session), budget), (&context.jobs, threads), context.waker());
        Self { review: Review::new(session), work }
    }

    pub fn collect(&mut self) {
        self.work.news().for_each(|(index, judgement)| self.review.insert(index, judgement));
    }

    /// The fault at `at`, whoever made it, then the person's later key moments. Away from a fault, all of those.
    pub fn exercises<G: Coached<Move = M>>(&self, session: &Session<G>, at: usize) -> Vec<Exercise<G>> {
        let review = &self.review;
        let here =
            Some(at).filter(|&at| review.get(at).is_some_and(|judgement| judgement.verdict >= Verdict::Inaccuracy));
        let is_own = |&index: &usize| review.mover(index).is_none_or(|mover| !mover.is_computer);
        let later = review.key_moments().into_iter().filter(is_own).filter(|&index| here.is_none() || index > at);
        let exercise = |index: usize| {
            let (judgement, position, mistake) =
                (review.get(index)?, session.position_at(index), session.moves()[index]);
            Some(Exercise {
                position,
                index,
                mistake,
                better: *judgement.better_line.first()?,
                reason: judgement.reason.clone(),
            })
        };
        here.into_iter().chain(later).filter_map(exercise).collect()
    }
}
