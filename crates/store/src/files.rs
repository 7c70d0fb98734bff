//! How files are kept: for their owner alone, and each database in the way that its drive allows.
//! The stores and a club's ledger share this.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use rusqlite::{Connection, ErrorCode};

use crate::disk;
pub use crate::disk::has_moved;

/// The flusher gets the log onto the disk, and mostly folds it first. A short log keeps the start after a crash quick.
const ON_OWN_DISK: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 500;";
/// The log's index is shared memory, which two machines cannot have.
const ON_NETWORK: &str = "PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL;";
/// What SQLite keeps beside a database, and the database itself.
const SUFFIXES: [&str; 4] = ["", "-wal", "-shm", "-journal"];

pub(crate) fn suffixed(database: &Path, suffix: &str) -> PathBuf {
    database.with_extension(format!("db{suffix}"))
}

pub(crate) fn with_companions(database: &Path) -> [PathBuf; 4] {
    SUFFIXES.map(|suffix| suffixed(database, suffix))
}

/// Makes what is missing of `folder`. What is there may be anybody's, and stays as it is.
pub fn make_private_folder(folder: &Path) -> io::Result<()> {
    disk::private_folders().recursive(true).create(folder)
}

/// Takes from others what an earlier version let them do.
pub fn keep_private(path: &Path) {
    // Some drives have no permissions to set.
    let _ = disk::shut_out_others(path);
}

pub fn keep_database_private(database: &Path) {
    with_companions(database).iter().for_each(|path| keep_private(path));
}

/// What root makes in a service's folder must be the service's, which could not read it otherwise.
pub fn hand_to_folders_owner(path: &Path) {
    // Only root can, and only root needs to.
    let _ = disk::hand_to_folders_owner(path);
}

/// Replaces a small file in one step, and waits for the disk.
pub fn write_private(path: &Path, content: &[u8]) -> io::Result<()> {
    // A temporary file is readable by its owner alone.
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(Path::new(".")))?;
    file.write_all(content)?;
    file.as_file().sync_all()?;
    hand_to_folders_owner(file.path());
    file.persist(path).map(drop).map_err(|failed| failed.error)
}

pub(crate) fn journal(is_remote: bool) -> &'static str {
    if is_remote { ON_NETWORK } else { ON_OWN_DISK }
}

/// A write-ahead log on the machine's own disk, and a rollback journal on a network drive.
pub fn choose_journal(connection: &Connection, folder: &Path) -> rusqlite::Result<()> {
    connection.execute_batch(journal(disk::is_remote(folder)))
}

/// Renames a database, with its log.
pub fn set_aside(database: &Path, aside: &Path) -> io::Result<()> {
    let pairs = with_companions(database).into_iter().zip(with_companions(aside));
    pairs.filter(|(from, _)| from.exists()).try_for_each(|(from, to)| fs::rename(from, to))
}

pub fn io_says_disk_is_full(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
}

/// Where it cannot make its log or the log's index, SQLite does not say why, so the disk is asked.
pub fn sqlite_says_disk_is_full(error: &rusqlite::Error, folder: &Path) -> bool {
    match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => true,
        Some(ErrorCode::CannotOpen | ErrorCode::SystemIoFailure) => disk::is_full(folder),
        _ => false,
    }
}
