//! How much of a guest's share is left. A full share holds up new games, and never one that is in play.

use rusqlite::Connection;

use crate::{Allotment, Store, Trouble, allotment::CEILING};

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
