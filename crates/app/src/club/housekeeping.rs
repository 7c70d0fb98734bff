//! Keeps the hall as the ledger has it, whoever has changed that, and clears up what no guest's key would.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Instant,
};

use super::{
    computer::{self, computer_name},
    hall::{ClubTable, Dismissal, Hall},
    person::{Booking, Person},
    premises::Club,
};
use crate::table::{AnyRoom, Chair, Keeper, Minutes, Scribe};

/// A longer game at a table that two have opened themselves is only in their own stores.
pub const LONGEST_CLUB_GAME: usize = 10_000;

impl Club {
    pub(super) fn keeper(&self, holder: Option<&Person>) -> Keeper {
        let store = |id| Keeper::Own(Box::new(self.store_in(&self.folders().folder_of(id), Some(id))));
        holder.and_then(Person::profile).map_or(Keeper::Nobody, store)
    }

    /// Writes a table into the ledger before anybody sees what has happened at it.
    pub(super) fn scribe(&self, booking: &Booking) -> Scribe {
        let (books, bell, booking) = (Arc::clone(&self.books), Arc::clone(&self.bell), booking.clone());
        Box::new(move |minutes, verdict| {
            let is_too_long = minutes.record.moves.len() > LONGEST_CLUB_GAME && !booking.customs.is_arranged;
            let written = books.with(|ledger| match verdict {
                _ if is_too_long => ledger.close_table(booking.id).map(drop),
                Some(winner) => ledger.finish_table(&booking, minutes, winner),
                None if minutes.is_accepted || booking.is_lasting() => ledger.note_table(&booking, minutes),
                None => Ok(()),
            });
            // In a correspondence game, a move changes the other's menu.
            if written.is_ok() && (verdict.is_some() || booking.customs.days.is_some()) {
                bell.announce();
            }
            written.is_ok()
        })
    }

    pub(super) fn set_up(&self, booking: Booking, minutes: &Minutes) -> Result<ClubTable, records::Refusal> {
        let (bell, keepers) = (Arc::clone(&self.bell), booking.holders.each_ref().map(|it| self.keeper(it.as_ref())));
        let room = AnyRoom::of_minutes(minutes, booking.customs, keepers, Arc::new(move || bell.ring()))?;
        for (chair, holder) in Chair::BOTH.into_iter().zip(&booking.holders) {
            match *holder {
                Some(Person::Member(id)) => {
                    let name = self.books.with(|ledger| ledger.name_of(id)).ok().flatten();
                    room.name_chair(chair, &name.unwrap_or_else(|| id.neutral_name()));
                }
                Some(Person::Computer(level)) => room.name_chair(chair, &computer_name(level)),
                _ => {}
            }
        }
        room.set_scribe(self.scribe(&booking));
        for (chair, holder) in Chair::BOTH.into_iter().zip(&booking.holders) {
            if let Some(Person::Computer(level)) = *holder {
                computer::seat(level, chair, &room, &self.jobs);
            }
        }
        Ok(ClubTable { booking, room, set_up: Instant::now(), is_restored: minutes.is_accepted })
    }

    /// Takes in the tables that have been opened or withdrawn, and what has been done to members.
    pub(super) fn follow_ledger(&self) {
        let mut hall = self.hall.lock();
        self.follow_tables(&mut hall);
        self.follow_members(&mut hall);
        drop(hall);
        self.bell.announce();
    }

    fn follow_tables(&self, hall: &mut Hall) {
        let Ok(ids) = self.books.with(|ledger| ledger.table_ids()) else { return };
        let (written, set_up): (BTreeSet<_>, BTreeSet<_>) =
            (ids.iter().copied().collect(), hall.tables.iter().map(|table| table.booking.id).collect());
        hall.tables.retain(|ClubTable { booking, room, .. }| {
            !booking.customs.is_arranged || written.contains(&booking.id) || room.listing().is_over
        });
        for id in ids.into_iter().filter(|id| !set_up.contains(id)) {
            let table = self.books.with(|ledger| ledger.table(id)).ok().flatten();
            hall.tables.extend(table.and_then(|(booking, minutes)| self.set_up(booking, &minutes).ok()));
        }
    }

    fn follow_members(&self, hall: &mut Hall) {
        let Ok(roll) = self.books.with(|ledger| ledger.roll()) else { return };
        let roll: BTreeMap<_, _> = roll.into_iter().map(|member| (member.id, member)).collect();
        for (person, name) in hall.people() {
            let member = person.profile().and_then(|id| roll.get(&id));
            member.iter().filter(|member| member.name != name).for_each(|member| hall.rename(&person, &member.name));
        }
        for guest in &hall.present {
            let Some(member) = guest.person.profile().and_then(|id| roll.get(&id)) else { continue };
            if member.is_blocked {
                (guest.dismiss)(Dismissal::Blocked);
            } else if matches!(self.books.with(|ledger| ledger.profile_of(&guest.identity)), Ok(None))
                && !self.is_removed(member.id)
            {
                (guest.dismiss)(Dismissal::CodeReplaced);
            }
        }
    }

    pub(super) fn clear_tables(&self, hall: &mut Hall, now: Instant) {
        let count = hall.tables.len();
        hall.tables.retain(|table| {
            let is_in_use = table.is_in_use(now);
            if !is_in_use {
                // One that stays in the ledger is set up again, and goes then.
                let _ = self.books.with(|ledger| ledger.close_table(table.booking.id));
            }
            is_in_use
        });
        if hall.tables.len() < count {
            self.bell.announce();
        }
    }

    /// To be called every second or so: the owner's commands, flags, absent players and deserted tables.
    pub fn tidy(&self, now: Instant) {
        let rooms: Vec<AnyRoom> = self.hall.lock().tables.iter().map(|table| table.room.clone()).collect();
        rooms.iter().for_each(|room| room.keep_time(now));
        let members: BTreeSet<_> =
            self.hall.lock().people().iter().filter_map(|(person, _)| person.profile()).collect();
        for id in members.into_iter().filter(|&id| self.is_removed(id)) {
            self.hall.lock().expel(&Person::Member(id));
        }
        let mut has_forfeits = false;
        for table in &self.hall.lock().tables {
            if let Some(absent) = table.absentees(now) {
                has_forfeits |= self.books.with(|ledger| ledger.forfeit_table(&table.booking, absent)).is_ok();
            }
        }
        if self.books.has_news() || has_forfeits {
            self.follow_ledger();
        }
        self.clear_tables(&mut self.hall.lock(), now);
        self.books.flush();
        self.examine_games();
    }
}
