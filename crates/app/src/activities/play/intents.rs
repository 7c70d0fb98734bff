//! What a person can do in a game, alone or with others.

use std::time::{Duration, Instant};

use rules::{Direction, Illegal, Seating, typed::normalise};
use store::{Saved, Successor};

use super::{
    game::{Coach, Play},
    playable::Playable,
    steering::Steering,
};
use crate::activities::sharing;
use crate::{
    Activity, Event, Hand, Intent, Medium, Route, Step, Verb, Viewing, Visit,
    activities::counting,
    page::Question,
    table::{Action, Offer, Place, Refusal},
    text::in_english,
};

/// For this long after a game of stones has ended, Confirm is still meant for the board, and starts no new game.
const END_GRACE: Duration = Duration::from_millis(400);

impl<G: Playable> Play<G> {
    pub fn is_help(&self, intent: &Intent) -> bool {
        match intent {
            Intent::Write(Verb::Type, line) => {
                self.game().parse_move(&in_english(&normalise(line))).is_ok_and(G::is_cheat)
            }
            Intent::Do(verb) | Intent::Write(verb, _) => {
                matches!(verb, Verb::Hint | Verb::Autoplay | Verb::Grow) || (*verb == Verb::Undo && G::HAS_UNDO)
            }
            _ => false,
        }
    }

    pub fn carry_out(&mut self, intent: Intent, visit: &mut Visit, now: Instant) -> Step {
        match intent {
            Intent::Write(Verb::Type, line) => self.read_move(&line, visit, now),
            Intent::Write(verb, words) => return self.obey(verb, &words, visit, now),
            Intent::Do(verb) => return self.obey(verb, "", visit, now),
            Intent::Point(point) => {
                self.stop_autoplay();
                self.game().move_on(point).into_iter().for_each(|played| self.play_own(played, "", visit, now));
            }
            Intent::Steer(direction, hand) => self.steer(direction, hand, visit, now),
            Intent::Release(direction) => self.steering.release(self.place.session().game(), direction),
            Intent::LookAway => self.steering = G::Steering::default(),
            Intent::Sure(Verb::New) => return self.begin(self.place.with_saved(Saved::successor), visit, now),
            Intent::Sure(Verb::Resign) => return self.request_of_table(Action::Resign, visit, now),
            Intent::Sure(Verb::OfferDraw) => return self.request_of_table(Action::Offer(Offer::Draw), visit, now),
            // In a club nobody would know to wait.
            Intent::Sure(Verb::Back) if visit.venue.member().is_some() && self.is_contested() => {
                return self.request_of_table(Action::Resign, visit, now);
            }
            // These are the answers to an offer, and reach here from no other question.
            Intent::Answer(index) => {
                let accepted = self.offer_to_answer().filter(|_| index == 0);
                return self.request_of_table(accepted.map_or(Action::Decline, Action::Offer), visit, now);
            }
            _ => {}
        }
        Step::Stay
    }

    fn request_of_table(&mut self, action: Action<G::Move>, visit: &mut Visit, now: Instant) -> Step {
        self.ask_table(action, "", visit, now);
        Step::Stay
    }

    fn obey(&mut self, verb: Verb, words: &str, visit: &mut Visit, now: Instant) -> Step {
        let (text, is_shared) = (visit.text, self.place.is_shared());
        let action = match verb {
            Verb::Resign if self.is_contested() => {
                return Step::Ask(Question::before(verb, text.ask_resign(), "", text));
            }
            Verb::OfferDraw if !is_shared && self.is_contested() && self.session().seating() == Seating::TwoPeople => {
                return Step::Ask(Question::before(verb, text.ask_draw(), "", text));
            }
            Verb::Resign => Action::Resign,
            Verb::OfferDraw => Action::Offer(Offer::Draw),
            Verb::Undo if is_shared => Action::Offer(Offer::TakeBack),
            Verb::Undo => Action::Undo,
            Verb::Redo => Action::Redo,
            Verb::Claim => Action::Claim,
            Verb::Rename if !words.trim().is_empty() => Action::Rename(words.to_owned()),
            Verb::Confirm if self.is_over() && !self.has_just_ended(now) => return self.go_on(visit, now),
            Verb::Next if self.is_over() => return self.go_on(visit, now),
            Verb::New if is_shared => Action::Offer(Offer::Rematch),
            Verb::New => return self.new_game(visit, now),
            Verb::Review => return self.review(visit),
            Verb::Previous if self.may_step_back() => {
                return Step::Go(Route::Replay(Viewing { record: self.session().record(), stored: None }));
            }
            _ => {
                self.obey_here(verb, words, visit, now);
                return Step::Stay;
            }
        };
        self.request_of_table(action, visit, now)
    }

