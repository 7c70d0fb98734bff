//! The computer in a game: opponent, hint, autoplay and coach.

use std::time::Instant;

use coach::Warning;
use players::Request;
use rules::{Level, Seating};

use super::{
    game::{Autoplay, Coach, Play, Purpose},
    playable::Playable,
};
use crate::{Medium, Verb, Visit, activities::task::Task, pool::Priority, table::Action};

/// How many moves `autoplay` makes in plain mode, unless it is told, and at most.
const USUAL_RUN: usize = 10;
const LONGEST_RUN: usize = 100_000;

impl<G: Playable> Play<G> {
    fn request(&self, level: Level, visit: &Visit, now: Instant) -> Request {
        let threads = if level == Level::Max { visit.jobs.search_threads() } else { 1 };
        Request { threads, ..self.place.request(level, now) }
    }

    fn think(&mut self, purpose: Purpose, level: Level, visit: &Visit, now: Instant) {
        let request = Request { explain: purpose == Purpose::Hint, ..self.request(level, visit, now) };
        self.thinker.ask(purpose, self.place.session().game(), request, visit);
    }

    /// A guest's player is not kept, and so could remember nothing of it.
    fn ponder(&mut self, visit: &Visit, now: Instant) {
        let is_strongest = matches!(self.session().seating(), Seating::AgainstComputer { strength, .. } if strength.level() == Level::Max);
        if is_strongest && visit.config.ponder && !visit.jobs.is_for_guest() {
            self.thinker.ponder(self.place.session().game(), self.request(Level::Max, visit, now), visit);
        }
    }

    /// Holds the game still, and marks it. False where no help is to be had.
    fn take_help(&mut self, visit: &mut Visit, now: Instant) -> bool {
        self.steering = G::Steering::default();
        if self.is_over() && !self.place.is_shared() {
            visit.tell(visit.text.no_move());
            return false;
        }
        if !self.place.is_shared() && visit.is_playing(self.game()) {
            visit.tell(visit.text.own_game_is_running());
            return false;
        }
        self.ask_table(Action::TakeHelp, "", visit, now)
    }

    pub fn hint(&mut self, visit: &mut Visit, now: Instant) {
        self.stop_autoplay();
        if self.session().computer_level().is_some() {
            visit.tell(visit.text.not_your_turn());
        } else if self.thinker.purpose().is_none() && self.take_help(visit, now) {
            self.think(Purpose::Hint, Level::Max, visit, now);
        }
    }

    /// In plain mode, `words` may say for how many moves.
    pub fn toggle_autoplay(&mut self, words: &str, visit: &mut Visit, now: Instant) {
        let count = if words.is_empty() { Some(USUAL_RUN) } else { rules::typed::normalise(words).parse().ok() };
        let Some(count) = count.filter(|count| (1..=LONGEST_RUN).contains(count)) else {
            return visit.tell(visit.text.about_typed(words, &visit.text.autoplay_takes(LONGEST_RUN)));
        };
        if self.autoplay.is_some() {
            self.stop_autoplay();
        } else if self.take_help(visit, now) {
            if self.thinker.purpose() == Some(Purpose::Hint) {
                self.thinker.cancel();
            }
            let moves_left = (visit.medium == Medium::Lines).then_some(count);
            (self.autoplay, self.advice) = (Some(Autoplay { ready: None, due: now, moves_left }), None);
            self.coach = Coach::Silent;
        }
    }

    pub fn stop_autoplay(&mut self) {
        self.autoplay = None;
        if self.thinker.purpose() == Some(Purpose::Autoplay) {
            self.thinker.cancel();
        }
    }

    pub fn change_pace(&mut self, verb: Verb, now: Instant) {
        if let Some(autoplay) = &mut self.autoplay {
            self.pace.adjust(verb);
            autoplay.due = autoplay.due.min(now + self.pace.interval());
        }
    }

    /// Plays the person's move, which they may have `typed`.
    pub fn play_own(&mut self, played: G::Move, typed: &str, visit: &mut Visit, now: Instant) {
        if self.ask_table(Action::Play(self.game().with_reply(played)), typed, visit, now)
            && visit.config.coach
            && let Some(turn) = Warning::turn_to_check(self.session())
        {
            // Silence is advice too.
            self.take_help(visit, now);
            self.coach = Coach::Looking(Task::start(visit, Priority::Awaited, |stop| Warning::against(turn, stop)));
        }
    }

    /// Takes in the coach's verdict if it has come, and says whether the computer may answer.
    fn hear_coach(&mut self, visit: &mut Visit) -> bool {
        if let Coach::Looking(task) = &self.coach
            && let Some(warning) = task.result()
        {
            if let Some(warning) = &warning {
                visit.narrate(visit.text.warning(warning));
                visit.narrate(if visit.medium == Medium::Lines { visit.text.undo_or_keep() } else { "" });
            }
            self.coach = warning.map_or(Coach::Silent, Coach::Warns);
        }
        matches!(self.coach, Coach::Silent)
    }

    /// The move that the computer has ready for either side.
    fn hear_thinker(&mut self, visit: &mut Visit, now: Instant) -> Option<G::Move> {
        match (self.thinker.answer(), &mut self.autoplay) {
            (Some((Purpose::Opponent, advice)), _) => return advice.best(),
            (Some((Purpose::Hint, advice)), _) => {
                visit.text.explanation(self.game(), &advice).into_iter().for_each(|line| visit.narrate(line));
                self.advice = Some(advice);
            }
            (Some((Purpose::Autoplay, advice)), Some(autoplay)) => autoplay.ready = advice.best(),
            _ => {}
        }
        let autoplay = self.autoplay.as_mut().filter(|autoplay| autoplay.due <= now)?;
        let played = autoplay.ready.take()?;
        match &mut autoplay.moves_left {
            Some(count) => *count -= 1,
            None => autoplay.due = (autoplay.due + self.pace.interval()).max(now),
        }
        Some(played)
    }

    /// Uses an answer that has come, and asks the next question.
    pub fn let_computer_act(&mut self, visit: &mut Visit, now: Instant) {
        if !self.hear_coach(visit) {
            return;
        }
        let chosen = self.hear_thinker(visit, now);
        if let Some(played) = chosen {
            let acted = match self.session().computer_level() {
                Some(_) => self.place.play_for_computer(played, &mut visit.store, now),
                None => self.place.act(Action::Play(self.game().with_reply(played)), &mut visit.store, now),
            };
            self.catch_up(visit, now);
            if let Err(why) = acted {
                self.autoplay = None;
                return self.explain(why, "", visit);
            }
        }
        match (self.thinker.purpose(), self.session().computer_level(), &self.autoplay) {
            (None, Some(level), _) => self.think(Purpose::Opponent, level, visit, now),
            (None, None, None) if chosen.is_some() && !self.is_over() => self.ponder(visit, now),
            (None, None, Some(Autoplay { moves_left: Some(0), .. })) => {
                self.autoplay = None;
                visit.tell(visit.text.autoplay_again(USUAL_RUN));
            }
            (None, None, Some(Autoplay { ready: None, .. })) => self.think(Purpose::Autoplay, Level::Max, visit, now),
            _ => {}
        }
    }
}
