//! Drives activities without a front end, by a clock of the test's own.

use std::{
    sync::{Arc, mpsc},
    time::{Duration, Instant},
};

use records::Session;
use rules::{Direction, Game};
use store::{Saved, Store, Which};
use tempfile::TempDir;

use crate::{
    Event, Hand, Intent, Medium, Navigator, Opening, Page, Verb, Visit,
    club::{Arrival, Club, Venue},
    config::{Config, ConfigFile},
    environment::Environment,
    identity::{Code, Identity},
    pool::Pool,
};

/// No wait in a test is longer.
const PATIENCE: Duration = Duration::from_secs(120);

/// A visit with a scratch folder, which lasts as long as the `TempDir`.
pub fn visit(medium: Medium) -> (Visit, TempDir) {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let (file, store) = (ConfigFile::in_folder(Some(folder.path())), Store::in_folder(Some(folder.path())));
    let jobs = Arc::<Pool>::default().share(None);
    let mut visit = Visit::new(Config::default(), file, store, Environment::of(|_| String::new()), jobs);
    visit.medium = medium;
    (visit, folder)
}

/// Stores a game, and gives the way into it.
pub fn resuming<G: Game>(session: Session<G>, visit: &mut Visit) -> crate::Route {
    Saved::start(&mut visit.store, session);
    crate::Route::Resume(visit.store.latest().expect("a stored game"))
}

pub struct Rig<'a> {
    pub navigator: Navigator<'a>,
    pub now: Instant,
    /// Those since the last intent.
    pub events: Vec<Event>,
    wakes: mpsc::Receiver<()>,
}

impl<'a> Rig<'a> {
    pub fn new(opening: Opening, visit: &'a mut Visit) -> Self {
        let (now, (sender, wakes)) = (Instant::now(), mpsc::channel());
        let navigator = Navigator::new(opening, visit, now);
        navigator.on_wake(move || sender.send(()).unwrap_or_default());
        let mut rig = Self { navigator, now, events: Vec::new(), wakes };
        rig.poll();
        rig
    }

    pub fn visit(&mut self) -> &mut Visit {
        self.navigator.visit()
    }

    pub fn page(&self) -> Page {
        self.navigator.page(self.now)
    }

    fn poll(&mut self) {
        self.navigator.poll(self.now);
        self.events.extend(self.navigator.take_events());
    }

    pub fn act(&mut self, intent: Intent) -> &mut Self {
        self.navigator.act(intent, self.now);
        self.events = self.navigator.take_events();
        self
    }

    /// As a front end does, it sends only a verb that the page has.
    #[track_caller]
    pub fn verb(&mut self, verb: Verb) -> &mut Self {
        assert!(self.page().control(verb).is_some(), "no {verb:?} on\n{}", self.words());
        self.act(Intent::Do(verb))
    }

    pub fn types(&mut self, line: &str) -> &mut Self {
        self.act(Intent::Write(Verb::Type, line.to_owned()))
    }

    pub fn steer(&mut self, direction: Direction) -> &mut Self {
        self.act(Intent::Steer(direction, Hand::Arrows))
    }

    #[track_caller]
    pub fn choose(&mut self, name: &str) -> &mut Self {
        let row = self.navigator.row_named(name, self.now).unwrap_or_else(|| panic!("no {name} in\n{}", self.words()));
        self.act(Intent::Choose(row))
    }

    #[track_caller]
    pub fn answer(&mut self, is_yes: bool) -> &mut Self {
        let index = self.page().question.and_then(|question| question.index_of(is_yes));
        self.act(Intent::Answer(index.unwrap_or_else(|| panic!("no question in\n{}", self.words()))))
    }

    /// Lets time pass, with a poll at each deadline.
    #[track_caller]
    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        let (end, started) = (self.now + Duration::from_millis(milliseconds), Instant::now());
        while let Some(deadline) = self.navigator.deadline().filter(|&deadline| deadline <= end) {
            assert!(started.elapsed() < PATIENCE, "a deadline never passes in\n{}", self.words());
            self.now = self.now.max(deadline);
            self.poll();
        }
        self.now = end;
        self
    }

    /// Lets the computer's threads answer, and time pass, until `is_so`.
    #[track_caller]
    pub fn until_so(&mut self, mut is_so: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let end = Instant::now() + PATIENCE;
        while !is_so(self) {
            assert!(Instant::now() < end, "waited in vain at\n{}", self.words());
            match self.navigator.deadline().filter(|_| !self.navigator.is_busy()) {
                Some(deadline) => self.now = self.now.max(deadline),
                None => self.wakes.recv_timeout(Duration::from_millis(100)).unwrap_or_default(),
            }
            self.poll();
        }
        self
    }

    #[track_caller]
    pub fn until(&mut self, words: &str) -> &mut Self {
        self.until_so(|rig| rig.words().contains(words))
    }

    /// Waits for the answer to the last intent.
    #[track_caller]
    pub fn settle(&mut self) -> &mut Self {
        self.until_so(|rig| !rig.navigator.is_busy())
    }

    /// All the words of the page, and of the events since the last intent.
    pub fn words(&self) -> String {
        let (page, text) = (self.page(), self.navigator.text());
        let rows = page.list.iter().flat_map(|list| &list.rows).map(|row| text.labelled(&row.label, &row.value));
        let question = page.question.iter().flat_map(|question| [question.title.clone(), question.detail.clone()]);
        let said = self.events.iter().filter_map(|event| event.words().map(str::to_owned));
        let lines = [page.title.clone(), page.subtitle.clone()].into_iter().chain(rows).chain(page.read_out(text));
        lines.chain(page.spoken.clone()).chain(question).chain(said).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        assert!(self.words().contains(words), "no {words:?} in\n{}", self.words());
        self
    }

    /// The unfinished game as the store has it, or else the last finished one.
    #[track_caller]
    pub fn stored<G: Game>(&mut self) -> Session<G> {
        let store = &mut self.visit().store;
        let entry = store.find(G::KIND, Which::Unfinished).or_else(|| store.find(G::KIND, Which::LastFinished));
        Saved::load(store, &entry.expect("a stored game")).expect("a sound game").session
    }
}

/// The visit of the member whose personal code this is, who has entered the hall.
pub fn member_visit(club: &Arc<Club>, code: &Code, medium: Medium) -> Visit {
    let arrival = Arrival { identity: Some(&Identity::of_code(code)), suggested_name: None };
    let (member, jobs) = (club.admit(&arrival).expect("a sound ledger"), Arc::<Pool>::default().share(None));
    member.enter_hall(|_| ());
    let environment = Environment::of(|_| String::new());
    let mut visit = Visit::new(Config::default(), member.config_file(), member.store(), environment, jobs);
    (visit.medium, visit.venue) = (medium, Venue::Club(Arc::new(member)));
    visit
}
