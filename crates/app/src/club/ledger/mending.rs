//! Opens the ledger and makes it agree with the profiles' folders, which also makes a lost one again.

use std::{
    collections::{BTreeMap, HashSet},
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use rusqlite::Connection;
use store::{Store, files};

use super::{Done, Ledger, LedgerFault, MIGRATIONS, PATIENCE};
use crate::{
    club::profile::{Profile, ProfileFolders, ProfileId, is_neutral},
    identity::name::{LONGEST_NAME, clean, likeness},
};

/// SQLite's own, which the first release's ledger has.
const PAGE_SIZE: usize = 4_096;

/// What opening the ledger had to put right.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mended {
    /// The name that a damaged ledger now has.
    pub set_aside: Option<PathBuf>,
    /// How many profiles were missing from the ledger, and are their owners' again.
    pub restored: usize,
    /// Those that were missing, and whose owner nothing tells. Nobody is given them.
    pub ownerless: Vec<ProfileId>,
}

/// Moves a damaged ledger out of the way, and leaves in its place what can still be read of it.
fn set_aside(folder: &Path) -> Done<PathBuf> {
    let (path, folders) = (Ledger::path_in(folder), ProfileFolders::of_club(folder));
    if folders.last_number().is_none() {
        let connection = Connection::open_in_memory()?;
        connection.execute_batch(&format!("{} PRAGMA user_version = 1;", MIGRATIONS[0]))?;
        store::salvage_rows(&path, PAGE_SIZE, &connection)?;
        connection.execute_batch(
            "DELETE FROM profiles WHERE typeof(key) != 'text' OR id NOT BETWEEN 1 AND 4294967295;
             UPDATE profiles SET name = iif(typeof(name) = 'text', name, NULL), seen = CAST(seen AS INTEGER);
             DELETE FROM known_seeds WHERE typeof(seed) != 'integer';",
        )?;
        let salvaged = Ledger { folders, connection };
        salvaged.migrate()?;
        salvaged.follow_folders()?;
    }
    // Where too little is left to go by, the ledger starts afresh.
    let salvaged = ProfileFolders::of_club(folder).last_number().and_then(|_| salvage(folder).ok());
    let aside = folder.join(format!("club-damaged-{}.db", Timestamp::now().as_millisecond()));
    files::set_aside(&path, &aside)?;
    salvaged.map(|file| file.persist(&path).map_err(|failed| failed.error)).transpose()?;
    Ok(aside)
}

/// A new ledger with the rows of the damaged one, but for those that the folders tell better.
fn salvage(folder: &Path) -> Done<tempfile::TempPath> {
    let file = tempfile::NamedTempFile::new_in(folder)?.into_temp_path();
    let ledger = Ledger { folders: ProfileFolders::of_club(folder), connection: Connection::open(&file)? };
    ledger.migrate()?;
    ledger.connection.pragma_update(None, "foreign_keys", false)?;
    let transaction = ledger.begin()?;
    store::salvage_rows(&Ledger::path_in(folder), PAGE_SIZE, &transaction)?;
    transaction.execute_batch(
        "DELETE FROM profiles; DELETE FROM identities; DELETE FROM known_seeds; DELETE FROM scores;
         DELETE FROM sqlite_sequence WHERE name = 'profiles'; DELETE FROM daily_seeds WHERE typeof(seed) != 'integer';",
    )?;
    transaction.commit()?;
    Ok(file)
}

/// Gives out each name once. The first release let two people have the same.
#[derive(Default)]
struct Names(HashSet<String>);

impl Names {
    fn give(&mut self, ProfileId(id): ProfileId, wanted: &str) -> Option<String> {
        let number = format!(" {id}");
        let numbered = clean(wanted, LONGEST_NAME - number.len()) + &number;
        [wanted.to_owned(), numbered].into_iter().find(|name| !is_neutral(name) && self.0.insert(likeness(name)))
    }
}

