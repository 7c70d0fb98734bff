//! A place in a game, which moves by steps or by itself.

use std::{sync::Arc, time::Instant};

use records::Session;

use crate::{Event, Visit, activities::pace::Pace, board::Shown};

pub struct Stepper<G: Shown> {
    pub session: Arc<Session<G>>,
    /// How many moves have been played in `position`. A review speaks of the one that comes next.
    pub at: usize,
    pub position: G,
    pub pace: Pace,
    /// When the next move is shown, while the game plays by itself.
    pub next_step: Option<Instant>,
}

impl<G: Shown> Stepper<G> {
    pub fn new(session: Arc<Session<G>>, at: usize) -> Self {
        let at = at.min(session.moves().len());
        Self { position: session.position_at(at), session, at, pace: Pace::about(G::PACE), next_step: None }
    }

    pub fn last(&self) -> usize {
        self.session.moves().len()
    }

    pub fn go_to(&mut self, at: usize, visit: &mut Visit) {
        let at = at.min(self.last());
        let is_animated = at == self.at + 1 && (self.next_step.is_none() || self.pace.allows_animation());
        let motion = is_animated.then(|| G::motion(&self.position, self.session.moves()[self.at]));
        motion.flatten().into_iter().chain([Event::Recap]).for_each(|event| visit.emit(event));
        (self.at, self.position) = (at, self.session.position_at(at));
    }

    pub fn stop(&mut self) {
        self.next_step = None;
    }

    pub fn run_or_stop(&mut self, visit: &mut Visit, now: Instant) {
        let is_starting = self.next_step.take().is_none();
        if is_starting && self.at == self.last() {
            self.go_to(0, visit);
        }
        self.next_step = is_starting.then_some(now);
    }

    pub fn keep_pace(&mut self, visit: &mut Visit, now: Instant) {
        if let Some(due) = self.next_step.filter(|&due| due <= now) {
            self.go_to(self.at + 1, visit);
            self.next_step = (self.at < self.last()).then(|| (due + self.pace.interval()).max(now));
        }
    }
}
