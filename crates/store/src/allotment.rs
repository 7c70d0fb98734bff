//! A guest's share of the host's disk.

use std::{io, path::Path, sync::Arc};

use rusqlite::Connection;

use crate::{Fault, Trouble, schema::PAGE_SIZE};

/// Games in play, and studies, may take a store this many times past its share. Only endless play gets there.
pub const CEILING: u64 = 4;

#[derive(Clone)]
pub struct Allotment {
    pub bytes: u64,
    /// Hears of every trouble as it arises, whether or not the guest is there to be told.
    pub witness: Arc<dyn Fn(&Trouble) + Send + Sync>,
}

impl Allotment {
    /// A guest's folder is made and removed by the club alone.
    pub(crate) fn check_folder(path: &Path) -> Result<(), Fault> {
        if path.parent().is_some_and(Path::exists) {
            Ok(())
        } else {
            Err(io::Error::from(io::ErrorKind::NotFound).into())
        }
    }

    pub(crate) fn set_ceiling(&self, connection: &Connection) -> rusqlite::Result<()> {
        connection.pragma_update(None, "max_page_count", (CEILING * self.bytes / u64::from(PAGE_SIZE)).cast_signed())
    }
}
