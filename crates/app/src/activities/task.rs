//! One piece of background work, whose result an activity picks up.

use std::sync::mpsc::{Receiver, channel};

use crate::Visit;
use crate::pool::{Job, Priority, Step};
use players::Stop;

/// Dropping it cancels the work.
pub struct Task<T> {
    result: Receiver<T>,
    _job: Job,
}

impl<T: Send + 'static> Task<T> {
    pub fn start(visit: &Visit, priority: Priority, work: impl FnOnce(&Stop) -> T + Send + 'static) -> Self {
        let ((sender, result), wake, mut work) = (channel(), visit.waker(), Some(work));
        let job = visit.jobs.start(priority, move |stop| {
            if work.take().is_some_and(|work| sender.send(work(stop)).is_ok()) {
                wake();
            }
            Step::Done
        });
        Self { result, _job: job }
    }

    /// The result, once, when it has come.
    pub fn result(&self) -> Option<T> {
        self.result.try_recv().ok()
    }
}
