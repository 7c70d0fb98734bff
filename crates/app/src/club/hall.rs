//! Who is in the club just now, and at which tables.

use std::time::{Duration, Instant};

use super::person::{Booking, Person};
use crate::{
    identity::{Identity, name::are_alike},
    table::{AnyRoom, Chair, Presence},
};

/// How long a table without a running clock waits when both players have gone in mid-game.
pub(super) const DESERTED: Duration = Duration::from_secs(120);
/// The same, when it is the server that has gone.
const AFTER_RESTART: Duration = Duration::from_secs(60 * 60);

/// Why the club sends a guest away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dismissal {
    Replaced,
    Removed,
    Blocked,
    CodeReplaced,
}

pub(super) struct Present {
    pub visit: u64,
    pub person: Person,
    /// What they have come with.
    pub identity: Identity,
    pub name: String,
    pub dismiss: Box<dyn Fn(Dismissal) + Send>,
}

pub(super) struct ClubTable {
    pub booking: Booking,
    pub room: AnyRoom,
    pub set_up: Instant,
    /// Whether it was found under way in the ledger.
    pub is_restored: bool,
}

impl ClubTable {
    pub fn chair_of(&self, person: &Person) -> Option<Chair> {
        Chair::BOTH.into_iter().find(|&chair| self.booking.holders[chair as usize].as_ref() == Some(person))
    }

    /// The chair that is kept for this person, while they are not in it.
    pub fn vacant_chair(&self, person: &Person) -> Option<Chair> {
        let presence = |chair| self.room.listing().company.in_chair(chair).presence;
        self.chair_of(person).filter(|&chair| matches!(presence(chair), Presence::Away(_) | Presence::Awaited))
    }

    pub fn is_in_use(&self, now: Instant) -> bool {
        let listing = self.room.listing();
        let presences = Chair::BOTH.map(|chair| listing.company.in_chair(chair).presence);
        let is_awaited = |presence| match presence {
            Presence::Away(since) => now < since + DESERTED || (self.is_restored && now < self.set_up + AFTER_RESTART),
            _ => false,
        };
        match listing.is_over {
            _ if presences.contains(&Presence::Here) => true,
            true => self.room.are_minutes_behind(),
            false if self.booking.is_lasting() => {
                self.booking.customs.is_arranged || !presences.contains(&Presence::Removed)
            }
            false => listing.is_clock_running || (listing.has_begun && presences.into_iter().any(is_awaited)),
        }
    }

    /// By chair, once anybody has kept an arranged game from beginning for too long.
    pub fn absentees(&self, now: Instant) -> Option<[bool; 2]> {
        let listing = self.booking.customs.is_arranged.then(|| self.room.listing())?;
        let is_late = |since: Instant| self.booking.wait.is_some_and(|wait| now >= since + wait);
        let absent = Chair::BOTH.map(|chair| match listing.company.in_chair(chair).presence {
            Presence::Here => false,
            Presence::Awaited => is_late(self.set_up),
            Presence::Away(since) => is_late(since) && listing.customs.days.is_none(),
            Presence::Removed => true,
        });
        let is_waiting = !listing.is_over && (!listing.has_begun || listing.company.is_incomplete());
        (is_waiting && absent.contains(&true)).then_some(absent)
    }
}

impl Drop for ClubTable {
    fn drop(&mut self) {
        if !self.room.listing().is_over {
            self.room.close();
        }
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
            people.extend(Chair::BOTH.into_iter().filter_map(|chair| {
                table.booking.holders[chair as usize].clone().zip(company.in_chair(chair).name.clone())
            }));
        }
        people
    }

    pub fn name_of(&self, person: &Person) -> Option<String> {
        self.people().into_iter().find(|(other, _)| other == person).map(|(_, name)| name)
    }

    pub fn is_name_of_another(&self, name: &str, person: &Person) -> bool {
        self.people().iter().any(|(other, theirs)| other != person && are_alike(name, theirs))
    }

    /// Also at their tables.
    pub fn rename(&mut self, person: &Person, name: &str) {
        for guest in self.present.iter_mut().filter(|guest| guest.person == *person) {
            name.clone_into(&mut guest.name);
        }
        for table in &self.tables {
            let is_outdated =
                |&chair: &Chair| table.room.listing().company.in_chair(chair).name.as_deref() != Some(name);
            table.chair_of(person).filter(is_outdated).into_iter().for_each(|chair| table.room.name_chair(chair, name));
        }
    }

    /// Ends the visit of somebody whose profile is gone, and gives up their chairs.
    pub fn expel(&self, person: &Person) {
        for table in &self.tables {
            table.chair_of(person).into_iter().for_each(|chair| table.room.remove_sitter(chair));
        }
        self.present
            .iter()
            .filter(|guest| guest.person == *person)
            .for_each(|guest| (guest.dismiss)(Dismissal::Removed));
    }
}
