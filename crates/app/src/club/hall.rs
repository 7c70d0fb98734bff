//! Who is in the club just now, and at which tables.

use std::time::{Duration, Instant};

use super::profile::ProfileId;
use crate::{
    identity::{Identity, name::are_alike},
    table::{AnyRoom, Chair, Presence},
};

/// How long a table waits when both players have gone in mid-game.
pub(super) const DESERTED: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableId(pub(super) u64);

/// Why the club sends a guest away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dismissal {
    Replaced,
    Removed,
}

/// Whom a chair is kept for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Person {
    /// Whichever of the profile's identities they came with.
    Member(ProfileId),
    /// Known only while they are here, or a table waits for them.
    Passing(Identity),
}

impl Person {
    pub fn profile(&self) -> Option<ProfileId> {
        if let Self::Member(id) = *self { Some(id) } else { None }
    }
}

pub(super) struct Present {
    pub visit: u64,
    pub person: Person,
    pub name: String,
    pub dismiss: Box<dyn Fn(Dismissal) + Send>,
}

pub(super) struct ClubTable {
    pub id: TableId,
    pub room: AnyRoom,
    /// By chair.
    pub holders: [Option<Person>; 2],
}

impl ClubTable {
    pub fn chairs_of<'a>(&'a self, person: &'a Person) -> impl Iterator<Item = Chair> + 'a {
        Chair::BOTH.into_iter().filter(move |&chair| self.holders[chair as usize].as_ref() == Some(person))
    }

    pub fn vacated_chair(&self, person: &Person) -> Option<Chair> {
        self.chairs_of(person)
            .find(|&chair| matches!(self.room.listing().company.in_chair(chair).presence, Presence::Away(_)))
    }

    fn is_in_use(&self, now: Instant) -> bool {
        let listing = self.room.listing();
        Chair::BOTH.into_iter().any(|chair| match listing.company.in_chair(chair).presence {
            Presence::Here => true,
            Presence::Away(since) => listing.has_begun && !listing.is_over && now < since + DESERTED,
            Presence::Awaited | Presence::Removed => false,
        })
    }
}

#[derive(Default)]
pub(super) struct Hall {
    pub present: Vec<Present>,
    pub tables: Vec<ClubTable>,
    last_number: u64,
}

impl Hall {
    pub fn next_number(&mut self) -> u64 {
        self.last_number += 1;
        self.last_number
    }

    /// Everybody who is here or holds a chair, with the name that they have there.
    pub fn people(&self) -> Vec<(Person, String)> {
        let mut people: Vec<_> = self.present.iter().map(|guest| (guest.person.clone(), guest.name.clone())).collect();
        for table in &self.tables {
            let company = table.room.listing().company;
            people.extend(
                Chair::BOTH.into_iter().filter_map(|chair| {
                    table.holders[chair as usize].clone().zip(company.in_chair(chair).name.clone())
                }),
            );
        }
        people
    }

    pub fn name_of(&self, person: &Person) -> Option<String> {
        self.people().into_iter().find(|(other, _)| other == person).map(|(_, name)| name)
    }

    pub fn is_name_of_another(&self, name: &str, person: &Person) -> bool {
        self.people().iter().any(|(other, theirs)| other != person && are_alike(name, theirs))
    }

    /// Whether any has gone.
    pub fn clear_tables(&mut self, now: Instant) -> bool {
        self.tables.extract_if(.., |table| !table.is_in_use(now)).count() > 0
    }

    /// Ends the visit of somebody whose profile is gone, and gives up their chairs.
    pub fn expel(&self, person: &Person) {
        for table in &self.tables {
            table.chairs_of(person).for_each(|chair| table.room.remove_sitter(chair));
        }
        self.present
            .iter()
            .filter(|guest| guest.person == *person)
            .for_each(|guest| (guest.dismiss)(Dismissal::Removed));
    }
}
