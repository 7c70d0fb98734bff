//! Writes that could not be made at once. They are made later, in their order, so that play never waits.

use std::time::{Duration, Instant};

use rusqlite::Connection;

use super::{Backlog, Fault, Retry, Store, Subject, Trouble};

/// Past this many writes the oldest is given up. The moves of one game count as one write.
const LONGEST: usize = 1_000;
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

impl Store {
    /// Writes now if it can, and otherwise as soon as it can.
    pub(super) fn write_soon(&mut self, work: impl Fn(&Connection) -> rusqlite::Result<()> + Send + 'static) {
        self.write_soon_with_news(move |connection| work(connection).map(|()| None));
    }

    /// As [`Self::write_soon`], for work that may have something to tell.
    pub(super) fn write_soon_with_news(
        &mut self,
        work: impl Fn(&Connection) -> rusqlite::Result<Option<Trouble>> + Send + 'static,
    ) {
        let write = move |store: &mut Store| store.try_write(&work).map(|news| store.news.extend(news));
        if let Err(fault) = self.catch_up().and_then(|()| write(self)) {
            self.defer(&fault, None, Box::new(write));
        }
    }

    pub(super) fn defer(&mut self, fault: &Fault, subject: Option<Subject>, retry: Retry) {
        self.fall_behind(fault);
        if matches!(fault, Fault::NoFolder | Fault::Newer) {
            return;
        }
        let Backlog { writes, due } = &mut self.backlog;
        writes.pop_back_if(|(last, _)| subject.is_some() && *last == subject);
        if writes.len() == LONGEST {
            writes.pop_front();
        }
        writes.push_back((subject, retry));
        *due = Some(Instant::now() + RETRY_INTERVAL);
    }

    pub(super) fn catch_up(&mut self) -> Result<(), Fault> {
        while let Some((subject, retry)) = self.backlog.writes.pop_front() {
            match retry(self) {
                Ok(()) => {}
                // It would never succeed, and must not hold up the rest.
                Err(fault) if fault.is_about_content() => self.fail(&fault),
                Err(fault) => {
                    self.backlog.writes.push_front((subject, retry));
                    self.backlog.due = Some(Instant::now() + RETRY_INTERVAL);
                    return Err(fault);
                }
            }
        }
        self.backlog.due = None;
        Ok(())
    }

    /// When [`Self::retry_if_due`] next has something to do.
    pub fn retry_due(&self) -> Option<Instant> {
        self.backlog.due
    }

    pub fn retry_if_due(&mut self) {
        if self.backlog.due.is_some_and(|due| due <= Instant::now())
            && let Err(fault) = self.catch_up()
        {
            self.fall_behind(&fault);
        }
    }

    /// The last try at the backlog, which may wait for a lock.
    pub fn finish(&mut self) {
        self.be_patient();
        if let Err(fault) = self.catch_up() {
            self.fail(&fault);
            self.backlog = Backlog::default();
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.finish();
    }
}