    fn obey_here(&mut self, verb: Verb, words: &str, visit: &mut Visit, now: Instant) {
        match verb {
            Verb::Confirm if self.warning().is_some() => self.coach = Coach::Silent,
            Verb::Hint => self.hint(visit, now),
            Verb::Autoplay => self.toggle_autoplay(words, visit, now),
            Verb::Faster | Verb::Slower => self.change_pace(verb, now),
            Verb::Pause if self.autoplay.is_some() => self.stop_autoplay(),
            Verb::Pause if self.next_step().is_some() => self.steering = G::Steering::default(),
            Verb::Pause | Verb::Confirm if self.may_run(visit) => {
                self.steering.resume(self.place.session().game(), now)
            }
            Verb::Grow => G::CHEAT.into_iter().for_each(|played| self.play_own(played, "", visit, now)),
            Verb::Pass => self.read_move(rules::gomoku::PASS, visit, now),
            Verb::Chat => match visit.venue.member().map(|member| member.may_speak()) {
                Some(Err(why)) => visit.tell(visit.text.denial(&why)),
                _ => self.place.say(words),
            },
            Verb::Copy => match (&self.hosting, self.daily) {
                (Some(hosting), _) => visit.emit(Event::Copy(hosting.invitation.for_a_friend())),
                (_, Some(date)) => sharing::copy_results(date, visit),
                _ => {}
            },
            _ => {}
        }
    }

    /// A watcher may go through a game so far, unless its record would tell what is to come.
    pub fn may_step_back(&self) -> bool {
        self.place.is_shared() && self.place.seat().is_none() && !G::HAS_CHANCE && !self.session().moves().is_empty()
    }

    /// Whether this console's own clock may move the snakes.
    pub fn may_run(&self, visit: &Visit) -> bool {
        Self::runs_by_itself(visit) && !self.place.is_shared() && !self.is_over() && self.autoplay.is_none()
    }

    fn has_just_ended(&self, now: Instant) -> bool {
        self.session().seating() != Seating::Solo && self.ended.is_some_and(|at| now < at + END_GRACE)
    }

    fn steer(&mut self, direction: Direction, hand: Hand, visit: &mut Visit, now: Instant) {
        self.stop_autoplay();
        if self.place.is_paced() {
            self.ask_table(Action::Steer(direction), "", visit, now);
        } else if self.may_run(visit) {
            self.steering.turn(self.place.session().game(), direction, hand, now);
        } else if let Some(played) = self.game().move_toward(direction) {
            self.step(played, "", visit, now);
        }
    }

    fn read_move(&mut self, line: &str, visit: &mut Visit, now: Instant) {
        let line = &in_english(&normalise(line));
        self.stop_autoplay();
        match (self.game().parse_move(line), Direction::parse(line)) {
            _ if self.warning().is_some() && visit.medium == Medium::Lines => visit.tell(visit.text.undo_or_keep()),
            (_, Some(direction)) if self.place.is_paced() => {
                _ = self.ask_table(Action::Steer(direction), line, visit, now)
            }
            _ if self.place.is_paced() => self.explain(Refusal::Illegal(Illegal::Unreadable), line, visit),
            (Ok(played), _) => self.step(played, line, visit, now),
            (Err(why), _) => self.explain(Refusal::Illegal(why), line, visit),
        }
    }

    /// A move that no clock has called for. A snake that is moved so has records of its own.
    fn step(&mut self, played: G::Move, typed: &str, visit: &mut Visit, now: Instant) {
        if G::Steering::HAS_CLOCK
            && !self.session().details().stepwise
            && !self.is_over()
            && self.game().legal_moves().contains(&played)
        {
            self.ask_table(Action::TakeSteps, "", visit, now);
        }
        self.play_own(played, typed, visit, now);
    }

    fn new_game(&mut self, visit: &mut Visit, now: Instant) -> Step {
        if self.is_over() || self.session().moves().is_empty() {
            return self.begin(self.place.with_saved(Saved::successor), visit, now);
        }
        let text = visit.text;
        let mut question = self.place.with_saved(|saved| counting::question_before_new(saved, text));
        // The other ways to end a game, which a key bar has no room for.
        if self.is_contested() {
            question = question.answer(Verb::Resign.label(text), Intent::Sure(Verb::Resign));
            if self.session().seating() == Seating::TwoPeople {
                question = question.answer(text.agree_a_draw(), Intent::Sure(Verb::OfferDraw));
            }
        }
        Step::Ask(question)
    }

    /// What is likeliest after the end: a rematch, the next stage, or the same again.
    fn go_on(&mut self, visit: &mut Visit, now: Instant) -> Step {
        if self.place.is_shared() {
            return self.request_of_table(Action::Offer(Offer::Rematch), visit, now);
        }
        self.begin(self.place.with_saved(Saved::sequel), visit, now)
    }

    fn begin(&mut self, next: Successor, visit: &mut Visit, now: Instant) -> Step {
        // Its clock is written down first, or that would make it the game to continue again.
        self.place.put_away(&mut visit.store, now);
        match next.start::<G>(&mut visit.store) {
            Ok(saved) => *self = Self { pars: self.pars, ..Self::at(Place::alone(saved, now), None) },
            Err(why) => visit.tell(visit.text.refusal(&why)),
        }
        self.enter(visit, now);
        visit.narrate(visit.text.labelled(visit.text.game(G::KIND), &self.subtitle(visit)));
        visit.emit(Event::Recap);
        Step::Stay
    }

    fn review(&self, visit: &mut Visit) -> Step {
        if !self.is_over() {
            return Step::refused(visit.text.review_at_end(), visit);
        }
        Step::Go(Route::Review(Viewing { record: self.session().record(), stored: None }))
    }
}
