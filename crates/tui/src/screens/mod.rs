//! The screens, and the ways between them.

mod campaign;
mod daily;
mod export;
mod help;
mod history;
mod leaderboards;
mod learn;
mod lesson;
mod lobby;
mod menu;
mod new_table;
mod pace;
mod play;
mod practice;
mod preview;
mod puzzle;
mod question;
mod replay;
mod retry;
mod settings;
mod start;
mod statistics;
pub mod study;

use std::time::Instant;

pub use campaign::Campaign;
pub use daily::Daily;
pub use learn::Learn;
pub use menu::Menu;
pub use play::{Play, at_table};
pub use practice::Practice;
pub use puzzle::Puzzle;
use ratatui_core::layout::{Rect, Size};
pub use replay::Replay;

use super::{
    canvas::Canvas,
    context::Context,
    event::Input,
    widgets::{heading, showcase},
};

pub enum Route {
    Stay,
    Open(Box<dyn Screen>),
    Back,
    /// Closes a question, then goes on from the screen below it.
    Answered(Box<Route>),
    /// Closes everything but the menu, and opens this.
    OverMenu(Box<dyn Screen>),
    Quit,
}

impl Route {
    fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}

pub trait Screen {
    fn update(&mut self, input: Input, context: &mut Context, now: Instant) -> Route;

    fn draw(&self, canvas: &mut Canvas, now: Instant);

    /// Called whenever the screen comes to the top.
    fn enter(&mut self, _context: &mut Context, _now: Instant) {}

    fn leave(&mut self, _context: &mut Context) {}

    /// When the screen next wants a tick.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    /// Called with each event while another screen covers this one, for a game whose clock or opponent does not wait.
    /// Returns when it wants to be called again at the latest.
    fn keep_up(&mut self, _context: &mut Context, _now: Instant) -> Option<Instant> {
        None
    }

    /// Whether the screen below shows around this one.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Whether keys are text now, so that Chinese characters are welcome.
    fn takes_text(&self) -> bool {
        false
    }

    fn is_menu(&self) -> bool {
        false
    }
}

const SMALLEST_PAGE: Size = Size::new(30, 6);

/// Centres a page with room for up to `wanted` under its title, and returns that room.
fn page(canvas: &mut Canvas, title: &str, wanted: Size) -> Option<Rect> {
    let body = canvas.body();
    let width = wanted.width.min(body.width).max(SMALLEST_PAGE.width);
    let area =
        canvas.claim(Size::new(width, wanted.height.saturating_add(2).min(body.height).max(SMALLEST_PAGE.height)))?;
    Some(heading(canvas, area, title))
}

/// The width of a list that has the page to itself.
const LONE_LIST: u16 = 66;

/// As [`page`], with a pane beside it where there is room for one.
fn page_with_pane(canvas: &mut Canvas, title: &str, wanted: Size) -> Option<(Rect, Option<Rect>)> {
    match showcase(canvas.body(), Size::new(wanted.width, wanted.height + 2)) {
        Some((list, pane)) => Some((heading(canvas, list, title), Some(pane))),
        None => Some((page(canvas, title, Size::new(LONE_LIST, wanted.height))?, None)),
    }
}
