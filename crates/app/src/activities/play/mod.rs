//! A game being played, alone or at a table. Saving, undo, hints and autoplay are written here once, for every game.

mod activity;
mod computer;
mod controls;
mod game;
mod intents;
mod narration;
mod page;
mod panel;
mod playable;
mod steering;
#[cfg(test)]
mod tests;

use std::time::Instant;

use game::Play;
use jiff::civil::Date;
pub(super) use playable::Playable;
use records::{Record, Refusal, Session};
use rules::{Kind, with_game};
use store::{Entry, Saved, Wishes};

use crate::{
    Activity, Step, Visit,
    club::Hosting,
    table::{AnyPlace, Place},
    with_table,
};

pub type Opened = Result<Box<dyn Activity>, Refusal>;

/// Opens the game by `open`, or tells the person why there is none.
pub(super) fn step(opened: Opened, open: fn(Box<dyn Activity>) -> Step, visit: &mut Visit) -> Step {
    opened.map_or_else(|why| Step::refused(visit.text.refusal(&why), visit), open)
}

fn alone<G: Playable>(saved: Saved<G>) -> Box<dyn Activity> {
    Box::new(Play::at(Place::alone(saved, Instant::now()), None))
}

pub fn at_table(place: AnyPlace, hosting: Option<Hosting>) -> Box<dyn Activity> {
    with_table!(place, place => Box::new(Play::at(*place, hosting)))
}

/// The saved game if it fits the wishes, and otherwise a new one.
pub fn wished(kind: Kind, wishes: &Wishes, visit: &mut Visit) -> Opened {
    with_game!(kind, G => Saved::<G>::continue_or_start(&mut visit.store, wishes).map(alone))
}

pub fn of_the_day(kind: Kind, date: Date, visit: &mut Visit) -> Opened {
    with_game!(kind, G => Saved::<G>::of_the_day(&mut visit.store, &visit.venue.deal(date)).map(alone))
}

/// A start that was handed to the person is help.
pub fn going_on_from(record: &Record, visit: &mut Visit) -> Opened {
    with_game!(record.kind, G => {
        let mut session = Session::<G>::from_record(record)?;
        session.mark_assisted();
        Ok(alone(Saved::start(&mut visit.store, session)))
    })
}

/// `None` for a game that is over or damaged, which the person is told.
pub fn resumed(entry: &Entry, visit: &mut Visit) -> Option<Box<dyn Activity>> {
    if entry.ending.is_some() {
        visit.tell(visit.text.already_over());
        return None;
    }
    with_game!(entry.kind, G => {
        let mut saved = Saved::<G>::load(&mut visit.store, entry)?;
        saved.reopen(&mut visit.store);
        Some(alone(saved))
    })
}
