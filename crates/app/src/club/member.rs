//! One guest's visit to the club.

use std::{
    io,
    net::IpAddr,
    path::{Path, PathBuf},
    sync::{Arc, PoisonError},
    time::{Duration, Instant},
};

use tempfile::TempDir;

use super::{
    Club, ClubTable, Dismissal, Hall, Identity, Leaderboard, LedgerFault, MOST_PROFILES, PASSING, PROFILE_MIB, Present,
    ProfileId, locked, unnamed,
};
use crate::table::{AnyPlace, AnyRoom, Chair, Keeper, LONGEST_NAME, Listing, Presence, Wake, clean};
use coach::daily::today;
use records::{Refusal, Seed};
use rules::Kind;
use store::{Store, Wishes};

/// How long an earlier visit with the same key gets to save and go.
const HANDOVER: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableId(u64);

pub struct Arrival<'a> {
    pub key: Option<&'a str>,
    pub address: IpAddr,
    /// The name for a guest who has not chosen one.
    pub suggested_name: Option<&'a str>,
}

/// What the lobby shows.
#[derive(Clone, Debug, Default)]
pub struct Lobby {
    pub names: Vec<String>,
    /// Those with a free chair first.
    pub tables: Vec<(TableId, Listing)>,
}

enum Home {
    Profile(ProfileId, PathBuf),
    Passing(TempDir),
}

pub struct Member {
    club: Arc<Club>,
    visit: u64,
    identity: Identity,
    home: Home,
    first_name: String,
}

impl Club {
    /// Finds the guest's profile. They are not yet in the hall, which is enough for an export.
    pub fn admit(self: &Arc<Self>, arrival: &Arrival) -> Result<Member, LedgerFault> {
        let profile = arrival.key.map(|key| locked(&self.ledger).check_in(key, MOST_PROFILES)).transpose()?.flatten();
        let visit = locked(&self.hall).next_number();
        let suggested = arrival.suggested_name.map(|name| clean(name, LONGEST_NAME)).filter(|name| !name.is_empty());
        let (identity, home, first_name) = match profile {
            Some(profile) => {
                let ledger = locked(&self.ledger);
                if let (None, Some(name)) = (&profile.name, &suggested) {
                    ledger.rename(profile.id, name)?;
                }
                let name = profile.name.or(suggested).unwrap_or_else(|| unnamed(profile.id.0));
                (Identity::Profile(profile.id), Home::Profile(profile.id, ledger.folder_of(profile.id)), name)
            }
            None => {
                let folder: io::Result<_> = TempDir::new_in(self.folder.join(PASSING));
                (
                    Identity::Passing(arrival.address),
                    Home::Passing(folder?),
                    suggested.unwrap_or(format!("visitor{visit}")),
                )
            }
        };
        Ok(Member { club: Arc::clone(self), visit, identity, home, first_name })
    }
}

impl Hall {
    fn next_number(&mut self) -> u64 {
        self.last_number += 1;
        self.last_number
    }
}

impl Member {
    /// A profile plays on one console at a time, so that no second one can look ahead or ask for hints.
    pub fn enter_hall(&self, dismiss: impl Fn(Dismissal) + Send + 'static) {
        let is_double =
            |guest: &Present| self.profile().is_some() && guest.identity == self.identity && guest.visit != self.visit;
        let mut hall = locked(&self.club.hall);
        hall.present.iter().filter(|guest| is_double(guest)).for_each(|guest| (guest.dismiss)(Dismissal::Replaced));
        let (name, dismiss) = (self.first_name.clone(), Box::new(dismiss));
        hall.present.push(Present { visit: self.visit, identity: self.identity, name, dismiss });
        let waited = self.club.has_left.wait_timeout_while(hall, HANDOVER, |hall| hall.present.iter().any(is_double));
        drop(waited.unwrap_or_else(PoisonError::into_inner));
        self.club.bell.ring();
    }

    pub fn profile(&self) -> Option<ProfileId> {
        if let Home::Profile(id, _) = self.home { Some(id) } else { None }
    }

    pub fn folder(&self) -> &Path {
        match &self.home {
            Home::Profile(_, folder) => folder,
            Home::Passing(folder) => folder.path(),
        }
    }

    pub fn store(&self) -> Store {
        Store::in_folder(Some(self.folder())).limited_to(PROFILE_MIB << 20)
    }

    pub fn name(&self) -> String {
        let hall = locked(&self.club.hall);
        hall.present
            .iter()
            .find(|guest| guest.visit == self.visit)
            .map_or(&self.first_name, |guest| &guest.name)
            .clone()
    }

