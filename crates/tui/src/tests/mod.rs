//! The screen, driven by events and a clock of the test's own.

mod arbitrary;
mod contrast;
mod input;
mod looks;
mod snapshots;

use std::{
    cell::RefCell,
    rc::Rc,
    sync::mpsc::{Receiver, channel},
    time::{Duration, Instant},
};

use app::{
    Activity, Intent, Medium, Navigator, Opening, Page, Route, Step, Viewing, Visit,
    config::{Key, Language},
    environment::Depth,
    text::Text,
};
use ratatui_core::{
    buffer::{Buffer, Cell},
    layout::{Position, Rect, Size},
};
use records::{Session, testing::game};
use rules::Game;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use crate::{event::Event, screen::Screen};

/// No wait is longer.
const PATIENCE: Duration = Duration::from_secs(120);

/// A visit with true colours, and its scratch folder.
struct Stay(Visit, #[expect(dead_code, reason = "the folder goes when this does")] TempDir);

impl Stay {
    fn new() -> Self {
        let (mut visit, folder) = app::testing::visit(Medium::Screen);
        visit.environment.depth = Depth::True;
        Self(visit, folder)
    }

    fn with(language: Language, depth: Depth) -> Self {
        let mut stay = Self::new();
        (stay.0.config.language, stay.0.text, stay.0.environment.depth) = (Some(language), Text::new(language), depth);
        stay
    }

    fn open(&mut self, opening: Opening) -> Rig<'_> {
        let (now, (sender, wakes)) = (Instant::now(), channel());
        let screen = Screen::new(Navigator::new(opening, &mut self.0, now), now);
        screen.navigator.on_wake(move || _ = sender.send(()));
        let mut rig = Rig { screen, wakes, now, size: Size::new(80, 24) };
        rig.send(Event::Tick);
        rig
    }

    fn going(&mut self, route: Route) -> Rig<'_> {
        self.open(Opening::OverMenu(Box::new(Door(Some(route)))))
    }

    fn playing<G: Game>(&mut self, session: Session<G>) -> Rig<'_> {
        let route = app::testing::resuming(session, &mut self.0);
        self.going(route)
    }

    fn replaying<G: Game>(&mut self, session: &Session<G>) -> Rig<'_> {
        self.going(Route::Replay(Viewing { record: session.record(), stored: None }))
    }

    /// Shows a page that never changes, and lists the intents that it is sent.
    fn showing(&mut self, page: Page) -> (Rig<'_>, Rc<RefCell<Vec<Intent>>>) {
        let heard = Rc::default();
        (self.open(Opening::Alone(Box::new(Still(page, Rc::clone(&heard))))), heard)
    }
}

fn played<G: Game>(wished: &str, moves: &str) -> Session<G> {
    let mut session = game::<G>(wished, 5);
    session.play_all(moves).unwrap();
    session
}

/// Takes a route, and closes when that comes back.
struct Door(Option<Route>);

impl Activity for Door {
    fn act(&mut self, _: Intent, _: &mut Visit, _: Instant) -> Step {
        Step::Stay
    }

    fn poll(&mut self, _: &mut Visit, _: Instant) -> Step {
        self.0.take().map_or(Step::Back, Step::Go)
    }

    fn page(&self, _: &Visit, _: Instant) -> Page {
        Page::default()
    }

    fn about(&self, _: Text) -> String {
        String::new()
    }
}

struct Still(Page, Rc<RefCell<Vec<Intent>>>);

impl Activity for Still {
    fn act(&mut self, intent: Intent, _: &mut Visit, _: Instant) -> Step {
        self.1.borrow_mut().push(intent);
        Step::Stay
    }

    fn page(&self, _: &Visit, _: Instant) -> Page {
        self.0.clone()
    }

    fn about(&self, _: Text) -> String {
        String::new()
    }
}

struct Rig<'a> {
    screen: Screen<'a>,
    wakes: Receiver<()>,
    now: Instant,
    size: Size,
}

impl Rig<'_> {
    fn send(&mut self, event: Event) -> &mut Self {
        self.screen.update(event, self.now);
        self
    }

    /// Presses keys, named as in the settings and separated by spaces.
    fn press(&mut self, keys: &str) -> &mut Self {
        keys.split(' ').fold(self, |rig, key| rig.send(Event::Key(Key::parse(key).unwrap())))
    }

    fn paste(&mut self, words: &str) -> &mut Self {
        words.chars().fold(self, |rig, symbol| rig.send(Event::Pasted(symbol)))
    }

    fn sized(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.size = Size::new(columns, rows);
        self
    }

    /// Lets time pass, with a tick at each deadline.
    #[track_caller]
    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        let (end, started) = (self.now + Duration::from_millis(milliseconds), Instant::now());
        while let Some(deadline) = self.screen.deadline().filter(|&deadline| deadline <= end) {
            assert!(started.elapsed() < PATIENCE, "a deadline never passes at\n{}", self.text());
            self.now = self.now.max(deadline);
            self.send(Event::Tick);
        }
        self.now = end;
        self
    }

    /// Lets the computer's threads answer, and time pass, until `words` show.
    #[track_caller]
    fn until(&mut self, words: &str) -> &mut Self {
        let started = Instant::now();
        while !self.text().contains(words) {
            assert!(started.elapsed() < PATIENCE, "no {words:?} in\n{}", self.text());
            _ = self.wakes.recv_timeout(Duration::from_millis(20));
            self.wait(20).send(Event::Tick);
        }
        self
    }

    fn buffer(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, self.size)));
        self.screen.draw(&mut buffer, self.now);
        buffer
    }

    fn text(&mut self) -> String {
        let line = |cells: &[Cell]| {
            let is_covered = |at: usize| at > 0 && cells[at - 1].symbol().width() > 1;
            let line: String = (0..cells.len()).filter(|&at| !is_covered(at)).map(|at| cells[at].symbol()).collect();
            line.trim_end().to_owned() + "\n"
        };
        self.buffer().content.chunks(self.size.width.into()).map(line).collect()
    }

    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(text.split_whitespace().collect::<Vec<_>>().join(" ").contains(words), "no {words:?} in\n{text}");
        self
    }

    #[track_caller]
    fn find(&mut self, words: &str) -> Position {
        let text = self.text();
        let place = |(y, line): (u16, &str)| Some(Position::new(line[..line.find(words)?].width() as u16, y));
        (0..).zip(text.lines()).find_map(place).unwrap_or_else(|| panic!("no {words:?} in\n{text}"))
    }

    fn click_at(&mut self, position: Position) -> &mut Self {
        self.buffer();
        self.send(Event::MouseDown(position)).send(Event::MouseUp(position))
    }

    #[track_caller]
    fn click(&mut self, words: &str) -> &mut Self {
        let position = self.find(words);
        self.click_at(position)
    }
}
