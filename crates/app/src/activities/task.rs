//! One piece of background work, whose result an activity picks up.

use std::sync::Arc;

use parking_lot::Mutex;
use players::Stop;

use crate::{
    Visit,
    pool::{Job, Priority, Step},
};

/// Dropping it cancels the work.
pub struct Task<T> {
    result: Arc<Mutex<Option<T>>>,
    _job: Job,
}

impl<T: Send + 'static> Task<T> {
    pub fn start(visit: &Visit, priority: Priority, work: impl FnOnce(&Stop) -> T + Send + 'static) -> Self {
        let (result, wake, mut work) = (Arc::new(Mutex::new(None)), visit.waker(), Some(work));
        let slot = Arc::downgrade(&result);
        let job = visit.jobs.start(priority, move |stop| {
            if let Some((done, slot)) = work.take().and_then(|work| Some((work(stop), slot.upgrade()?))) {
                *slot.lock() = Some(done);
                wake();
            }
            Step::Done
        });
        Self { result, _job: job }
    }

    /// The result, once, when it has come.
    pub fn result(&self) -> Option<T> {
        self.result.lock().take()
    }
}
