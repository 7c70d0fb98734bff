//! The optional coach, who holds the computer's answer back after a bad move.

use std::time::Instant;

use super::Play;
use crate::{context::Context, errand::Errand, views::Shown};
use app::{pool::Priority, table};
use coach::Warning;

pub enum Coach<G: Shown> {
    Silent,
    Looking(Errand<Option<Warning<G>>>),
    Warns(Warning<G>),
}

impl<G: Shown> Coach<G> {
    pub fn warning(&self) -> Option<&Warning<G>> {
        if let Self::Warns(warning) = self { Some(warning) } else { None }
    }

    /// Takes in the verdict if it has come, and says whether the computer may answer.
    pub fn lets_play_go_on(&mut self) -> bool {
        if let Self::Looking(errand) = self
            && let Some(warning) = errand.result()
        {
            *self = warning.map_or(Self::Silent, Self::Warns);
        }
        matches!(self, Self::Silent)
    }
}

impl<G: Shown> Play<G> {
    /// Plays the person's move, which they may have `typed`.
    pub(super) fn play_own(&mut self, played: G::Move, typed: &str, context: &mut Context, now: Instant) {
        let count = self.session().moves().len();
        self.act(self.move_of(played), typed, context, now);
        if context.config.coach
            && self.session().moves().len() > count
            && let Some(turn) = Warning::turn_to_check(self.session())
        {
            // Silence is advice too.
            self.act(table::Action::TakeHelp, "", context, now);
            self.coach = Coach::Looking(Errand::start(context, Priority::Awaited, |stop| Warning::against(turn, stop)));
        }
    }
}
