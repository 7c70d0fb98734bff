//! A guest's way to the club's tables: opening one, a challenge, and being called to one.

use std::{sync::Arc, time::Instant};

use rules::Kind;
use store::Wishes;

use super::{
    denial::Denial,
    hall::ClubTable,
    member::Member,
    person::{Booking, Person, TableId},
    profile::ProfileId,
};
use crate::{
    board::Position,
    table::{AnyPlace, Chair, Customs, Listing, Presence, Start, Wake},
    with_table,
};

/// That one member has opened, challenges included, and that are not yet over.
pub const MOST_TABLES: usize = 20;

/// What the lobby shows.
#[derive(Clone, Debug, Default)]
pub struct Lobby {
    pub names: Vec<String>,
    /// Those with a free chair first.
    pub tables: Vec<(TableId, Listing)>,
}

#[derive(Clone, Debug)]
pub struct Proposal {
    pub start: Start,
    pub is_rated: bool,
    /// Without one, anybody may sit down.
    pub opponent: Option<ProfileId>,
}

/// An unfinished game, at which a chair is kept for this guest.
#[derive(Clone, Debug)]
pub struct OwnTable {
    pub id: TableId,
    pub listing: Listing,
    pub chair: Chair,
}

impl OwnTable {
    fn presence(&self) -> Presence {
        self.listing.company.in_chair(self.chair).presence
    }

    /// Whether it is another's challenge, not yet answered.
    pub fn is_challenge(&self) -> bool {
        self.chair == Chair::Visitor && self.presence() == Presence::Awaited && !self.listing.customs.is_arranged
    }

    pub fn may_be_withdrawn(&self) -> bool {
        self.listing.company.is_incomplete() && !self.listing.customs.is_arranged
    }

    pub fn is_own_turn(&self) -> bool {
        self.listing.to_move == Some(self.chair)
    }

    /// Whether both players belong at the board now.
    fn is_pressing(&self) -> bool {
        let Listing { customs, has_begun, company, .. } = &self.listing;
        customs.days.is_none() && (customs.is_arranged || (*has_begun && !company.is_incomplete()))
    }
}

pub enum Summons {
    /// The guest is to be brought there.
    Call(TableId),
    Challenge(Box<Listing>),
}

impl Member {
    pub fn lobby(&self) -> Lobby {
        let mut hall = self.club.hall.lock();
        self.club.clear_tables(&mut hall, Instant::now());
        let is_shown = |Listing { company, customs, .. }: &Listing| {
            company.has_free_chair() || (customs.days.is_none() && (customs.is_arranged || !company.is_incomplete()))
        };
        let tables = hall.tables.iter().map(|table| (table.booking.id, table.room.listing()));
        let mut tables: Vec<_> = tables.filter(|(_, listing)| is_shown(listing)).collect();
        tables.sort_by_key(|(_, listing)| !listing.company.has_free_chair());
        Lobby { names: hall.present.iter().map(|guest| guest.name.clone()).collect(), tables }
    }

    /// Makes a name that is given at the table one for the whole club.
    fn registered(&self, place: AnyPlace) -> AnyPlace {
        let (club, person) = (Arc::clone(&self.club), self.person.clone());
        place.with_registrar(move |name| club.rename(&person, name))
    }

    /// A rated table for anybody.
    pub fn open_table(&self, kind: Kind, wishes: &Wishes, wake: Wake) -> Result<AnyPlace, Denial> {
        let start = Start::preferring(kind, &wishes.options, &wishes.defaults).map_err(Denial::Game)?;
        self.propose(&Proposal { start, is_rated: true, opponent: None }, wake)
    }

    pub fn propose(&self, Proposal { start, is_rated, opponent }: &Proposal, wake: Wake) -> Result<AnyPlace, Denial> {
        if self.profile().is_none() && (start.days.is_some() || opponent.is_some()) {
            return Err(Denial::NotAMember);
        }
        if let Some(id) = *opponent
            && (*opponent == self.profile() || self.club.is_removed(id))
        {
            return Err(Denial::NoSuchMember(id.0.to_string()));
        }
        let (name, mut hall) = (self.name(), self.club.hall.lock());
        self.club.clear_tables(&mut hall, Instant::now());
        let holders = [Some(self.person.clone()), opponent.map(Person::Member)];
        let own = hall
            .tables
            .iter()
            .filter(|table| table.booking.holders[0] == holders[0] && !table.booking.customs.is_arranged);
        let own: Vec<_> =
            own.map(|table| (&table.booking.holders, table.room.listing())).filter(|(_, it)| !it.is_over).collect();
        if own.len() >= MOST_TABLES {
            return Err(Denial::TooManyTables);
        }
        if opponent.is_some()
            && own.iter().any(|(theirs, listing)| **theirs == holders && listing.company.is_incomplete())
        {
            return Err(Denial::AlreadyChallenged);
        }
        let is_rated = *is_rated && start.is_usual() && self.profile().is_some();
        let customs = Customs { days: start.days, is_rated, is_arranged: false };
        let booking = Booking { id: TableId::fresh(), holders, customs, tag: None, wait: None };
        let table = self.club.set_up(booking, &start.minutes(start.owners_seat())).map_err(Denial::Game)?;
        let place = table.room.join(Some(Chair::Owner), Some(&name), wake);
        hall.tables.push(table);
        self.club.bell.announce();
        Ok(self.registered(place))
    }

