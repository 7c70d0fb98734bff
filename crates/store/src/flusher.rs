//! Gets saves onto the disk. That is slow, and no key should wait for it, so it has a thread of its own.
//!
//! A save appends to SQLite's log, which the system may keep in memory. Once the log is on the disk, so is the save.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
        mpsc::{Receiver, Sender, channel},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use rusqlite::{Connection, OpenFlags, config::DbConfig};

use super::files::suffixed;

/// How long a save may wait for others to go to the disk with.
pub const DELAY: Duration = Duration::from_secs(1);
/// After so many saves the log is folded into the store, before SQLite does that in the middle of one.
const SAVES_A_FOLD: u32 = 50;

pub(super) struct Flusher {
    /// By when the waiting saves are to be on the disk. `None` once the thread is told to end.
    deadlines: Option<Sender<Instant>>,
    /// The saves since the last flush began.
    waiting: Arc<AtomicU32>,
    /// How each flush went.
    pub outcomes: Receiver<io::Result<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Flusher {
    pub fn start(path: PathBuf) -> io::Result<Self> {
        let ((deadlines, incoming), (report, outcomes)) = (channel(), channel());
        let waiting = Arc::<AtomicU32>::default();
        let counted = Arc::clone(&waiting);
        let thread = thread::Builder::new().spawn(move || work(&path, &incoming, &counted, &report))?;
        Ok(Self { deadlines: Some(deadlines), waiting, outcomes, thread: Some(thread) })
    }

    pub fn flush_by(&self, deadline: Instant) {
        // Waking the thread would delay a key, and it needs no waking for a save that can go with an earlier one.
        if self.waiting.fetch_add(1, Ordering::SeqCst) == 0 || deadline <= Instant::now() {
            let _ = self.deadlines.as_ref().map(|deadlines| deadlines.send(deadline));
        }
    }
}

/// Waits for the last flush.
impl Drop for Flusher {
    fn drop(&mut self) {
        self.deadlines = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn work(path: &Path, deadlines: &Receiver<Instant>, waiting: &AtomicU32, report: &Sender<io::Result<()>>) {
    let mut unfolded = 0;
    while let Ok(mut due) = deadlines.recv() {
        // Saves that never pause must not put the flush off.
        while let Some(Ok(next)) = due.checked_duration_since(Instant::now()).map(|left| deadlines.recv_timeout(left)) {
            due = due.min(next);
        }
        unfolded += waiting.swap(0, Ordering::SeqCst);
        let _ = report.send(flush(path));
        if unfolded >= SAVES_A_FOLD {
            unfolded = 0;
            // If this fails, the log still holds everything.
            let _ = fold(path);
        }
    }
}

/// Closing a file ends the process's locks on it, but SQLite keeps none on its log.
fn flush(path: &Path) -> io::Result<()> {
    match File::options().write(true).open(suffixed(path, "-wal")) {
        // The log has been folded in, or this is a network drive, where each save waits for the disk by itself.
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        log => log?.sync_data(),
    }
}

/// A passive checkpoint holds up no save.
fn fold(path: &Path) -> rusqlite::Result<()> {
    let connection = Connection::open_with_flags(path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    connection.execute_batch("PRAGMA fullfsync = ON; PRAGMA wal_checkpoint(PASSIVE)")
}
