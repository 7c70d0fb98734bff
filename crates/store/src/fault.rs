//! What goes wrong with the store: as the code sees it, and as the person is told.

use std::path::PathBuf;

use rusqlite::ErrorCode;

use crate::files;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    NoFolder,
    Newer(PathBuf),
    Busy,
    DiskFull(PathBuf),
    /// A guest has used most of their share of the disk.
    NearlyFull {
        percent: u64,
    },
    /// A guest has used all of their share. Games in play are still saved.
    Full,
    /// A guest's store is so far past its share that it takes nothing more.
    PastCeiling,
    /// The system's or SQLite's own account.
    Failed(PathBuf, String),
    /// The store was damaged and now has this name. Saving goes on in a new one, with the games that still replay.
    SetAside {
        path: PathBuf,
        games_kept: usize,
    },
    /// The store was deleted while it was open. Saving goes on in a new one.
    Removed(PathBuf),
    /// The end of a trouble that was told.
    Resumed,
    /// One stored game does not replay. It stays in the store.
    DamagedGame,
    /// Another copy changed the open study. This copy goes on in a study of its own, which is listed under this title.
    StudyParted(String),
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("there is no home folder")]
    NoFolder,
    #[error("the store is from a newer version")]
    Newer,
    #[error("another copy is replacing the store")]
    BeingReplaced,
}

impl Fault {
    pub fn code(&self) -> Option<ErrorCode> {
        if let Self::Sqlite(error) = self { error.sqlite_error_code() } else { None }
    }

    pub fn is_busy(&self) -> bool {
        matches!(self, Self::BeingReplaced) || self.code() == Some(ErrorCode::DatabaseBusy)
    }

    pub fn is_damage(&self) -> bool {
        matches!(self.code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
    }

    /// Whether the content is at fault rather than the system: a missing column, say, or a key that is taken.
    pub fn is_about_content(&self) -> bool {
        let by_code = |code| {
            matches!(
                code,
                ErrorCode::Unknown | ErrorCode::ConstraintViolation | ErrorCode::TypeMismatch | ErrorCode::TooBig
            )
        };
        matches!(self, Self::Sqlite(_)) && self.code().is_none_or(by_code)
    }

    pub fn trouble(&self, path: PathBuf) -> Trouble {
        match self {
            Self::NoFolder => Trouble::NoFolder,
            Self::Newer => Trouble::Newer(path),
            _ if self.is_busy() => Trouble::Busy,
            Self::Io(error) if files::io_says_disk_is_full(error) => Trouble::DiskFull(path),
            Self::Sqlite(error) if files::sqlite_says_disk_is_full(error, path.parent().unwrap_or(&path)) => {
                Trouble::DiskFull(path)
            }
            _ => Trouble::Failed(path, self.to_string()),
        }
    }
}
