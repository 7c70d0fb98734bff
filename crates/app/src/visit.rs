//! One person's stay: who they are, and what they may reach.

use std::{collections::BTreeMap, sync::Arc, time::Instant};

use parking_lot::Mutex;
use rules::{Game, Kind};
use store::{DailyResult, Entry, Store, Which, Wishes};

use crate::{
    Event,
    board::Position,
    club::{Hosting, Venue},
    config::{Config, ConfigFile, Setting},
    environment::Environment,
    guest::Farewell,
    pool::Jobs,
    table::{AnyPlace, Wake, takes_turns},
    text::Text,
};

/// Opens a table and its server, or says why not.
pub type Host = fn(Kind, &Wishes, &Visit) -> Result<(AnyPlace, Hosting), String>;

/// How the person is reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Screen,
    /// Printed lines and typed commands. Nothing there moves by itself: Snake waits for each step.
    Lines,
    Browser,
}

pub struct Visit {
    pub store: Store,
    pub config: Config,
    pub config_file: ConfigFile,
    pub environment: Environment,
    pub text: Text,
    pub jobs: Jobs,
    pub venue: Venue,
    pub medium: Medium,
    /// `None` where no server may be started.
    pub host: Option<Host>,
    /// The results of daily games, to print after the screen where they can be copied.
    pub shared: BTreeMap<Kind, String>,
    events: Vec<Event>,
    /// Tables and jobs are given a waker before any front end listens.
    listener: Arc<Mutex<Option<Wake>>>,
}

impl Visit {
    pub fn new(config: Config, config_file: ConfigFile, store: Store, environment: Environment, jobs: Jobs) -> Self {
        let (text, medium) = (environment.text(config.language), Medium::Screen);
        let (venue, host, shared, events, listener) = Default::default();
        Self { store, config, config_file, environment, text, jobs, venue, medium, host, shared, events, listener }
    }

    /// A guest reaches no file of the host, and sees no path.
    pub fn may_use_files(&self) -> bool {
        self.venue.is_home()
    }

    /// A friend at a host's table has that table and nothing else.
    pub fn may_have_menu(&self) -> bool {
        !matches!(self.venue, Venue::Visit)
    }

    pub fn may_challenge(&self, kind: Kind) -> bool {
        takes_turns(kind) && self.venue.member().is_some_and(|member| member.profile().is_some())
    }

    /// Whether this is the board of a game that the person is playing in their club, where no engine may help.
    pub fn is_playing<G: Game + Position>(&self, game: &G) -> bool {
        takes_turns(G::KIND) && self.venue.member().is_some_and(|member| member.is_playing(game))
    }

    /// Whether somebody may be hearing the page. Words that only a listener needs are not made otherwise.
    pub fn is_heard(&self) -> bool {
        self.medium != Medium::Screen
    }

    /// The game that playing another of its kind would put aside.
    pub fn game_in_progress(&mut self, kind: Kind) -> Option<Entry> {
        self.store.find(kind, Which::Unfinished).filter(|entry| entry.moves > 0)
    }

    pub fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    pub fn tell(&mut self, message: impl Into<String>) {
        self.emit(Event::Said(message.into()));
    }

    pub fn warn(&mut self, message: impl Into<String>) {
        self.emit(Event::Warned(message.into()));
    }

    pub fn narrate(&mut self, words: impl Into<String>) {
        let words = Some(words.into()).filter(|words| self.is_heard() && !words.is_empty());
        self.events.extend(words.map(Event::Narrated));
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn share(&mut self, result: &DailyResult) {
        self.shared.insert(result.first_attempt.kind, self.text.daily_result(result));
    }

    /// Applies a setting at once, and writes it down.
    pub fn change(&mut self, setting: Setting) {
        let stored = self.config_file.store(&setting);
        self.config.apply(setting);
        self.text = self.environment.text(self.config.language);
        stored.unwrap_or_else(|trouble| self.warn(self.text.config_trouble(&trouble)));
    }

    /// For a thread to call when it has something for an activity.
    pub fn waker(&self) -> Wake {
        let listener = Arc::clone(&self.listener);
        Arc::new(move || {
            let wake = listener.lock().clone();
            wake.inspect(|wake| wake());
        })
    }

    /// Saves what is left. Returns the words for a guest who has been sent away.
    pub fn finish(&mut self, farewell: Option<Farewell>) -> Option<String> {
        self.store.finish();
        let is_behind = self.venue.member().is_some() && !self.store.is_saving() && farewell != Some(Farewell::Removed);
        let loss = if is_behind { self.text.moves_not_saved() } else { "" };
        Some(self.text.sentences([&self.text.farewell(farewell?), loss]))
    }

    pub(crate) fn on_wake(&self, wake: impl Fn() + Send + Sync + 'static) {
        // Whatever has happened so far has woken nobody.
        let wake: Wake = Arc::new(wake);
        *self.listener.lock() = Some(Arc::clone(&wake));
        wake();
    }

    pub(crate) fn is_failing_to_save(&self) -> bool {
        !self.store.is_saving() && !matches!(self.venue, Venue::Visit)
    }

    pub(crate) fn store_deadline(&self) -> Option<Instant> {
        self.store.retry_due()
    }

    pub fn report_store_troubles(&mut self) {
        self.store.retry_if_due();
        if let Some(change) = self.store.take_forfeit() {
            self.tell(self.text.forfeited(&self.text.rating_change(change)));
        }
        for trouble in self.store.take_news() {
            self.text.store_trouble_at(&self.venue, &trouble).into_iter().for_each(|message| self.warn(message));
        }
    }
}