    pub fn rename(&self, name: &str) {
        let name = clean(name, LONGEST_NAME);
        if name.is_empty() {
            return;
        }
        // Should the ledger fail, the name still lasts for this visit.
        let _ = self.profile().map(|id| locked(&self.club.ledger).rename(id, &name));
        let mut hall = locked(&self.club.hall);
        hall.present
            .iter_mut()
            .filter(|guest| guest.visit == self.visit)
            .for_each(|guest| guest.name.clone_from(&name));
        self.club.bell.ring();
    }

    /// Puts the profile's finished, unassisted games on the leaderboards. What fails is posted the next time.
    pub fn post_scores(&self, store: &mut Store) {
        if let Some(id) = self.profile() {
            let scores = store.unassisted_scores();
            let _ = locked(&self.club.ledger).post(id, &scores);
        }
    }

    /// Keeps games from a seed that the guest has chosen or seen off the leaderboards. Those finished before stand.
    pub fn learn_seed(&self, seed: Seed, store: &mut Store) -> Result<(), LedgerFault> {
        self.post_scores(store);
        self.profile().map_or(Ok(()), |id| locked(&self.club.ledger).note_known_seed(id, seed))
    }

    pub fn leaderboards(&self) -> Vec<Leaderboard> {
        locked(&self.club.ledger).leaderboards(today()).unwrap_or_default()
    }

    /// `wake` hears of every change in the lobby, until it is `None` again.
    pub fn follow_lobby(&self, wake: Option<Wake>) {
        let mut followers = locked(&self.club.bell.0);
        followers.retain(|&(visit, _)| visit != self.visit);
        followers.extend(wake.map(|wake| (self.visit, wake)));
    }

    pub fn lobby(&self) -> Lobby {
        let mut hall = locked(&self.club.hall);
        self.club.clear_tables(&mut hall, Instant::now());
        let mut tables: Vec<_> = hall.tables.iter().map(|table| (table.id, table.room.listing())).collect();
        tables.sort_by_key(|(_, listing)| !listing.company.is_incomplete());
        Lobby { names: hall.present.iter().map(|guest| guest.name.clone()).collect(), tables }
    }

    fn keeper(&self) -> Keeper {
        self.profile().map_or(Keeper::Nobody, |_| Keeper::Own(Box::new(self.store())))
    }

    pub fn open_table(&self, kind: Kind, wishes: &Wishes, wake: Wake) -> Result<AnyPlace, Refusal> {
        let (bell, wishes) = (Arc::clone(&self.club.bell), Wishes { new: true, seed: None, ..wishes.clone() });
        let room = AnyRoom::open(kind, &wishes, [self.keeper(), Keeper::Nobody], Some(Arc::new(move || bell.ring())))?;
        let place = room.join(Some(Chair::Owner), Some(&self.name()), wake);
        let mut hall = locked(&self.club.hall);
        let id = TableId(hall.next_number());
        hall.tables.push(ClubTable { id, room, holders: [Some(self.identity), None] });
        self.club.bell.ring();
        Ok(place)
    }

    /// Takes the table's free chair if it has one, or the guest's own, and otherwise watches.
    pub fn go_to(&self, id: TableId, wake: Wake) -> Option<AnyPlace> {
        let (name, mut hall) = (self.name(), locked(&self.club.hall));
        let table = hall.tables.iter_mut().find(|table| table.id == id)?;
        let mut chair = self.vacated_chair(table);
        if chair.is_none() && table.holders[Chair::Visitor as usize].is_none() {
            (chair, table.holders[Chair::Visitor as usize]) = (Some(Chair::Visitor), Some(self.identity));
            table.room.set_keeper(Chair::Visitor, self.keeper());
        }
        Some(table.room.join(chair, Some(&name), wake))
    }

    fn vacated_chair(&self, table: &ClubTable) -> Option<Chair> {
        let company = table.room.listing().company;
        [Chair::Owner, Chair::Visitor].into_iter().find(|&chair| {
            table.holders[chair as usize] == Some(self.identity)
                && matches!(company.in_chair(chair).presence, Presence::Away(_))
        })
    }

    /// The table at which an unfinished game waits for this guest's return.
    pub fn waiting_table(&self) -> Option<TableId> {
        let hall = locked(&self.club.hall);
        let is_waiting = |table: &&ClubTable| {
            let listing = table.room.listing();
            listing.has_begun && !listing.is_over && self.vacated_chair(table).is_some()
        };
        hall.tables.iter().find(is_waiting).map(|table| table.id)
    }
}

impl Drop for Member {
    fn drop(&mut self) {
        self.follow_lobby(None);
        let ledger = locked(&self.club.ledger);
        // A store writes itself anew when its folder is taken from under it.
        let _ = self.profile().filter(|&id| matches!(ledger.has(id), Ok(false))).map(|id| ledger.remove(id));
        drop(ledger);
        let mut hall = locked(&self.club.hall);
        if hall.present.extract_if(.., |guest| guest.visit == self.visit).count() > 0 {
            self.club.has_left.notify_all();
            self.club.bell.ring();
        }
    }
}
