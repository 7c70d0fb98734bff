//! One guest's visit to the club.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use coach::daily::{Deal, today};
use jiff::civil::Date;
use records::Seed;
use rules::Kind;
use store::{Allotment, Store, Trouble, Wishes};
use tempfile::TempDir;

use super::{
    books::Incident,
    hall::{ClubTable, Dismissal, Person, Present, TableId},
    ledger::{Leaderboard, Ledger, LedgerFault},
    premises::Club,
    profile::{Profile, ProfileId, passing_name},
};
use crate::{
    config::ConfigFile,
    identity::{
        Code, Identity,
        name::{LONGEST_NAME, clean},
    },
    table::{AnyPlace, AnyRoom, Chair, Keeper, Listing, Refusal, Wake},
};

pub const MOST_PROFILES: u32 = 10_000;
pub const PROFILE_MIB: u64 = 16;
/// How long an earlier visit of the same person gets to save and go.
const HANDOVER: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Arrival<'a> {
    /// What the guest has proved, if anything.
    pub identity: Option<&'a Identity>,
    /// What the owner calls a member who has not chosen a name.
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
    Profile(PathBuf),
    Passing(TempDir),
}

pub struct Member {
    club: Arc<Club>,
    visit: u64,
    person: Person,
    home: Home,
    first_name: String,
    seat_code: Option<Code>,
}

impl Club {
    /// Finds the guest's profile. They are not yet in the hall, which is enough for an export.
    pub fn admit(self: &Arc<Self>, arrival: &Arrival) -> Result<Member, LedgerFault> {
        let profile = arrival.identity.map(|identity| self.check_in(identity)).transpose()?.flatten();
        let (club, visit) = (Arc::clone(self), self.hall.lock().next_number());
        if let Some(Profile { id, owner, .. }) = profile {
            let (person, home) = (Person::Member(id), Home::Profile(self.folders().folder_of(id)));
            let suggested = || {
                let name = clean(arrival.suggested_name?, LONGEST_NAME);
                (!name.is_empty() && self.rename(&person, &name).is_ok()).then_some(name)
            };
            let first_name = owner.name.or_else(suggested).unwrap_or_else(|| id.neutral_name());
            return Ok(Member { club, visit, person, home, first_name, seat_code: None });
        }
        let (identity, seat_code) = match arrival.identity {
            Some(identity) => (identity.clone(), None),
            None => Code::random()
                .map(|code| (Identity::of_code(&code), Some(code)))
                .map_err(|error| self.reported(error))?,
        };
        let (person, home) = (Person::Passing(identity), Home::Passing(self.passing_folder()?));
        let first_name = self.hall.lock().name_of(&person).unwrap_or_else(|| passing_name(visit));
        Ok(Member { club, visit, person, home, first_name, seat_code })
    }

    fn check_in(&self, identity: &Identity) -> Result<Option<Profile>, LedgerFault> {
        match self.books.with(|ledger| ledger.profile_of(identity))? {
            Some(profile) => {
                // A full disk keeps no member out.
                let _ = self.books.with(|ledger| ledger.note_visit(profile.id));
                Ok(Some(profile))
            }
            None if identity.may_start_a_profile() => {
                self.books.with(|ledger| ledger.start_profile(identity, MOST_PROFILES))
            }
            None => Ok(None),
        }
    }
}

impl Member {
    /// A person plays on one console at a time, so that no second one can look ahead or ask for hints.
    pub fn enter_hall(&self, dismiss: impl Fn(Dismissal) + Send + 'static) {
        let is_double = |guest: &Present| guest.person == self.person && guest.visit != self.visit;
        let mut hall = self.club.hall.lock();
        hall.present.iter().filter(|guest| is_double(guest)).for_each(|guest| (guest.dismiss)(Dismissal::Replaced));
        let (name, dismiss) = (self.first_name.clone(), Box::new(dismiss));
        hall.present.push(Present { visit: self.visit, person: self.person.clone(), name, dismiss });
        self.club.has_left.wait_while_for(&mut hall, |hall| hall.present.iter().any(is_double), HANDOVER);
        drop(hall);
        self.club.bell.ring();
    }

    pub fn profile(&self) -> Option<ProfileId> {
        self.person.profile()
    }

    /// What takes the seat back for a guest who came with no identity. Only they may be shown it.
    pub fn seat_code(&self) -> Option<&Code> {
        self.seat_code.as_ref()
    }

    /// Whether the guest would have a profile, if the club had room for another.
    pub fn is_past_last_profile(&self) -> bool {
        matches!(&self.person, Person::Passing(identity) if identity.may_start_a_profile())
    }

    pub fn folder(&self) -> &Path {
        match &self.home {
            Home::Profile(folder) => folder,
            Home::Passing(folder) => folder.path(),
        }
    }

    pub fn store(&self) -> Store {
        let (report, id) = (Arc::clone(&self.club.books.report), self.profile());
        let witness = Arc::new(move |trouble: &Trouble| report(Incident::Store(id, trouble)));
        Store::in_folder(Some(self.folder())).within(Allotment { bytes: PROFILE_MIB << 20, witness })
    }

    pub fn config_file(&self) -> ConfigFile {
        let (report, id) = (Arc::clone(&self.club.books.report), self.profile());
        ConfigFile::of_guest(self.folder(), move |trouble| report(Incident::Settings(id, trouble)))
    }

    pub fn name(&self) -> String {
        let hall = self.club.hall.lock();
        hall.present
            .iter()
            .find(|guest| guest.visit == self.visit)
            .map_or(&self.first_name, |guest| &guest.name)
            .clone()
    }

