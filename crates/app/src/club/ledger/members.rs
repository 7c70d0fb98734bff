//! The members: their invitations, devices and standing, and the settings that hold for all.

use std::collections::HashSet;

use rusqlite::OptionalExtension;
use serde::{Deserialize, Serialize};

use super::{Decided, Done, Ledger};
use crate::{
    club::{
        denial::Denial,
        profile::{Owner, Profile, ProfileId, Role, is_neutral},
    },
    identity::{
        Code, Identity,
        name::{LONGEST_NAME, clean, likeness},
    },
};

pub const MOST_PROFILES: u32 = 10_000;
/// At one time.
pub const MOST_INVITED: usize = 100;
/// Keys and browsers. Another takes the place of the one that was linked first.
const MOST_DEVICES: usize = 16;
const CHAT: &str = "chat";
const ADDRESS: &str = "address";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Enrolled {
    pub id: ProfileId,
    pub name: String,
    pub role: Role,
    pub is_blocked: bool,
    pub is_muted: bool,
    pub is_invited: bool,
}

/// The only time that the code is seen: the club keeps its hash.
#[derive(Clone, Debug)]
pub struct Invited {
    pub id: ProfileId,
    pub name: String,
    pub code: Code,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Amendment {
    Name(String),
    Role(Role),
    Blocked(bool),
    Muted(bool),
}

/// How the club was reached when it last ran, with [`Self::CODE`] where a code goes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    pub command: Option<String>,
    pub link: Option<String>,
}

impl Address {
    pub const CODE: &str = "CODE";

    pub fn with_code(&self, code: &Code) -> Self {
        let fill = |line: &Option<String>| line.as_ref().map(|line| line.replace(Self::CODE, code.reveal()));
        Self { command: fill(&self.command), link: fill(&self.link) }
    }
}

impl Ledger {
    /// Everybody who has a profile, by number.
    pub fn roll(&self) -> Done<Vec<Enrolled>> {
        let mut query = self.connection.prepare_cached(
            "SELECT id, name, is_teacher, is_blocked, is_muted,
             EXISTS (SELECT 1 FROM identities WHERE profile = id AND identity LIKE 'code:%') FROM profiles ORDER BY id",
        )?;
        let enrolled = query.query_map([], |row| {
            let (id, name, is_teacher, is_blocked, is_muted, is_invited): (_, Option<String>, _, _, _, _) =
                row.try_into()?;
            let (id, role) = (ProfileId(id), Role::teacher_if(is_teacher));
            Ok(Enrolled { id, name: name.unwrap_or_else(|| id.neutral_name()), role, is_blocked, is_muted, is_invited })
        })?;
        Ok(enrolled.collect::<Result<_, _>>()?)
    }

    /// Also by the name that the club has given to a member without one.
    pub fn member_named(&self, name: &str) -> Done<Option<ProfileId>> {
        let name = clean(name, LONGEST_NAME);
        if !is_neutral(&name) {
            return self.bearer_of(&name);
        }
        Ok(self.roll()?.into_iter().find(|member| likeness(&member.name) == likeness(&name)).map(|member| member.id))
    }

    pub fn name_of(&self, id: ProfileId) -> Done<Option<String>> {
        Ok(self.profile(id)?.map(|profile| profile.owner.name.unwrap_or_else(|| id.neutral_name())))
    }

    /// `name` cleaned, if nobody but `own` goes by it.
    fn free_name(&self, name: &str, own: Option<ProfileId>) -> Decided<String, Denial> {
        let name = clean(name, LONGEST_NAME);
        Ok(match self.bearer_of(&name)? {
            _ if name.is_empty() => Err(Denial::NoName),
            bearer if is_neutral(&name) || bearer.is_some_and(|bearer| Some(bearer) != own) => {
                Err(Denial::NameTaken(name))
            }
            _ => Ok(name),
        })
    }

