//! Folds SQLite's log into the store while the person pauses. That waits for the disk, which no key should do, and it
//! spares the next start a long log to read, should the window be closed.

use std::time::{Duration, Instant};

use super::Store;

/// Fewer writes are not worth waking the disk for.
const LEAST_WRITES: u32 = 20;
const PAUSE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(super) struct Unfolded {
    writes: u32,
    latest: Option<Instant>,
}

impl Unfolded {
    pub fn count_write(&mut self) {
        *self = Self { writes: self.writes.saturating_add(1), latest: Some(Instant::now()) };
    }
}

impl Store {
    /// When [`Self::fold_if_due`] next has something to do.
    pub fn fold_due(&self) -> Option<Instant> {
        self.unfolded.latest.filter(|_| self.unfolded.writes >= LEAST_WRITES).map(|latest| latest + PAUSE)
    }

    pub fn fold_if_due(&mut self, now: Instant) {
        if self.fold_due().is_some_and(|due| due <= now) {
            self.unfolded = Unfolded::default();
            // If this fails, the log still holds everything.
            let _ =
                self.attempt(Duration::ZERO, |connection| connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)"));
        }
    }
}
