//! The games on screen.

mod app;
mod canvas;
mod console;
mod context;
mod errand;
mod event;
mod event_loop;
mod look;
mod pixels;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod thinker;
mod views;
mod widgets;

pub use app::Opening;
pub use context::Context;
pub use event_loop::run;
use screens::{Daily, Play, Practice, Puzzle, Replay};
pub use terminal::{Decoder, obeys_escapes};
pub use views::Shown;

use ::app::{club::Hosting, table::AnyPlace};
use coach::puzzle::{Attempt, Selection};
use players::Budget;
use records::Session;
use store::Saved;

pub fn menu() -> Opening {
    Opening::Menu
}

pub fn play<G: Shown>(saved: Saved<G>) -> Opening {
    Opening::OverMenu(Box::new(Play::new(saved)))
}

/// Leaving the table ends the program, or the visit.
pub fn table(place: AnyPlace, hosting: Option<Hosting>) -> Opening {
    Opening::Alone(screens::at_table(place, hosting))
}

pub fn table_over_menu(place: AnyPlace) -> Opening {
    Opening::OverMenu(screens::at_table(place, None))
}

pub fn daily(date: jiff::civil::Date) -> Opening {
    Opening::OverMenu(Box::new(Daily::new(date)))
}

pub fn learn(kind: Option<rules::Kind>) -> Opening {
    Opening::OverMenu(kind.map_or_else(|| Box::new(screens::Learn::default()) as _, screens::Learn::lesson))
}

pub fn campaign() -> Opening {
    Opening::OverMenu(Box::new(screens::Campaign::default()))
}

pub fn puzzle(attempt: Attempt, selection: Selection) -> Opening {
    Opening::OverMenu(Box::new(Puzzle::new(attempt, selection)))
}

pub fn studies(context: &Context) -> Opening {
    Opening::OverMenu(Box::new(screens::study::Shelf::new(context)))
}

/// Fails with what to tell the person.
pub fn study(opened: store::Opened, context: &Context) -> Result<Opening, String> {
    screens::study::screen(opened, context).map(Opening::OverMenu)
}

pub fn practice() -> Opening {
    Opening::OverMenu(Box::new(Practice::default()))
}

pub fn replay<G: Shown>(session: Session<G>) -> Opening {
    Opening::Alone(Box::new(Replay::new(session)))
}

pub fn review<G: Shown>(session: Session<G>, effort: (Budget, usize), context: &Context) -> Opening {
    Opening::Alone(Box::new(Replay::new(session).reviewed(effort, context)))
}