    /// A new profile for each name, or none at all.
    pub fn invite(&self, names: &[impl AsRef<str>], role: Role) -> Decided<Vec<Invited>, Denial> {
        let mut invited = Vec::new();
        let done = self.change(|_| {
            let members: usize =
                self.connection.query_row("SELECT count(*) FROM profiles", [], |row| row.get::<_, u32>(0))? as usize;
            match names.len() {
                0 => return Ok(Err(Denial::NoName)),
                count if count > MOST_INVITED => return Ok(Err(Denial::TooManyInvited)),
                count if members + count > MOST_PROFILES as usize => return Ok(Err(Denial::ClubIsFull)),
                _ => {}
            }
            let (mut free, mut seen) = (Vec::new(), HashSet::new());
            for name in names {
                match self.free_name(name.as_ref(), None)? {
                    Ok(name) if seen.insert(likeness(&name)) => free.push(name),
                    Ok(name) => return Ok(Err(Denial::NameTaken(name))),
                    Err(why) => return Ok(Err(why)),
                }
            }
            for name in free {
                let code = Code::personal()?;
                let owner = Owner {
                    identities: vec![Identity::of_code(&code)],
                    name: Some(name.clone()),
                    role,
                    ..Owner::default()
                };
                invited.push(Invited { id: self.enrol(owner)?.id, name, code });
            }
            Ok(Ok(()))
        });
        if done.is_err() {
            invited.iter().for_each(|member| drop(self.folders.remove(member.id)));
        }
        Ok(done?.map(|()| invited))
    }

    fn with_owner<T>(&self, id: ProfileId, edit: impl FnOnce(&mut Owner) -> Decided<T, Denial>) -> Decided<T, Denial> {
        self.change(|_| {
            let Some(mut profile) = self.profile(id)? else { return Ok(Err(Denial::NoSuchMember(id.0.to_string()))) };
            let done = edit(&mut profile.owner)?;
            if done.is_ok() {
                self.write(&profile)?;
            }
            Ok(done)
        })
    }

    /// Whatever an earlier code has linked is unlinked, since a stranger may have found its card.
    pub fn replace_code(&self, id: ProfileId) -> Decided<Invited, Denial> {
        self.with_owner(id, |owner| {
            if owner.is_invited() {
                owner.identities.clear();
            }
            let code = Code::personal()?;
            owner.identities.insert(0, Identity::of_code(&code));
            Ok(Ok(Invited { id, name: owner.name.clone().unwrap_or_else(|| id.neutral_name()), code }))
        })
    }

    pub fn amend(&self, id: ProfileId, amendment: &Amendment) -> Decided<(), Denial> {
        self.with_owner(id, |owner| {
            match *amendment {
                Amendment::Name(ref name) => {
                    return Ok(self.free_name(name, Some(id))?.map(|name| owner.name = Some(name)));
                }
                Amendment::Role(role) => owner.role = role,
                Amendment::Blocked(is_blocked) => owner.is_blocked = is_blocked,
                Amendment::Muted(is_muted) => owner.is_muted = is_muted,
            }
            Ok(Ok(()))
        })
    }

    /// Lets `device` open the profile that `code` opens. One that opens another profile stays with that.
    pub(in crate::club) fn link(&self, code: &Identity, device: &Identity) -> Done {
        self.at_once(|| {
            let (Some(mut profile), None) = (self.profile_of(code)?, self.profile_of(device)?) else { return Ok(()) };
            let Profile { owner: Owner { identities, .. }, .. } = &mut profile;
            identities.push(device.clone());
            if identities.len() > MOST_DEVICES + 1 {
                identities.remove(identities.iter().position(|identity| !identity.is_code()).unwrap_or(0));
            }
            self.write(&profile)
        })
    }

    fn setting(&self, name: &str) -> Done<Option<String>> {
        let mut query = self.connection.prepare_cached("SELECT value FROM settings WHERE name = ?")?;
        Ok(query.query_row([name], |row| row.get(0)).optional()?)
    }

    fn set(&self, name: &str, value: &str) -> Done {
        Ok(self.connection.execute("REPLACE INTO settings VALUES (?, ?)", [name, value]).map(drop)?)
    }

    pub fn has_chat(&self) -> Done<bool> {
        Ok(self.setting(CHAT)?.as_deref() != Some("off"))
    }

    pub fn set_chat(&self, is_on: bool) -> Done {
        self.set(CHAT, if is_on { "on" } else { "off" })
    }

    pub fn address(&self) -> Done<Address> {
        Ok(self.setting(ADDRESS)?.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default())
    }

    pub(in crate::club) fn set_address(&self, address: &Address) -> Done {
        self.set(ADDRESS, &serde_json::json!(address).to_string())
    }
}
