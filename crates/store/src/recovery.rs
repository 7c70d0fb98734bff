//! Notices that the file is damaged or gone, and puts a sound one in its place.

use std::{
    fs, io,
    path::Path,
    time::{Duration, Instant},
};

use rusqlite::ErrorCode;

use super::{
    Checkup, Fault, READ_PATIENCE, Store, Trouble, disk,
    files::{self, with_companions},
    lock::take_turn,
    salvage, schema,
};

const SALVAGE_NAME: &str = "gridcade-salvage.db";
/// A recovery reads the whole file, so one that failed is not repeated at each move.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(30);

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
        files::set_aside(path, &aside)?;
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

fn remove_companions(path: &Path) -> io::Result<()> {
    let [_database, companions @ ..] = with_companions(path);
    companions.iter().try_for_each(|path| unless_missing(fs::remove_file(path)))
}

fn remove_with_companions(path: &Path) -> io::Result<()> {
    unless_missing(fs::remove_file(path)).and_then(|()| remove_companions(path))
}

fn unless_missing(done: io::Result<()>) -> io::Result<()> {
    done.or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
