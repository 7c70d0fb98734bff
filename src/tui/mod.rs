//! The games on screen.

mod app;
mod canvas;
mod context;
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
pub use look::Depth;
use screens::{Play, Replay};
pub use views::Shown;

use crate::{players::Budget, session::Session, store::Saved};

pub fn menu() -> Opening {
    Opening::Menu
}

pub fn play<G: Shown>(saved: Saved<G>) -> Opening {
    Opening::OverMenu(Box::new(Play::new(saved)))
}

pub fn replay<G: Shown>(session: Session<G>) -> Opening {
    Opening::Alone(Box::new(Replay::new(session)))
}

pub fn review<G: Shown>(session: Session<G>, effort: (Budget, usize), context: &Context) -> Opening {
    Opening::Alone(Box::new(Replay::new(session).reviewed(effort, context)))
}