impl Ledger {
    /// Opens the ledger, and makes it agree with the profiles' folders. One that is damaged or lost is made again.
    pub fn open(folder: &Path) -> Done<(Self, Mended)> {
        let open = || Self::open_as_it_is(folder).map_err(|fault| fault.explained(folder));
        match open() {
            Err(LedgerFault::Damaged) => {
                let aside = set_aside(folder).map_err(|fault| fault.explained(folder))?;
                open().map(|(ledger, mended)| (ledger, Mended { set_aside: Some(aside), ..mended }))
            }
            opened => opened,
        }
    }

    fn open_as_it_is(folder: &Path) -> Done<(Self, Mended)> {
        let path = Self::path_in(folder);
        files::make_private_folder(folder)?;
        files::keep_private(folder);
        let connection = Connection::open(&path)?;
        files::keep_database_private(&path);
        files::hand_to_folders_owner(&path);
        connection.busy_timeout(PATIENCE)?;
        let ledger = Self { folders: ProfileFolders::of_club(folder), connection };
        // A newer ledger is left untouched.
        ledger.pending_migrations()?;
        if ledger.connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0))? != "ok" {
            return Err(LedgerFault::Damaged);
        }
        files::choose_journal(&ledger.connection, folder)?;
        ledger.migrate()?;
        let mended = ledger.follow_folders()?;
        Ok((ledger, mended))
    }

    /// What a folder says of its owner stands. One that says nothing is told what the ledger knows.
    pub(super) fn follow_folders(&self) -> Done<Mended> {
        let (transaction, mut mended) = (self.begin()?, Mended::default());
        let mut rows: BTreeMap<_, _> = self.profiles()?.into_iter().map(|row| (row.id, row)).collect();
        // The first release made a folder only for the first game.
        if self.folders.last_number().is_none() {
            rows.keys().try_for_each(|&id| self.folders.make(id))?;
        }
        let (mut names, mut identities) = (Names::default(), HashSet::new());
        for folder in self.folders.profiles()? {
            let (id, row) = (folder.id, rows.remove(&folder.id));
            let knows_owner = !folder.owner.identities.is_empty();
            let mut profile = row.clone().filter(|_| !knows_owner).unwrap_or_else(|| folder.clone());
            profile.owner.identities.retain(|identity| identities.insert(identity.clone()));
            profile.owner.name = profile.owner.name.and_then(|name| names.give(id, &name));
            let has_owner = !profile.owner.identities.is_empty();
            if has_owner && profile.owner != folder.owner {
                if !knows_owner {
                    self.copy_known_seeds_to_folder(id)?;
                }
                self.folders.write_owner(id, &profile.owner)?;
            }
            if !self.is_listed_as(&profile, row.as_ref())? {
                self.write_row(&profile)?;
            }
            match row {
                Some(_) => {}
                None if has_owner => mended.restored += self.restore_scores(id).map(|()| 1)?,
                None => mended.ownerless.push(id),
            }
        }
        for id in rows.into_keys() {
            transaction.execute("DELETE FROM profiles WHERE id = ?", [id.0])?;
        }
        let last = self.last_number()?;
        if self.folders.last_number() != Some(last) {
            self.folders.note_last_number(last)?;
        }
        transaction.commit()?;
        Ok(mended)
    }

    fn is_listed_as(&self, profile: &Profile, row: Option<&Profile>) -> Done<bool> {
        let bearer = profile.owner.name.as_deref().map(|name| self.bearer_of(name)).transpose()?;
        Ok(row.is_some_and(|row| row.owner == profile.owner) && bearer.is_none_or(|bearer| bearer == Some(profile.id)))
    }

    fn restore_scores(&self, id: ProfileId) -> Done {
        self.folders.known_seeds(id).into_iter().try_for_each(|seed| self.list_known_seed(id, seed).map(drop))?;
        let mut store = Store::in_folder(Some(&self.folders.folder_of(id)));
        if store.exists() { self.list_scores(id, &store.unassisted_scores()) } else { Ok(()) }
    }
}
