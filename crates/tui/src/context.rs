//! What all screens share.

use std::{
    collections::BTreeMap,
    sync::{
        Arc,
        mpsc::{Receiver, Sender, channel},
    },
};

use super::{event::Event, look::Look};
use app::{
    club::{Hosting, Venue},
    environment::Environment,
    pool::{Jobs, Pool},
    table::{AnyPlace, Wake},
    text::Text,
};
use rules::Kind;
use store::{
    DailyResult, Store, Wishes,
    config::{Config, ConfigFile, Setting},
};

/// Opens a table and its server, or says why not.
pub type Host = fn(Kind, &Wishes, &Jobs, Text, Wake) -> Result<(AnyPlace, Hosting), String>;

pub struct Context {
    pub store: Store,
    pub config: Config,
    pub config_file: ConfigFile,
    pub environment: Environment,
    pub text: Text,
    pub look: Look,
    pub jobs: Jobs,
    pub venue: Venue,
    /// `None` where no server may be started.
    pub host: Option<Host>,
    /// For the terminal itself, after the next frame: the bell, the clipboard.
    pub(super) asides: Vec<u8>,
    /// Shown until the next key.
    pub notice: Option<String>,
    /// Messages worth printing again once the screen is gone.
    pub told: Vec<String>,
    /// The results of daily games, to print where they can be copied.
    pub shared: BTreeMap<Kind, String>,
    pub(super) sender: Sender<Event>,
    pub(super) events: Receiver<Event>,
}

impl Context {
    pub fn new(config: Config, config_file: ConfigFile, store: Store, environment: Environment) -> Self {
        let (text, look, (sender, events)) =
            (environment.text(config.language), Look::new(&config, environment), channel());
        let (notice, (told, shared)) =
            (environment.is_ascii_only.then(|| text.not_utf_8().to_owned()), Default::default());
        let (jobs, (venue, host, asides)) = (Arc::<Pool>::default().share(None), Default::default());
        Self {
            store,
            config,
            config_file,
            environment,
            text,
            look,
            jobs,
            venue,
            host,
            asides,
            notice,
            told,
            shared,
            sender,
            events,
        }
    }

    /// A guest reaches no file of the host, and sees no path.
    pub fn may_use_files(&self) -> bool {
        self.venue.is_home()
    }

    pub(super) fn is_failing_to_save(&self) -> bool {
        !self.store.is_saving() && !matches!(self.venue, Venue::Visit)
    }

    pub fn ring(&mut self) {
        self.asides.push(b'\x07');
    }

    pub fn copy(&mut self, words: &str) {
        self.asides.extend(format!("\x1b]52;c;{}\x07", data_encoding::BASE64.encode(words.as_bytes())).bytes());
        self.tell(self.text.copied());
    }

    pub fn tell(&mut self, message: impl Into<String>) {
        self.notice = Some(message.into());
    }

    /// Adds to the notice, so that one trouble does not hide another.
    pub fn warn(&mut self, messages: impl IntoIterator<Item = String>) {
        for message in messages {
            self.notice = Some(self.text.sentences([self.notice.take().unwrap_or_default(), message]));
        }
    }

    pub(super) fn report_store_troubles(&mut self) {
        self.store.retry_if_due();
        for trouble in self.store.take_news() {
            let Some(message) = self.text.store_trouble_at(&self.venue, &trouble) else { continue };
            if !self.told.contains(&message) {
                self.told.push(message.clone());
            }
            self.warn([message]);
        }
    }

    pub fn share(&mut self, result: &DailyResult) {
        self.shared.insert(result.first_attempt.kind, self.text.daily_result(result));
    }

    /// Applies a setting at once, and writes it down.
    pub fn change(&mut self, setting: Setting) {
        let stored = self.config_file.store(&setting);
        self.config.apply(setting);
        (self.text, self.look) =
            (self.environment.text(self.config.language), Look::new(&self.config, self.environment));
        let words = |trouble| {
            if self.may_use_files() {
                self.text.config_trouble(&trouble)
            } else {
                self.text.settings_not_kept().to_owned()
            }
        };
        self.warn(stored.err().map(words));
    }

    /// For a thread to call when it has something for the screen.
    pub fn waker(&self) -> impl Fn() + Send + Sync + 'static + use<> {
        let sender = self.sender.clone();
        move || {
            // Nobody listens any more once the program is ending.
            let _ = sender.send(Event::Tick);
        }
    }
}
