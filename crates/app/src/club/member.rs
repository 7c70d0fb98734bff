//! One guest's visit to the club.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use coach::daily::{Deal, today};
use jiff::civil::Date;
use parking_lot::Mutex;
use records::Seed;
use store::Store;
use tempfile::TempDir;

use super::{
    books::Incident,
    denial::Denial,
    hall::{Dismissal, Present},
    ledger::{Decided, Done, Leaderboard, Ledger, LedgerFault, MOST_PROFILES},
    person::{Person, TableId},
    premises::Club,
    profile::{Owner, Profile, ProfileId, Role, passing_name},
};
use crate::{
    config::ConfigFile,
    identity::{
        Code, Identity,
        name::{LONGEST_NAME, clean},
    },
    table::{Refusal, Wake},
};

/// How long an earlier visit of the same person gets to save and go.
const HANDOVER: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Arrival<'a> {
    /// What the guest has proved, if anything.
    pub identity: Option<&'a Identity>,
    /// What the owner calls a member who has not chosen a name.
    pub suggested_name: Option<&'a str>,
}

enum Home {
    Profile(PathBuf),
    Passing(TempDir),
}

pub struct Member {
    pub(super) club: Arc<Club>,
    visit: u64,
    pub(super) person: Person,
    identity: Identity,
    home: Home,
    first_name: String,
    seat_code: Option<Code>,
    /// The tables that the guest has been told of or called to, and the count of changes when they last were.
    pub(super) answered: Mutex<BTreeSet<TableId>>,
    pub(super) heard: Mutex<Option<u64>>,
}

impl Club {
    /// Finds the guest's profile. They are not yet in the hall, which is enough for an export.
    pub fn admit(self: &Arc<Self>, arrival: &Arrival) -> Result<Member, LedgerFault> {
        let profile = arrival.identity.map(|identity| self.check_in(identity)).transpose()?.flatten();
        let (club, visit) = (Arc::clone(self), self.hall.lock().next_number());
        let (answered, heard) = Default::default();
        if let (Some(Profile { id, owner, .. }), Some(identity)) = (profile, arrival.identity.cloned()) {
            let (person, home) = (Person::Member(id), Home::Profile(self.folders().folder_of(id)));
            let suggested = || {
                let name = clean(arrival.suggested_name?, LONGEST_NAME);
                (!name.is_empty() && self.rename(&person, &name).is_ok()).then_some(name)
            };
            let first_name = owner.name.or_else(suggested).unwrap_or_else(|| id.neutral_name());
            return Ok(Member { club, visit, person, identity, home, first_name, seat_code: None, answered, heard });
        }
        let (identity, seat_code) = match arrival.identity {
            Some(identity) => (identity.clone(), None),
            None => Code::random()
                .map(|code| (Identity::of_code(&code), Some(code)))
                .map_err(|error| self.reported(error))?,
        };
        let (person, home) = (Person::Passing(identity.clone()), Home::Passing(self.passing_folder()?));
        let first_name = self.hall.lock().name_of(&person).unwrap_or_else(|| passing_name(visit));
        Ok(Member { club, visit, person, identity, home, first_name, seat_code, answered, heard })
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
        hall.present.push(Present {
            visit: self.visit,
            person: self.person.clone(),
            identity: self.identity.clone(),
            name,
            dismiss,
        });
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
        self.club.store_in(self.folder(), self.profile())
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
        let mut followers = self.club.bell.in_lobby.lock();
        followers.remove(&self.visit);
        followers.extend(wake.map(|wake| (self.visit, wake)));
    }

    /// `wake` hears whenever [`Self::changes`] grows.
    pub fn listen(&self, wake: Wake) {
        self.club.bell.everybody.lock().insert(self.visit, wake);
    }

    /// It grows when anything that a page has read from the club may be out of date.
    pub fn changes(&self) -> u64 {
        self.club.bell.changes()
    }

    /// For a change to what the club holds in memory.
    pub fn announce(&self) {
        self.club.bell.announce();
    }

    /// The members who are here.
    pub fn present(&self) -> Vec<ProfileId> {
        self.club.hall.lock().present.iter().filter_map(|guest| guest.person.profile()).collect()
    }

    pub fn read<T>(&self, work: impl Fn(&Ledger) -> Done<T>) -> Result<T, Denial> {
        Ok(self.club.books.with(work)?)
    }

    /// Changes the ledger in one transaction. The whole club has followed it when this returns.
    pub fn change<T, E: From<Denial>>(&self, work: impl Fn(&Ledger) -> Decided<T, E>) -> Result<T, E> {
        self.read(|ledger| ledger.change(&work))?.inspect(|_| self.club.follow_ledger())
    }

    /// As [`Self::change`], for what only a teacher may do. The role is read in the same transaction.
    pub fn teach<T, E: From<Denial>>(&self, work: impl Fn(&Ledger) -> Decided<T, E>) -> Result<T, E> {
        self.change(|ledger| match self.standing(ledger)? {
            Owner { role: Role::Teacher, is_blocked: false, .. } => work(ledger),
            _ => Ok(Err(Denial::NotATeacher.into())),
        })
    }

    /// That of a guest without a profile, where what they came with no longer opens one.
    fn standing(&self, ledger: &Ledger) -> Done<Owner> {
        let profile = ledger.profile_of(&self.identity)?.filter(|profile| Some(profile.id) == self.profile());
        Ok(profile.map(|profile| profile.owner).unwrap_or_default())
    }

    pub fn is_teacher(&self) -> bool {
        self.read(|ledger| self.standing(ledger)).is_ok_and(|own| own.role == Role::Teacher && !own.is_blocked)
    }

    pub fn is_blocked(&self) -> bool {
        self.read(|ledger| self.standing(ledger)).is_ok_and(|own| own.is_blocked)
    }

    /// Whether others may be shown this guest's own words. A teacher's always are.
    pub fn may_speak(&self) -> Result<(), Denial> {
        match self.read(|ledger| Ok((self.standing(ledger)?, ledger.has_chat()?)))? {
            (Owner { is_muted: true, .. }, _) => Err(Denial::Muted),
            (Owner { role: Role::Member, .. }, false) => Err(Denial::ChatIsOff),
            _ => Ok(()),
        }
    }
}

impl Drop for Member {
    fn drop(&mut self) {
        self.follow_lobby(None);
        self.club.bell.everybody.lock().remove(&self.visit);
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
