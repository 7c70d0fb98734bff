//! The club as a whole: what all its guests share, and its housekeeping.

use std::{
    collections::BTreeSet,
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::Instant,
};

use parking_lot::{Condvar, Mutex};
use store::files;
use tempfile::TempDir;

use super::{
    books::{Books, Incident, Reporter},
    hall::{Hall, Person},
    ledger::LedgerFault,
    profile::{ProfileFolders, ProfileId, is_neutral},
};
use crate::{
    identity::Identity,
    table::{AnyRoom, Refusal, Wake},
};

/// Where guests without a profile keep things until they leave.
const PASSING: &str = "passing";
const LOCK: &str = "lock";

/// Those who have the lobby open. It has a lock of its own, since rooms ring it from under theirs.
#[derive(Default)]
pub(super) struct Bell(pub Mutex<Vec<(u64, Wake)>>);

impl Bell {
    pub fn ring(&self) {
        self.0.lock().iter().for_each(|(_, wake)| wake());
    }
}

pub struct Club {
    folder: PathBuf,
    pub(super) books: Books,
    pub(super) hall: Mutex<Hall>,
    pub(super) has_left: Condvar,
    pub(super) bell: Arc<Bell>,
    /// Held from finding a name free until it is taken.
    naming: Mutex<()>,
    /// One server to a club, since only it knows who is playing.
    _lock: File,
}

impl Club {
    pub fn open(folder: &Path, report: Reporter) -> Result<Arc<Self>, LedgerFault> {
        let lock = Self::take_folder(folder).map_err(|fault| fault.explained(folder))?;
        let (books, (hall, has_left, bell, naming)) = (Books::open(folder, report)?, Default::default());
        Ok(Arc::new(Self { folder: folder.to_owned(), books, hall, has_left, bell, naming, _lock: lock }))
    }

    fn take_folder(folder: &Path) -> Result<File, LedgerFault> {
        files::make_private_folder(folder)?;
        let lock = File::create(folder.join(LOCK))?;
        files::keep_private(&folder.join(LOCK));
        if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
            return Err(LedgerFault::InUse);
        }
        // What a kill has left behind.
        let _ = fs::remove_dir_all(folder.join(PASSING));
        files::make_private_folder(&folder.join(PASSING))?;
        Ok(lock)
    }

    pub(super) fn folders(&self) -> ProfileFolders {
        ProfileFolders::of_club(&self.folder)
    }

    pub(super) fn passing_folder(&self) -> Result<TempDir, LedgerFault> {
        let folder = TempDir::new_in(self.folder.join(PASSING)).inspect(|folder| files::keep_private(folder.path()));
        folder.map_err(|error| self.reported(error))
    }

    pub(super) fn reported(&self, error: io::Error) -> LedgerFault {
        let fault = LedgerFault::from(error).explained(&self.folder);
        (self.books.report)(Incident::LedgerFailed(&fault));
        fault
    }

    /// Whether this is a member's, or that of a guest who is here or whose seat waits.
    pub fn knows(&self, identity: &Identity) -> bool {
        let is_passing = self.hall.lock().name_of(&Person::Passing(identity.clone())).is_some();
        is_passing || matches!(self.books.with(|ledger| ledger.profile_of(identity)), Ok(Some(_)))
    }

    /// Gives `person` a clean name, unless it is another's, whether they are here or not.
    pub(super) fn rename(&self, person: &Person, name: &str) -> Result<(), Refusal> {
        let _turn = self.naming.lock();
        let bearer = self.books.with(|ledger| ledger.bearer_of(name)).map_err(|_| Refusal::NameNotKept)?;
        let is_members = bearer.is_some_and(|bearer| Some(bearer) != person.profile());
        if is_members || is_neutral(name) || self.hall.lock().is_name_of_another(name, person) {
            return Err(Refusal::NameTaken);
        }
        if let Some(id) = person.profile() {
            self.books.with(|ledger| ledger.rename(id, name)).map_err(|_| Refusal::NameNotKept)?;
        }
        for guest in self.hall.lock().present.iter_mut().filter(|guest| guest.person == *person) {
            name.clone_into(&mut guest.name);
        }
        self.bell.ring();
        Ok(())
    }

    pub(super) fn is_removed(&self, id: ProfileId) -> bool {
        matches!(self.books.with(|ledger| ledger.has(id)), Ok(false))
    }

    /// The housekeeping that no guest's key sets off: flags, deserted tables, and profiles that the owner has removed.
    pub fn tidy(&self, now: Instant) {
        let rooms: Vec<AnyRoom> = self.hall.lock().tables.iter().map(|table| table.room.clone()).collect();
        rooms.iter().for_each(|room| room.keep_time(now));
        let members: BTreeSet<_> =
            self.hall.lock().people().iter().filter_map(|(person, _)| person.profile()).collect();
        for id in members.into_iter().filter(|&id| self.is_removed(id)) {
            self.hall.lock().expel(&Person::Member(id));
        }
        if self.hall.lock().clear_tables(now) {
            self.bell.ring();
        }
    }
}
