//! What goes wrong with the club's own files.

use std::{io, path::Path};

use rusqlite::ErrorCode;
use store::files;

#[derive(Debug, thiserror::Error)]
pub enum LedgerFault {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the disk is full")]
    DiskFull,
    #[error("it is damaged")]
    Damaged,
    #[error("it is from a newer version")]
    Newer,
    #[error("another server has it open")]
    InUse,
}

pub type Done<T = ()> = Result<T, LedgerFault>;
/// A deed that may fail, or be refused for a reason `E`.
pub type Decided<T, E> = Done<Result<T, E>>;

impl LedgerFault {
    /// Names the cause where SQLite or the system gives only its symptom.
    pub fn explained(self, folder: &Path) -> Self {
        match &self {
            Self::Io(error) if files::io_says_disk_is_full(error) => Self::DiskFull,
            Self::Sqlite(error) if files::sqlite_says_disk_is_full(error, folder) => Self::DiskFull,
            // A table that is missing has no code of its own, and a value of the wrong type has none at all.
            Self::Sqlite(error) => match error.sqlite_error_code() {
                Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) | None => Self::Damaged,
                Some(_) => self,
            },
            _ => self,
        }
    }
}
