//! Notices that the file is damaged or gone, and puts a sound one in its place.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use rusqlite::ErrorCode;

use super::{FULL_PATIENCE, Fault, READ_PATIENCE, Store, Trouble, disk, salvage, schema};

/// Held by the one copy that may replace the store. It exists only where that has been considered.
const LOCK_NAME: &str = "gridcade.lock";
const SALVAGE_NAME: &str = "gridcade-salvage.db";
const COMPANIONS: [&str; 3] = ["-wal", "-shm", "-journal"];
/// A recovery reads the whole file, so one that failed is not repeated at each move.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Default)]
pub(super) enum Checkup {
    #[default]
    NotYet,
    Sound,
    Failed(Instant),
    /// Left to another handle, whose news somebody hears.
    Never,
}

impl Store {
    /// Lets go of a file that was deleted, or that another copy has set aside.
    pub(super) fn follow_file(&mut self) {
        if self.connection.take_if(|open| disk::has_moved(open)).is_none() {
            return;
        }
        let path = self.path.clone().unwrap_or_default();
        self.replacements += 1;
        // Without its folder there is no lock to take, and no log to remove.
        let _turn = take_turn(&path);
        if !path.exists() {
            // A log that is left belongs to the old file. Should it stay, opening reports the cause.
            let _ = remove_companions(&path);
            self.tell(Trouble::Removed(path));
        }
    }

    /// Whether there is a point in trying again.
    pub(super) fn recover_from(&mut self, fault: &Fault) -> bool {
        if fault.is_damage() && matches!(self.checkup, Checkup::Sound) {
            self.checkup = Checkup::NotYet;
        }
        let may_be_damage = fault.is_damage() || fault.is_about_content() || fault.code() == Some(ErrorCode::ReadOnly);
        may_be_damage && self.check_up()
    }

    /// Examines the whole file, once, and replaces it if it is damaged. True if what was read before may be out of date.
    pub fn check_up(&mut self) -> bool {
        let is_due = match self.checkup {
            Checkup::NotYet => true,
            Checkup::Sound | Checkup::Never => false,
            Checkup::Failed(at) => at.elapsed() >= PAUSE_AFTER_FAILURE,
        };
        let Some(path) = self.path.clone().filter(|_| is_due) else { return false };
        (self.flusher, self.connection) = (None, None);
        let outcome = replace_if_damaged(&path);
        self.checkup = if outcome.is_ok() { Checkup::Sound } else { Checkup::Failed(Instant::now()) };
        let Ok(set_aside) = outcome else { return false };
        self.replacements += u32::from(set_aside.is_some());
        set_aside.into_iter().for_each(|trouble| self.tell(trouble));
        true
    }
}

fn replace_if_damaged(path: &Path) -> Result<Option<Trouble>, Fault> {
    // Examined in our turn, since another copy may just have put a sound store there.
    let _turn = take_turn(path)?;
    match is_sound(path) {
        Ok(true) => return Ok(None),
        Err(fault) if !fault.is_damage() && !fault.is_about_content() => return Err(fault),
        _ => {}
    }
    // The new store is complete before the old one moves, so a full disk or a kill changes nothing.
    let new = path.with_file_name(SALVAGE_NAME);
    remove_with_companions(&new)?;
    let aside = path.with_file_name(format!("gridcade-damaged-{}.db", jiff::Timestamp::now().as_millisecond()));
    let replaced = salvage::copy_to_file(path, &new).and_then(|games_kept| {
        for suffix in [""].into_iter().chain(COMPANIONS) {
            unless_missing(fs::rename(suffixed(path, suffix), suffixed(&aside, suffix)))?;
        }
        fs::rename(&new, path)?;
        Ok(Some(Trouble::SetAside { path: aside, games_kept }))
    });
    remove_with_companions(&new)?;
    replaced
}

fn is_sound(path: &Path) -> Result<bool, Fault> {
    let connection = schema::open(path, READ_PATIENCE)?;
    let verdict: String = connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    // The file itself is writable, so only a wrong byte in its header can say otherwise.
    Ok(verdict == "ok" && schema::is_whole(&connection)? && !connection.is_readonly("main")?)
}

fn take_turn(path: &Path) -> Result<File, Fault> {
    let lock = File::create(path.with_file_name(LOCK_NAME))?;
    wait_for(|| lock.try_lock()).map(|()| lock)
}

/// Keeps a copy from opening the store, or making an empty one, while another replaces it.
pub(super) fn wait_for_other_copies(path: &Path) -> Result<Option<File>, Fault> {
    let Ok(lock) = File::open(path.with_file_name(LOCK_NAME)) else { return Ok(None) };
    wait_for(|| lock.try_lock_shared()).map(|()| Some(lock))
}

fn wait_for(lock: impl Fn() -> Result<(), TryLockError>) -> Result<(), Fault> {
    schema::persist(FULL_PATIENCE, || {
        lock().map_err(|error| match error {
            TryLockError::WouldBlock => Fault::BeingReplaced,
            TryLockError::Error(error) => error.into(),
        })
    })
}

pub(super) fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    path.with_extension(format!("db{suffix}"))
}

fn remove_companions(path: &Path) -> io::Result<()> {
    COMPANIONS.iter().try_for_each(|suffix| unless_missing(fs::remove_file(suffixed(path, suffix))))
}

fn remove_with_companions(path: &Path) -> io::Result<()> {
    unless_missing(fs::remove_file(path)).and_then(|()| remove_companions(path))
}

fn unless_missing(done: io::Result<()>) -> io::Result<()> {
    done.or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
