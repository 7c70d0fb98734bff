//! The SQLite store. It never stops a game: whatever fails here becomes a [`Trouble`] to show.

mod dailies;
mod folders;
mod games;
mod puzzles;
mod results;
mod saved;
mod schema;
mod statistics;
#[cfg(test)]
mod tests;

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

pub use dailies::DailyResult;
pub use folders::Folders;
pub use games::{Entry, GameId, Which};
pub use puzzles::Solved;
pub use results::{Ranking, Standing, Tally};
use rusqlite::{Connection, ErrorCode};
pub use saved::{Saved, Wishes};
pub use statistics::Group;

const FILE_NAME: &str = "gridcade.db";
/// How long to wait for another copy's write, and the same once waiting has failed.
const PATIENCE: Duration = Duration::from_secs(5);
const PATIENCE_AFTER_FAILURE: Duration = Duration::from_millis(20);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    NoFolder,
    Newer(PathBuf),
    Busy,
    /// The system's or SQLite's own account.
    Failed(PathBuf, String),
    /// The store was damaged and now has this name. Saving goes on in a new one.
    SetAside(PathBuf),
    /// One stored game does not replay. It stays in the store.
    DamagedGame,
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("the store is from a newer version")]
    Newer,
}

impl Fault {
    fn code(&self) -> Option<ErrorCode> {
        if let Self::Sqlite(error) = self { error.sqlite_error_code() } else { None }
    }
}

pub struct Store {
    path: Option<PathBuf>,
    connection: Option<Connection>,
    /// Why the last write failed; `None` while games are being saved.
    unsaved: Option<Trouble>,
    /// Troubles that nobody has been told of yet.
    news: Vec<Trouble>,
}

impl Store {
    /// The store in `folder`. It is opened on first use, and again after a failure.
    pub fn in_folder(folder: Option<&Path>) -> Self {
        Self { path: folder.map(|folder| folder.join(FILE_NAME)), connection: None, unsaved: None, news: Vec::new() }
    }

    /// Another handle on the same store.
    pub fn reopened(&self) -> Self {
        Self::in_folder(self.path.as_deref().and_then(Path::parent))
    }

    pub fn is_saving(&self) -> bool {
        self.unsaved.is_none()
    }

    pub fn take_news(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.news)
    }

    fn write<T>(&mut self, work: impl Fn(&Connection) -> rusqlite::Result<T>) -> Option<T> {
        let done = self.attempt(|connection| {
            let transaction =
                rusqlite::Transaction::new_unchecked(connection, rusqlite::TransactionBehavior::Immediate)?;
            let done = work(connection)?;
            transaction.commit().map(|()| done)
        })?;
        if self.unsaved.take().is_some() {
            self.set_patience(PATIENCE);
        }
        Some(done)
    }

    /// Reads one consistent state, whatever other copies write meanwhile.
    fn read<T>(&mut self, work: impl Fn(&Connection) -> rusqlite::Result<T>) -> Option<T> {
        self.attempt(|connection| {
            let _snapshot = connection.unchecked_transaction()?;
            work(connection)
        })
    }

    /// The one path that every failure takes.
    fn attempt<T>(&mut self, work: impl Fn(&Connection) -> rusqlite::Result<T>) -> Option<T> {
        let Some(path) = self.path.clone() else { return self.fail(Trouble::NoFolder) };
        let mut result = self.run(&path, &work);
        if let Err(fault) = &result
            && matches!(fault.code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
        {
            result = self.set_aside(&path).and_then(|()| self.run(&path, &work));
        }
        match result {
            Ok(done) => Some(done),
            Err(Fault::Newer) => self.fail(Trouble::Newer(path)),
            Err(fault) if fault.code() == Some(ErrorCode::DatabaseBusy) => self.fail(Trouble::Busy),
            Err(fault) => self.fail(Trouble::Failed(path, fault.to_string())),
        }
    }

    fn run<T>(&mut self, path: &Path, work: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T, Fault> {
        let patience = if self.is_saving() { PATIENCE } else { PATIENCE_AFTER_FAILURE };
        let connection = match &mut self.connection {
            Some(connection) => connection,
            closed => closed.insert(schema::open(path, patience)?),
        };
        Ok(work(connection)?)
    }

    fn fail<T>(&mut self, trouble: Trouble) -> Option<T> {
        if self.unsaved.is_none() {
            self.news.push(trouble.clone());
        }
        self.unsaved = Some(trouble);
        self.set_patience(PATIENCE_AFTER_FAILURE);
        None
    }

    fn set_patience(&self, patience: Duration) {
        if let Some(connection) = &self.connection {
            // Should this fail, the old patience still serves.
            let _ = connection.busy_timeout(patience);
        }
    }

    fn set_aside(&mut self, path: &Path) -> Result<(), Fault> {
        self.connection = None;
        let aside = path.with_file_name(format!("gridcade-damaged-{}.db", jiff::Timestamp::now().as_millisecond()));
        for suffix in ["-wal", "-shm", ""] {
            let [from, to] = [path, &aside].map(|path| path.with_extension(format!("db{suffix}")));
            if from.exists() {
                fs::rename(from, to)?;
            }
        }
        self.news.push(Trouble::SetAside(aside));
        Ok(())
    }
}
