//! What a person can do at a table besides moving: resign, make offers, chat, and leave.

use std::time::Instant;

use super::{Line, Play};
use crate::{
    context::Context,
    screens::{Route, help::Help, question::Question},
    views::Shown,
    widgets::TypingLine,
};
use app::{
    club::Venue,
    table::{self, LONGEST_CHAT, LONGEST_NAME, Offer, Role},
};
use rules::Seating;
use store::config::Action;

/// The answer to a question, which is acted on when the question has closed.
#[derive(Clone, Copy)]
pub enum Resolve {
    Resign,
    AgreeDraw,
    Leave,
}

impl<G: Shown> Play<G> {
    /// The offer that waits for this person's answer.
    pub(super) fn offer_to_answer(&self) -> Option<Offer> {
        let (by, offer) = self.place.sight().company.as_ref()?.offer()?;
        (self.place.seat() == Some(by.other())).then_some(offer)
    }

    pub(super) fn is_waiting_for_opponent(&self) -> bool {
        self.place.sight().company.as_ref().is_some_and(table::Company::is_incomplete)
    }

    /// Whether there is a game to lose by resigning.
    fn is_contested(&self) -> bool {
        let has_opponent =
            self.place.seat().is_some() || (!self.place.is_shared() && self.session().seating() != Seating::Solo);
        has_opponent && !self.is_over() && !self.is_waiting_for_opponent()
    }

    fn resolving(&self, resolve: Resolve) -> impl FnOnce(&mut Context) -> Route + use<G> {
        let resolved = self.resolved.clone();
        move |_| {
            resolved.set(Some(resolve));
            if matches!(resolve, Resolve::Leave) { Route::Back } else { Route::Stay }
        }
    }

    /// Adds the other ways to end a game, which the key line has no room for.
    pub(super) fn with_endings(&self, mut question: Question, context: &Context) -> Question {
        if self.is_contested() {
            question = question.answer('g', context.text.resign(), self.resolving(Resolve::Resign));
            if self.session().seating() == Seating::TwoPeople {
                question = question.answer('o', context.text.agree_a_draw(), self.resolving(Resolve::AgreeDraw));
            }
        }
        question
    }

    pub(super) fn act_on_answer(&mut self, context: &mut Context, now: Instant) {
        match self.resolved.take() {
            Some(Resolve::Resign) => self.act(table::Action::Resign, "", context, now),
            // In a club nobody would know to wait.
            Some(Resolve::Leave) if matches!(context.venue, Venue::Club(_)) => {
                self.act(table::Action::Resign, "", context, now)
            }
            Some(Resolve::AgreeDraw) => self.act(table::Action::Offer(Offer::Draw), "", context, now),
            Some(Resolve::Leave) | None => {}
        }
    }

    fn leave_table(&self, context: &Context) -> Route {
        let text = context.text;
        let consequence = match context.venue {
            _ if self.hosting.is_some() && !self.is_waiting_for_opponent() => text.hosting_will_end(),
            _ if !self.is_contested() => return Route::Back,
            Venue::Club(_) if !self.place.sight().has_begun => return Route::Back,
            Venue::Club(_) => text.leaving_resigns(),
            Venue::Home | Venue::Visit => text.seat_will_wait(),
        };
        Question::new(text.ask_leave(), Some(consequence)).yes_or_no(context, self.resolving(Resolve::Leave))
    }

    pub(super) fn rename(&mut self, name: String, context: &mut Context, now: Instant) {
        if !name.is_empty() {
            self.act(table::Action::Rename(name), "", context, now);
        }
    }

    /// `None` for an action that means the same as it does alone.
    pub(super) fn obey_at_table(&mut self, action: Action, context: &mut Context, now: Instant) -> Option<Route> {
        let text = context.text;
        let deed = match (action, self.offer_to_answer()) {
            (Action::Resign, _) if self.is_contested() => {
                return Some(
                    Question::new(text.ask_resign(), None).yes_or_no(context, self.resolving(Resolve::Resign)),
                );
            }
            (Action::OfferDraw, _) if !self.place.is_shared() && self.is_contested() => {
                match self.session().seating() {
                    Seating::TwoPeople => {
                        return Some(
                            Question::new(text.ask_draw(), None).yes_or_no(context, self.resolving(Resolve::AgreeDraw)),
                        );
                    }
                    _ => table::Action::Offer(Offer::Draw),
                }
            }
            _ if !self.place.is_shared() => return None,
            (Action::Back, _) => return Some(self.leave_table(context)),
            (Action::Help, _) => return Some(Route::open(Help::table::<G>())),
            (Action::Chat, _) => return Some(self.open_line(Line::Chat, TypingLine::prose("", LONGEST_CHAT))),
            (Action::Rename, _) => {
                let line = TypingLine::prose(self.place.name().unwrap_or_default(), LONGEST_NAME);
                return Some(self.open_line(Line::Name, line));
            }
            (Action::Continue, _) => {
                context.copy(&self.hosting.as_ref()?.invitation.commands[0]);
                return Some(Route::Stay);
            }
            (Action::Accept, Some(offer)) => table::Action::Offer(offer),
            (Action::Accept, None) if self.place.may_claim() => table::Action::Claim,
            (Action::New, Some(_)) => table::Action::Decline,
            (Action::Confirm, _)
                if self.has_just_ended(now) || !self.is_over() || self.place.role() == Role::Watcher =>
            {
                return None;
            }
            (Action::Confirm | Action::New, _) => table::Action::Offer(Offer::Rematch),
            (Action::OfferDraw, _) => table::Action::Offer(Offer::Draw),
            (Action::Undo, _) => table::Action::Offer(Offer::TakeBack),
            (Action::Resign, _) => table::Action::Resign,
            (Action::Hint | Action::Autoplay | Action::Redo, _) => table::Action::TakeHelp,
            _ => return None,
        };
        self.act(deed, "", context, now);
        Some(Route::Stay)
    }

    fn open_line(&mut self, purpose: Line, line: TypingLine) -> Route {
        (self.line, self.typing) = (purpose, Some(line));
        Route::Stay
    }
}
