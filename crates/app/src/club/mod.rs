//! A club: who is here, their tables, and what is kept of them between visits.

mod ledger;
mod member;
#[cfg(test)]
mod tests;
mod venue;

use std::{
    fs::{self, File, TryLockError},
    net::IpAddr,
    path::{Path, PathBuf},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

pub use ledger::{Leaderboard, Ledger, LedgerFault, Profile, ProfileId};
pub use member::{Arrival, Lobby, Member, TableId};
pub use venue::{Hosting, Venue};

use crate::table::{AnyRoom, Chair, Presence, Wake};

pub const MOST_PROFILES: u32 = 10_000;
pub const PROFILE_MIB: u64 = 16;
/// How long a table waits when both players have gone in mid-game.
const DESERTED: Duration = Duration::from_secs(120);
/// Where guests without a profile keep things until they leave.
const PASSING: &str = "passing";
const LOCK: &str = "lock";

/// Why the club sends a guest away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dismissal {
    Replaced,
    Removed,
}

/// Whom a chair is kept for. Without a key, only the address is left to go by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Identity {
    Profile(ProfileId),
    Passing(IpAddr),
}

struct Present {
    visit: u64,
    identity: Identity,
    name: String,
    dismiss: Box<dyn Fn(Dismissal) + Send>,
}

struct ClubTable {
    id: TableId,
    room: AnyRoom,
    /// By chair.
    holders: [Option<Identity>; 2],
}

#[derive(Default)]
struct Hall {
    present: Vec<Present>,
    tables: Vec<ClubTable>,
    last_number: u64,
}

/// Those who have the lobby open. It has a lock of its own, since rooms ring it from under theirs.
#[derive(Default)]
struct Bell(Mutex<Vec<(u64, Wake)>>);

impl Bell {
    fn ring(&self) {
        locked(&self.0).iter().for_each(|(_, wake)| wake());
    }
}

pub struct Club {
    folder: PathBuf,
    ledger: Mutex<Ledger>,
    hall: Mutex<Hall>,
    has_left: Condvar,
    bell: Arc<Bell>,
    /// One server to a club, since only it knows who is playing.
    _lock: File,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn unnamed(number: i64) -> String {
    format!("guest{number}")
}

impl Club {
    pub fn open(folder: &Path) -> Result<Arc<Self>, LedgerFault> {
        let (ledger, lock) = (Mutex::new(Ledger::open(folder)?), File::create(folder.join(LOCK))?);
        if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
            return Err(LedgerFault::InUse);
        }
        // What a kill has left behind.
        let _ = fs::remove_dir_all(folder.join(PASSING));
        fs::create_dir_all(folder.join(PASSING))?;
        let (hall, has_left, bell) = Default::default();
        Ok(Arc::new(Self { folder: folder.to_owned(), ledger, hall, has_left, bell, _lock: lock }))
    }

    /// The housekeeping that no guest's key sets off: flags, deserted tables, and profiles that the owner has removed.
    pub fn tidy(&self, now: Instant) {
        let rooms: Vec<AnyRoom> = locked(&self.hall).tables.iter().map(|table| table.room.clone()).collect();
        rooms.iter().for_each(|room| room.keep_time(now));
        let mut hall = locked(&self.hall);
        self.clear_tables(&mut hall, now);
        let is_removed =
            |identity| matches!(identity, Identity::Profile(id) if matches!(locked(&self.ledger).has(id), Ok(false)));
        hall.present
            .iter()
            .filter(|guest| is_removed(guest.identity))
            .for_each(|guest| (guest.dismiss)(Dismissal::Removed));
    }

    fn clear_tables(&self, hall: &mut Hall, now: Instant) {
        let before = hall.tables.len();
        hall.tables.retain(|table| {
            let listing = table.room.listing();
            let is_in_play = listing.has_begun && !listing.is_over;
            [Chair::Owner, Chair::Visitor].into_iter().any(|chair| match listing.company.in_chair(chair).presence {
                Presence::Here => true,
                Presence::Away(since) => is_in_play && now < since + DESERTED,
                Presence::Awaited => false,
            })
        });
        if hall.tables.len() < before {
            self.bell.ring();
        }
    }
}
