//! The screens, driven by events and a clock of the test's own.

mod arbitrary;
mod campaign;
mod coaching;
mod contrast;
mod duel;
mod history;
mod lessons;
mod looks;
mod menus;
mod playing;
mod progress;
mod snake;
mod snapshots;
mod study;
mod together;

use std::time::{Duration, Instant};

use ratatui_core::{
    buffer::Buffer,
    layout::{Position, Rect, Size},
};
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use super::{Context, Opening, Shown, app::App, event::Event};
use app::environment::{Depth, Environment};
use records::Session;
use rules::Game;
use store::{
    Saved, Store, Which,
    config::{Config, ConfigFile, Key, Language},
};

fn config(language: Language) -> Config {
    let mut config = Config::default();
    config.language = Some(language);
    config
}

struct Rig {
    app: App,
    context: Context,
    now: Instant,
    size: Size,
    folder: TempDir,
}

impl Rig {
    fn with(config: Config, depth: Depth, open: impl FnOnce(&mut Context) -> Opening) -> Self {
        let (folder, now) = (tempfile::tempdir().unwrap(), Instant::now());
        let (file, store) = (ConfigFile::in_folder(Some(folder.path())), Store::in_folder(Some(folder.path())));
        let mut context =
            Context::new(config, file, store, Environment { depth, ..Environment::of(|_| String::new()) });
        let app = App::new(open(&mut context), &mut context, now);
        Self { app, context, now, size: Size::new(80, 24), folder }
    }

    fn open(open: impl FnOnce(&mut Context) -> Opening) -> Self {
        Self::with(config(Language::English), Depth::True, open)
    }

    fn playing<G: Shown>(session: Session<G>) -> Self {
        Self::open(|context| super::play(Saved::start(&mut context.store, session)))
    }

    fn send(&mut self, event: Event) {
        self.app.update(event, &mut self.context, self.now);
    }

    /// Presses keys, named as in the settings and separated by spaces.
    fn press(&mut self, keys: &str) -> &mut Self {
        keys.split(' ').for_each(|key| self.send(Event::Key(Key::parse(key).unwrap())));
        self
    }

    /// Lets time pass, with a tick at each deadline.
    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        let end = self.now + Duration::from_millis(milliseconds);
        while let Some(deadline) = self.app.deadline().filter(|&deadline| deadline <= end) {
            self.now = self.now.max(deadline);
            self.send(Event::Tick);
        }
        self.now = end;
        self
    }

    /// Lets the computer's threads answer, and time pass, until `words` show.
    fn until(&mut self, words: &str) -> &mut Self {
        while !self.screen().contains(words) {
            match self.app.deadline() {
                Some(deadline) => self.now = self.now.max(deadline),
                None if self.context.events.recv_timeout(Duration::from_secs(60)).is_ok() => {}
                None => panic!("no {words:?} in\n{}", self.screen()),
            }
            self.send(Event::Tick);
        }
        self
    }

    fn buffer(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, self.size)));
        self.app.draw(&mut buffer, &self.context, self.now);
        buffer
    }

    fn screen(&mut self) -> String {
        let buffer = self.buffer();
        let line = |cells: &[ratatui_core::buffer::Cell]| {
            let is_covered = |at: usize| at > 0 && cells[at - 1].symbol().width() > 1;
            let line: String = (0..cells.len()).filter(|&at| !is_covered(at)).map(|at| cells[at].symbol()).collect();
            line.trim_end().to_owned() + "\n"
        };
        buffer.content.chunks(self.size.width.into()).map(line).collect()
    }

    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        let squeezed = screen.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(squeezed.contains(words), "no {words:?} in\n{screen}");
        self
    }

    fn find(&mut self, words: &str) -> Position {
        let screen = self.screen();
        let found = (0..)
            .zip(screen.lines())
            .find_map(|(y, line)| Some(Position::new(line[..line.find(words)?].width() as u16, y)));
        found.unwrap_or_else(|| panic!("no {words:?} in\n{screen}"))
    }

    fn click_at(&mut self, position: Position) -> &mut Self {
        self.buffer();
        self.send(Event::MouseDown(position));
        self.send(Event::MouseUp(position));
        self
    }

    fn click(&mut self, words: &str) -> &mut Self {
        let position = self.find(words);
        self.click_at(position)
    }

    /// The game as the store has it.
    fn stored<G: Game>(&mut self) -> Session<G> {
        let store = &mut self.context.store;
        let entry = store.find(G::KIND, Which::Unfinished).or_else(|| store.find(G::KIND, Which::LastFinished));
        Saved::load(store, &entry.unwrap()).unwrap().session
    }

    fn moves<G: Game>(&mut self) -> String {
        self.stored::<G>().notations(0).join(" ")
    }
}
