//! A review that fills in while the person browses.

use std::{
    sync::mpsc::{Receiver, channel},
    thread,
};

use crate::{
    players::{Budget, Coached, Judgement, Stop},
    session::{Review, Session, judge_moves},
    tui::context::Context,
};

pub struct Coach<M> {
    pub review: Review<M>,
    pub judged: usize,
    incoming: Receiver<(usize, Judgement<M>)>,
    stop: Stop,
}

impl<M: Send + 'static> Coach<M> {
    pub fn start<G: Coached<Move = M>>(session: Session<G>, effort: (Budget, usize), context: &Context) -> Self {
        let ((sender, incoming), wake, stop) = (channel(), context.waker(), Stop::default());
        let coach = Self { review: Review::new(&session), judged: 0, incoming, stop: stop.clone() };
        thread::spawn(move || {
            judge_moves(&session, effort, &stop, |index, judgement| {
                if sender.send((index, judgement)).is_ok() {
                    wake();
                }
            });
        });
        coach
    }

    pub fn collect(&mut self) {
        for (index, judgement) in self.incoming.try_iter() {
            self.review.insert(index, judgement);
            self.judged += 1;
        }
    }
}

impl<M> Drop for Coach<M> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}
