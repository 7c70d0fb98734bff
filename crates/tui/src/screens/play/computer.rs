//! The computer's three parts in a game: opponent, hint and autoplay.

use std::time::Instant;

use super::{Coach, Play};
use crate::{context::Context, event::Input, views::Shown};
use app::table;
use players::Request;
use rules::{Level, Seating};
use store::config::Action;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Opponent,
    Hint,
    Autoplay,
}

pub struct Autoplay<M> {
    /// The next move, once it is known, and the earliest time for it.
    ready: Option<M>,
    due: Instant,
}

impl<M> Autoplay<M> {
    pub fn deadline(&self) -> Option<Instant> {
        self.ready.as_ref().map(|_| self.due)
    }
}

impl<G: Shown> Play<G> {
    fn ask(&mut self, purpose: Purpose, level: Level, context: &Context, now: Instant) {
        let request = Request { explain: purpose == Purpose::Hint, ..self.request(level, context, now) };
        self.thinker.ask(purpose, self.place.session().game(), request, context);
    }

    fn request(&self, level: Level, context: &Context, now: Instant) -> Request {
        let threads = if level == Level::Max { context.jobs.search_threads() } else { 1 };
        Request { threads, ..self.place.request(level, now) }
    }

    /// A guest's player is not kept, and so could remember nothing of it.
    fn ponder(&mut self, context: &Context, now: Instant) {
        let is_strongest = matches!(self.session().seating(), Seating::AgainstComputer { strength, .. } if strength.level() == Level::Max);
        if is_strongest && context.config.ponder && !context.jobs.is_for_guest() && self.autoplay.is_none() {
            self.thinker.ponder(self.place.session().game(), self.request(Level::Max, context, now), context);
        }
    }

    /// Holds the game still, and marks it.
    fn accept_help(&mut self, context: &mut Context, now: Instant) {
        self.steer(Input::Interrupted, context, now);
        self.act(table::Action::TakeHelp, "", context, now);
    }

    pub(super) fn hint(&mut self, context: &mut Context, now: Instant) {
        self.stop_autoplay();
        if self.is_over() {
            context.tell(context.text.no_move());
        } else if self.session().computer_level().is_some() {
            context.tell(context.text.not_your_turn());
        } else if self.thinker.purpose().is_none() {
            self.accept_help(context, now);
            self.ask(Purpose::Hint, Level::Max, context, now);
        }
    }

    pub(super) fn toggle_autoplay(&mut self, context: &mut Context, now: Instant) {
        if self.autoplay.is_some() || self.is_over() {
            return self.stop_autoplay();
        }
        self.accept_help(context, now);
        if self.thinker.purpose() == Some(Purpose::Hint) {
            self.thinker.cancel();
        }
        self.coach = Coach::Silent;
        (self.autoplay, self.advice) = (Some(Autoplay { ready: None, due: now }), None);
    }

    pub(super) fn stop_autoplay(&mut self) {
        self.autoplay = None;
        if self.thinker.purpose() == Some(Purpose::Autoplay) {
            self.thinker.cancel();
        }
    }

    pub(super) fn change_pace(&mut self, action: Action, now: Instant) {
        self.pace.adjust(action);
        if let Some(autoplay) = &mut self.autoplay {
            autoplay.due = autoplay.due.min(now + self.pace.interval());
        }
    }

    /// Uses an answer that has come, and asks the next question.
    pub(super) fn let_computer_act(&mut self, context: &mut Context, now: Instant) {
        if !self.coach.lets_play_go_on() {
            return;
        }
        let mut chosen = None;
        match (self.thinker.answer(), &mut self.autoplay) {
            (Some((Purpose::Opponent, advice)), _) => chosen = advice.best(),
            (Some((Purpose::Hint, advice)), _) => self.advice = Some(advice),
            (Some((Purpose::Autoplay, advice)), Some(autoplay)) => autoplay.ready = advice.best(),
            _ => {}
        }
        if let Some(autoplay) =
            self.autoplay.as_mut().filter(|autoplay| autoplay.deadline().is_some_and(|due| due <= now))
        {
            (chosen, autoplay.due) = (autoplay.ready.take(), (autoplay.due + self.pace.interval()).max(now));
        }
        let mut refusal = None;
        if let Some(played) = chosen {
            refusal = match self.session().computer_level() {
                Some(_) => self.place.play_for_computer(played, &mut context.store, now).err(),
                None => self.place.act(self.move_of(played), &mut context.store, now).err(),
            };
            self.catch_up(context, now);
        }
        if refusal.is_some() || self.is_over() {
            self.autoplay = None;
            return self.explain(refusal.map_or(Ok(()), Err), "", context);
        }
        match (self.thinker.purpose(), self.session().computer_level(), &self.autoplay) {
            (None, Some(level), _) => self.ask(Purpose::Opponent, level, context, now),
            (None, None, None) if chosen.is_some() => self.ponder(context, now),
            (None, None, Some(Autoplay { ready: None, .. })) => self.ask(Purpose::Autoplay, Level::Max, context, now),
            _ => {}
        }
    }
}
