//! A game as an activity: its coming and going, its clocks, and the question before help.

use std::time::Instant;

use coach::daily::Pars;

use super::{
    game::{Celebration, Coach, Play, Purpose},
    playable::Playable,
    steering::Steering,
};
use crate::{
    Activity, Intent, Medium, Page, Step, Verb, Visit,
    activities::{counting, task::Task},
    club::Venue,
    page::Question,
    pool::Priority,
    table::Action,
    text::Text,
};

impl<G: Playable> Activity for Play<G> {
    fn enter(&mut self, visit: &mut Visit, now: Instant) {
        if self.last_look.is_none()
            && self.place.is_paced()
            && self.place.seat().is_some()
            && !Self::runs_by_itself(visit)
        {
            self.ask_table(Action::TakeSteps, "", visit, now);
        }
        match self.daily.filter(|_| self.pars.is_none()).map(|date| visit.venue.deal(date)) {
            // A listener hears the par with the title, and a screen does not wait for it.
            Some(deal) if visit.medium == Medium::Lines => self.pars = Some(Pars::of(&deal)),
            Some(deal) => self.coming_pars = Some(Task::start(visit, Priority::Awaited, move |_| Pars::of(&deal))),
            None => {}
        }
        self.catch_up(visit, now);
        self.refresh_ranking(visit);
    }

    fn act(&mut self, intent: Intent, visit: &mut Visit, now: Instant) -> Step {
        let is_deliberate = !matches!(intent, Intent::Aim(_) | Intent::Release(_) | Intent::LookAway);
        if is_deliberate && self.celebration == Celebration::Showing {
            self.celebration = Celebration::Past;
        }
        if self.is_help(&intent)
            && let Some(question) = self.place.with_saved(|saved| counting::question_before_help(saved, visit))
        {
            self.wished_help = Some(intent);
            return Step::Ask(question);
        }
        let wished = self.wished_help.take_if(|_| intent == Intent::Sure(Verb::Hint));
        self.carry_out(wished.unwrap_or(intent), visit, now)
    }

    fn poll(&mut self, visit: &mut Visit, now: Instant) -> Step {
        self.pars = self.pars.or_else(|| self.coming_pars.as_ref()?.result());
        self.catch_up(visit, now);
        if self.place.sight().is_closed {
            visit.tell(visit.text.table_is_gone());
            return Step::Back;
        }
        if let Some(step) = self.steering.step_if_due(self.place.session().game(), now)
            && !self.ask_table(Action::Play(self.game().with_reply(step)), "", visit, now)
        {
            self.steering = G::Steering::default();
        }
        self.let_computer_act(visit, now);
        Step::Stay
    }

    fn has_company(&self) -> bool {
        self.place.is_shared()
    }

    fn deadline(&self) -> Option<Instant> {
        let autoplay = self.autoplay.as_ref().filter(|autoplay| autoplay.ready.is_some()).map(|autoplay| autoplay.due);
        [self.steering.next_step(self.game()), self.next_count(), self.place.deadline(), autoplay]
            .into_iter()
            .flatten()
            .min()
    }

    fn keep_up(&mut self, visit: &mut Visit, now: Instant) -> Option<Instant> {
        if self.place.is_shared() || self.place.sight().clocks.is_some() {
            self.catch_up(visit, now);
            self.stop_autoplay();
            self.let_computer_act(visit, now);
        }
        self.place.deadline()
    }

    fn is_busy(&self) -> bool {
        matches!(self.thinker.purpose(), Some(Purpose::Opponent | Purpose::Hint))
            || matches!(self.coach, Coach::Looking(_))
            || self.autoplay.as_ref().is_some_and(|autoplay| autoplay.moves_left.is_some())
    }

    fn page(&self, visit: &Visit, now: Instant) -> Page {
        self.whole_page(visit, now)
    }

    fn about(&self, text: Text) -> String {
        let has_map = self.session().setup().options.contains_key(&rules::OptionName::Map);
        let more = [has_map.then(|| text.campaign_rules()), self.place.is_shared().then(|| text.table_help())];
        [text.rules(G::KIND)].into_iter().chain(more.into_iter().flatten()).collect::<Vec<_>>().join("\n")
    }

    fn handling(&self, text: Text) -> &'static str {
        text.handling(G::KIND)
    }

    fn objection(&self, visit: &Visit) -> Option<Question> {
        let text = visit.text;
        let consequence = match visit.venue {
            _ if self.hosting.is_some() && !self.awaits_opponent() => text.hosting_will_end(),
            _ if !self.place.is_shared() || !self.is_contested() => return None,
            Venue::Club(_) if !self.place.sight().has_begun || self.place.sight().customs.days.is_some() => {
                return None;
            }
            Venue::Club(_) => text.leaving_resigns(),
            Venue::Home | Venue::Visit => text.seat_will_wait(),
        };
        Some(Question::before(Verb::Back, text.ask_leave(), consequence, text))
    }

    fn leave(&mut self, visit: &mut Visit, now: Instant) {
        self.place.put_away(&mut visit.store, now);
        self.refresh_ranking(visit);
    }
}
