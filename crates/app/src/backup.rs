//! Copies a whole home while it is in use. No database is locked against its writers, unless it is on a network drive.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{
    Connection, ErrorCode, OpenFlags,
    backup::{Backup, StepResult},
};
use store::{Folders, files};

const DATABASES: [&str; 2] = ["gridcade.db", "club.db"];
/// What SQLite keeps beside a database, which the database's copy takes in.
const COMPANIONS: [&str; 3] = ["-wal", "-shm", "-journal"];
/// What means something only to the server that is running.
const FLEETING: [&str; 2] = ["club/lock", "club/passing"];
/// A link may lead round in a circle.
const DEEPEST: usize = 16;
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub enum BackupFault {
    NotEmpty,
    /// With the file or folder that it has befallen.
    Failed(PathBuf, io::Error),
}

fn at<T>(path: &Path, done: io::Result<T>) -> Result<T, BackupFault> {
    done.map_err(|error| BackupFault::Failed(path.to_owned(), error))
}

/// Fills `target`, which must be new or empty, and returns the number of files. A failure leaves it empty.
pub fn back_up(home: &Folders, target: &Path) -> Result<usize, BackupFault> {
    at(target, files::make_private_folder(target))?;
    if at(target, fs::read_dir(target))?.next().is_some() {
        return Err(BackupFault::NotEmpty);
    }
    // Under another name until it is whole, so that a copy which was cut short does not pass for one.
    let staging = at(target, tempfile::Builder::new().prefix("unfinished-").tempdir_in(target))?;
    let mut copier = Copier { skipped: vec![at(target, fs::canonicalize(target))?], files: 0 };
    let mut folders: Vec<_> =
        [&home.data, &home.config].into_iter().flatten().filter_map(|it| it.canonicalize().ok()).collect();
    folders.dedup();
    for folder in &folders {
        copier.skipped.extend(FLEETING.iter().filter_map(|name| folder.join(name).canonicalize().ok()));
        copier.copy_folder(folder, staging.path(), 0)?;
    }
    for entry in at(target, fs::read_dir(staging.path()).and_then(Iterator::collect::<io::Result<Vec<_>>>))? {
        at(target, fs::rename(entry.path(), target.join(entry.file_name())))?;
    }
    Ok(copier.files)
}

struct Copier {
    skipped: Vec<PathBuf>,
    files: usize,
}

impl Copier {
    /// Files come before folders, so that the club's ledger is never newer than its members' stores.
    fn copy_folder(&mut self, from: &Path, to: &Path, depth: usize) -> Result<(), BackupFault> {
        if depth > DEEPEST {
            return at(from, Err(io::ErrorKind::InvalidInput.into()));
        }
        let mut entries = at(from, fs::read_dir(from).and_then(Iterator::collect::<io::Result<Vec<_>>>))?;
        entries.sort_by_cached_key(|entry| entry.path().is_dir());
        at(to, files::make_private_folder(to))?;
        for entry in entries {
            let (path, name) = (entry.path(), entry.file_name());
            let is_companion =
                DATABASES.iter().any(|database| COMPANIONS.iter().any(|end| name == *format!("{database}{end}")));
            let copied = match path.canonicalize() {
                Ok(real) if is_companion || self.skipped.contains(&real) => Ok(()),
                Ok(real) if real.is_dir() => self.copy_folder(&path, &to.join(&name), depth + 1),
                Ok(real) if real.is_file() => {
                    let copy =
                        if DATABASES.iter().any(|database| name == *database) { copy_database } else { copy_file };
                    at(&path, copy(&real, &to.join(&name))).map(|()| self.files += 1)
                }
                other => at(&path, other.map(drop)),
            };
            // What has been removed meanwhile is no part of the home.
            copied.or_else(|fault| if path.exists() { Err(fault) } else { Ok(()) })?;
        }
        Ok(())
    }
}

fn copy_file(from: &Path, to: &Path) -> io::Result<()> {
    let (mut source, mut copy) = (File::open(from)?, File::create(to)?);
    files::keep_private(to);
    io::copy(&mut source, &mut copy)?;
    copy.sync_all()
}

/// In one step, which reads one state of the database.
fn copy_database(from: &Path, to: &Path) -> io::Result<()> {
    let copy = || {
        let source = Connection::open_with_flags(from, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        source.busy_timeout(PATIENCE)?;
        let mut copy = Connection::open(to)?;
        files::keep_private(to);
        Backup::new(&source, &mut copy)?.step(-1)
    };
    match copy() {
        Ok(StepResult::Done) => Ok(()),
        Ok(_) => Err(io::ErrorKind::ResourceBusy.into()),
        // It is salvaged when it is next opened, in the copy as here.
        Err(error)
            if matches!(error.sqlite_error_code(), Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt)) =>
        {
            copy_file(from, to)
        }
        Err(error) => Err(io::Error::other(error)),
    }
}