    /// For the lobby. At a table, the place does this.
    pub fn rename(&self, name: &str) -> Result<(), Refusal> {
        let name = clean(name, LONGEST_NAME);
        if name.is_empty() || name == self.name() { Ok(()) } else { self.club.rename(&self.person, &name) }
    }

    fn with_own_entry(&self, work: impl Fn(&Ledger, ProfileId) -> Result<(), LedgerFault>) -> Result<(), LedgerFault> {
        self.profile().map_or(Ok(()), |id| self.club.books.with(|ledger| work(ledger, id)))
    }

    /// Puts the profile's finished, unassisted games on the leaderboards. What fails is posted the next time.
    pub fn post_scores(&self, store: &mut Store) {
        if self.profile().is_some() {
            let scores = store.unassisted_scores();
            let _ = self.with_own_entry(|ledger, id| ledger.post(id, &scores));
        }
    }

    /// Keeps games from a seed that the guest has chosen or seen off the leaderboards. Those finished before stand.
    pub fn learn_seed(&self, seed: Seed, store: &mut Store) -> Result<(), LedgerFault> {
        self.post_scores(store);
        self.with_own_entry(|ledger, id| ledger.note_known_seed(id, seed))
    }

    /// A guest without a profile ranks nowhere, and gets everybody's games, so that nobody can rehearse as one.
    pub fn deal(&self, date: Date) -> Deal {
        let own = self.profile().and_then(|_| self.club.books.with(|ledger| ledger.deal(date)).ok());
        own.unwrap_or(Deal::public(date))
    }

    /// Whether the club's game of today comes from it. Whoever had it could rehearse.
    pub fn is_secret(&self, seed: Seed) -> bool {
        self.deal(today()).seeds.values().any(|&secret| secret == seed)
    }

    pub fn leaderboards(&self) -> Vec<Leaderboard> {
        self.club.books.with(|ledger| ledger.leaderboards(today())).unwrap_or_default()
    }

    /// `wake` hears of every change in the lobby, until it is `None` again.
    pub fn follow_lobby(&self, wake: Option<Wake>) {
        let mut followers = self.club.bell.0.lock();
        followers.retain(|&(visit, _)| visit != self.visit);
        followers.extend(wake.map(|wake| (self.visit, wake)));
    }

    pub fn lobby(&self) -> Lobby {
        let mut hall = self.club.hall.lock();
        if hall.clear_tables(Instant::now()) {
            self.club.bell.ring();
        }
        let mut tables: Vec<_> = hall.tables.iter().map(|table| (table.id, table.room.listing())).collect();
        tables.sort_by_key(|(_, listing)| !listing.company.is_incomplete());
        Lobby { names: hall.present.iter().map(|guest| guest.name.clone()).collect(), tables }
    }

    fn keeper(&self) -> Keeper {
        self.profile().map_or(Keeper::Nobody, |_| Keeper::Own(Box::new(self.store())))
    }

    /// Makes a name that is given at the table one for the whole club.
    fn registered(&self, place: AnyPlace) -> AnyPlace {
        let (club, person) = (Arc::clone(&self.club), self.person.clone());
        place.with_registrar(move |name| club.rename(&person, name))
    }

    pub fn open_table(&self, kind: Kind, wishes: &Wishes, wake: Wake) -> Result<AnyPlace, records::Refusal> {
        let (bell, wishes) = (Arc::clone(&self.club.bell), Wishes { new: true, seed: None, ..wishes.clone() });
        let room = AnyRoom::open(kind, &wishes, [self.keeper(), Keeper::Nobody], Some(Arc::new(move || bell.ring())))?;
        let place = room.join(Some(Chair::Owner), Some(&self.name()), wake);
        let mut hall = self.club.hall.lock();
        let id = TableId(hall.next_number());
        hall.tables.push(ClubTable { id, room, holders: [Some(self.person.clone()), None] });
        self.club.bell.ring();
        Ok(self.registered(place))
    }

    /// Takes the table's free chair if it has one, or the guest's own, and otherwise watches.
    pub fn go_to(&self, id: TableId, wake: Wake) -> Option<AnyPlace> {
        let (name, mut hall) = (self.name(), self.club.hall.lock());
        let table = hall.tables.iter_mut().find(|table| table.id == id)?;
        let mut chair = table.vacated_chair(&self.person);
        if chair.is_none() && table.holders[Chair::Visitor as usize].is_none() {
            (chair, table.holders[Chair::Visitor as usize]) = (Some(Chair::Visitor), Some(self.person.clone()));
            table.room.set_keeper(Chair::Visitor, self.keeper());
        }
        Some(self.registered(table.room.join(chair, Some(&name), wake)))
    }

    /// The table at which an unfinished game waits for this guest's return.
    pub fn waiting_table(&self) -> Option<TableId> {
        let hall = self.club.hall.lock();
        let is_waiting = |table: &&ClubTable| {
            let listing = table.room.listing();
            listing.has_begun && !listing.is_over && table.vacated_chair(&self.person).is_some()
        };
        hall.tables.iter().find(is_waiting).map(|table| table.id)
    }
}

impl Drop for Member {
    fn drop(&mut self) {
        self.follow_lobby(None);
        if let Some(id) = self.profile().filter(|&id| self.club.is_removed(id)) {
            // What was open during the removal may have been left behind.
            let _ = self.club.books.with(|ledger| ledger.remove(id));
        }
        let mut hall = self.club.hall.lock();
        if hall.present.extract_if(.., |guest| guest.visit == self.visit).count() > 0 {
            self.club.has_left.notify_all();
            self.club.bell.ring();
        }
    }
}
