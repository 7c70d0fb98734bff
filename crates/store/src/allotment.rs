//! A guest's share of the host's disk. A full share holds up new games, and never one that is in play.

use std::{io, path::Path, sync::Arc};

use rusqlite::Connection;

use crate::{Fault, Store, Trouble, schema::PAGE_SIZE};

/// Games in play, and studies, may take a store this many times past its share. Only endless play gets there.
const CEILING: u64 = 4;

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

/// Without the pages that deleted games have left free.
fn used_bytes(connection: &Connection) -> rusqlite::Result<u64> {
    let query = "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
    connection.query_row(query, [], |row| row.get(0)).map(i64::cast_unsigned)
}

impl Store {
    pub fn within(mut self, allotment: Allotment) -> Self {
        self.allotment = Some(allotment);
        self
    }

    pub(crate) fn tell(&mut self, trouble: Trouble) {
        self.allotment.iter().for_each(|allotment| (allotment.witness)(&trouble));
        self.news.push(trouble);
    }

    /// The bytes in use and those allotted. `None` without a limit, or where the store cannot say.
    fn usage(&mut self) -> Option<(u64, u64)> {
        let most = self.allotment.as_ref()?.bytes;
        Some((self.read(used_bytes)?, most))
    }

    pub fn has_room_for_a_game(&mut self) -> bool {
        self.usage().is_none_or(|(used, most)| used < most)
    }

    /// Tells once of a share that is three quarters used.
    pub fn warn_if_crowded(&mut self) {
        if let Some((used, most)) = self.usage().filter(|&(used, most)| used >= most / 4 * 3)
            && !std::mem::replace(&mut self.is_warned_of_crowding, true)
        {
            self.tell(if used < most { Trouble::NearlyFull { percent: used * 100 / most } } else { Trouble::Full });
        }
    }

    /// SQLite has one error for a full disk and for a store at its ceiling.
    pub(crate) fn is_at_ceiling(&self) -> bool {
        let used = self.connection.as_ref().and_then(|connection| used_bytes(connection).ok());
        self.allotment.as_ref().zip(used).is_some_and(|(allotment, used)| used >= (CEILING - 1) * allotment.bytes)
    }
}