    /// Takes the guest's own chair, or the free one, and otherwise watches.
    pub fn go_to(&self, id: TableId, wake: Wake) -> Option<AnyPlace> {
        let (name, mut hall) = (self.name(), self.club.hall.lock());
        let table = hall.tables.iter_mut().find(|table| table.booking.id == id)?;
        let mut chair = table.vacant_chair(&self.person);
        let may_sit =
            table.chair_of(&self.person).is_none() && (self.profile().is_some() || !table.booking.is_lasting());
        if may_sit && table.booking.holders[Chair::Visitor as usize].is_none() {
            (chair, table.booking.holders[Chair::Visitor as usize]) = (Some(Chair::Visitor), Some(self.person.clone()));
            table.room.set_keeper(Chair::Visitor, self.club.keeper(Some(&self.person)));
            table.booking.customs.is_rated &= self.profile().is_some();
            table.room.set_rated(table.booking.customs.is_rated);
            table.room.set_scribe(self.club.scribe(&table.booking));
        }
        self.answered.lock().insert(id);
        let place = table.room.join(chair, Some(&name), wake);
        Some(self.registered(place))
    }

    /// The oldest first.
    pub fn own_tables(&self) -> Vec<OwnTable> {
        let own = |table: &ClubTable| {
            let chair = table.chair_of(&self.person)?;
            Some(OwnTable { id: table.booking.id, listing: table.room.listing(), chair })
        };
        self.club.hall.lock().tables.iter().filter_map(own).filter(|table| !table.listing.is_over).collect()
    }

    /// Whether one of the guest's unfinished games stands like this.
    pub fn is_playing(&self, position: &impl Position) -> bool {
        let hall = self.club.hall.lock();
        hall.tables.iter().filter(|table| table.chair_of(&self.person).is_some()).any(|ClubTable { room, .. }| {
            with_table!(room, room => {
                let table = &room.lock().table;
                table.has_begun() && !table.is_over() && super::likeness::resembles(table.session().game(), position)
            })
        })
    }

    /// Declines a challenge, or takes back the guest's own. Returns whether there was one.
    pub fn withdraw(&self, id: TableId) -> Result<bool, Denial> {
        let mut hall = self.club.hall.lock();
        let is_meant = |table: &ClubTable| {
            let is_own = table.booking.id == id && table.chair_of(&self.person).is_some();
            is_own && !table.booking.customs.is_arranged && table.room.listing().company.is_incomplete()
        };
        let Some(index) = hall.tables.iter().position(is_meant) else { return Ok(false) };
        self.club.books.with(|ledger| ledger.close_table(id))?;
        hall.tables.remove(index);
        self.club.bell.announce();
        Ok(true)
    }

    /// The table at which a game waits for this guest.
    pub fn waiting_table(&self) -> Option<TableId> {
        self.own_tables()
            .into_iter()
            .find(|table| table.is_pressing() && table.presence() != Presence::Here)
            .map(|table| table.id)
    }

    /// What the guest has not yet heard of. Nobody is called away from a game with a person.
    pub fn take_summons(&self) -> Vec<Summons> {
        let changes = Some(self.changes());
        if std::mem::replace(&mut *self.heard.lock(), changes) == changes {
            return Vec::new();
        }
        let tables = self.own_tables();
        let mut is_busy = tables.iter().any(|table| table.is_pressing() && table.presence() == Presence::Here);
        let mut answered = self.answered.lock();
        let summons = tables.into_iter().filter_map(|table| match table.is_challenge() {
            true => answered.insert(table.id).then(|| Summons::Challenge(table.listing.into())),
            false if !is_busy && table.is_pressing() && answered.insert(table.id) => {
                is_busy = true;
                Some(Summons::Call(table.id))
            }
            false => None,
        });
        summons.collect()
    }
}
