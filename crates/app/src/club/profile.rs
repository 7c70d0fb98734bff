//! A member's profile, and the folders that hold them. Each folder says whose it is, so the ledger can be made again.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use records::Seed;
use rules::named_enum;
use serde::{Deserialize, Serialize};
use store::files;

use crate::identity::{Identity, name::likeness};

const OWNER: &str = "owner.json";
const KNOWN_SEEDS: &str = "known_seeds";
/// The highest number ever given. The folders cannot tell it, since profiles are removed.
const LAST_NUMBER: &str = "last_profile";
/// A guest who is still playing may put a file into a folder while it is emptied.
const TRIES_AT_REMOVING: usize = 5;
const MEMBER: &str = "guest";
const PASSER_BY: &str = "visitor";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ProfileId(pub i64);

named_enum!(
    #[derive(Default)]
    Role {
        #[default]
        Member = "member",
        Teacher = "teacher",
    }
);

impl Role {
    pub fn teacher_if(is_teacher: bool) -> Self {
        if is_teacher { Self::Teacher } else { Self::Member }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Owner {
    /// Each of these opens the profile. There is none while its owner is unknown.
    pub identities: Vec<Identity>,
    pub name: Option<String>,
    pub role: Role,
    pub is_blocked: bool,
    pub is_muted: bool,
}

impl Owner {
    /// Whether they have been given a personal code.
    pub fn is_invited(&self) -> bool {
        self.identities.iter().any(Identity::is_code)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub id: ProfileId,
    pub owner: Owner,
    pub seen: Timestamp,
}

impl Profile {
    /// The first of the owner's SSH keys.
    pub fn key(&self) -> Option<&Identity> {
        self.owner.identities.iter().find(|identity| identity.is_key())
    }
}

impl ProfileId {
    /// For a member who has given no name.
    pub fn neutral_name(self) -> String {
        format!("{MEMBER}{}", self.0)
    }
}

/// For a guest without a profile who has given no name.
pub(super) fn passing_name(visit: u64) -> String {
    format!("{PASSER_BY}{visit}")
}

/// Whether the club has given out this name, or may do so later.
pub(super) fn is_neutral(name: &str) -> bool {
    let is_number = |rest: &str| !rest.is_empty() && rest.bytes().all(|byte| byte.is_ascii_digit());
    [MEMBER, PASSER_BY].iter().any(|word| likeness(name).strip_prefix(&likeness(word)).is_some_and(is_number))
}

#[derive(Clone)]
pub struct ProfileFolders {
    club: PathBuf,
}

impl ProfileFolders {
    pub fn of_club(club: &Path) -> Self {
        Self { club: club.to_owned() }
    }

    fn root(&self) -> PathBuf {
        self.club.join("profiles")
    }

    /// Named by number, so that no text of a guest's becomes a path.
    pub fn folder_of(&self, ProfileId(id): ProfileId) -> PathBuf {
        self.root().join(id.to_string())
    }

    pub(super) fn has(&self, id: ProfileId) -> bool {
        // A folder that cannot be looked at has not been removed.
        self.folder_of(id).try_exists().unwrap_or(true)
    }

    pub fn bytes_of(&self, id: ProfileId) -> u64 {
        let files = fs::read_dir(self.folder_of(id)).into_iter().flatten();
        files.filter_map(|file| Some(file.ok()?.metadata().ok()?.len())).sum()
    }

    /// What the folders say of themselves, by number. A folder's last change stands for the last visit.
    pub fn profiles(&self) -> io::Result<Vec<Profile>> {
        let folders = match fs::read_dir(self.root()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            folders => folders?,
        };
        let mut profiles = Vec::new();
        for folder in folders {
            let path = folder?.path();
            let number = path.file_name().and_then(|name| name.to_str()?.parse::<u32>().ok());
            let id = number.map(|number| ProfileId(number.into()));
            let Some(id) = id.filter(|&id| self.folder_of(id) == path && path.is_dir()) else { continue };
            let seen = fs::metadata(&path)?.modified()?.try_into().unwrap_or_default();
            let owner = fs::read(path.join(OWNER)).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
            profiles.push(Profile { id, owner: owner.unwrap_or_default(), seen });
        }
        profiles.sort_by_key(|profile| profile.id);
        Ok(profiles)
    }

    pub(super) fn make(&self, id: ProfileId) -> io::Result<()> {
        [self.root(), self.folder_of(id)]
            .iter()
            .try_for_each(|folder| files::make_private_folder(folder).map(|()| files::hand_to_folders_owner(folder)))
    }

    pub(super) fn write_owner(&self, id: ProfileId, owner: &Owner) -> io::Result<()> {
        files::write_private(&self.folder_of(id).join(OWNER), &serde_json::to_vec(owner)?)
    }

    /// `None` in a club that only the first release has run.
    pub(super) fn last_number(&self) -> Option<i64> {
        fs::read_to_string(self.club.join(LAST_NUMBER)).ok()?.trim().parse::<u32>().ok().map(i64::from)
    }

    pub(super) fn note_last_number(&self, number: i64) -> io::Result<()> {
        files::write_private(&self.club.join(LAST_NUMBER), format!("{number}\n").as_bytes())
    }

    pub(super) fn known_seeds(&self, id: ProfileId) -> Vec<Seed> {
        let lines = fs::read_to_string(self.folder_of(id).join(KNOWN_SEEDS)).unwrap_or_default();
        lines.lines().filter_map(|line| line.parse::<u64>().ok()).map(Seed::from).collect()
    }

    pub(super) fn note_known_seeds(&self, id: ProfileId, seeds: &[Seed]) -> io::Result<()> {
        let path = self.folder_of(id).join(KNOWN_SEEDS);
        let mut file = File::options().create(true).append(true).open(&path)?;
        files::keep_private(&path);
        files::hand_to_folders_owner(&path);
        // The line end comes first, so that a line which a full disk cut short spoils no later one.
        file.write_all(seeds.iter().map(|seed| format!("\n{seed}")).collect::<String>().as_bytes())
    }

    /// This writes nothing, so it works on a full disk.
    pub fn remove(&self, id: ProfileId) -> io::Result<()> {
        let folder = self.folder_of(id);
        if !folder.exists() {
            return Ok(());
        }
        let is_refilled =
            |done: &io::Result<()>| done.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::DirectoryNotEmpty);
        let done = (1..TRIES_AT_REMOVING).map(|_| fs::remove_dir_all(&folder)).find(|done| !is_refilled(done));
        done.unwrap_or_else(|| fs::remove_dir_all(&folder))
    }
}
