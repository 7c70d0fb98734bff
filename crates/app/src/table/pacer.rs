//! The steps of a game in which both seats move at once, by the table's own clock.

use std::time::Instant;

use super::Refusal;
use rules::{Direction, Game, Seat, Turns, duel::COUNTDOWN};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Gait {
    #[default]
    Live,
    /// A person in plain mode, for whose line each step waits.
    Stepwise { is_ready: bool },
}

#[derive(Default)]
pub struct Pacer {
    turns: [Turns; 2],
    gaits: [Gait; 2],
    /// `None` while somebody is missing.
    next_step: Option<Instant>,
}

impl Pacer {
    /// Every start, after an absence too, has a countdown.
    pub fn run_if(&mut self, is_running: bool, now: Instant) {
        self.next_step = is_running.then(|| self.next_step.unwrap_or(now + COUNTDOWN));
    }

    pub fn set_stepwise(&mut self, seat: Seat, is_stepwise: bool) {
        self.gaits[seat as usize] = if is_stepwise { Gait::Stepwise { is_ready: false } } else { Gait::Live };
    }

    pub fn swap_seats(&mut self) {
        self.gaits.reverse();
        self.turns = Default::default();
    }

    pub fn steer(&mut self, seat: Seat, direction: Direction) -> Result<(), Refusal> {
        if let Gait::Stepwise { is_ready } = &mut self.gaits[seat as usize]
            && std::mem::replace(is_ready, true)
        {
            return Err(Refusal::NotYourTurn);
        }
        self.turns[seat as usize].push(direction);
        Ok(())
    }

    /// `None` also while the step waits for a line. Between two rounds there is nothing to wait for.
    pub fn next_step<G: Game>(&self, game: &G) -> Option<Instant> {
        let is_waiting = self.gaits.contains(&Gait::Stepwise { is_ready: false }) && game.legal_moves().len() > 1;
        self.next_step.filter(|_| !is_waiting)
    }

    pub fn step_if_due<G: Game>(&mut self, game: &G, now: Instant) -> Option<G::Move> {
        self.next_step(game).filter(|&due| due <= now)?;
        for gait in self.gaits.iter_mut().filter(|gait| **gait != Gait::Live) {
            *gait = Gait::Stepwise { is_ready: false };
        }
        game.steered(&mut self.turns)
    }

    /// Counting from when the step was due keeps the pace even. After a stall it starts afresh, without a burst.
    pub fn schedule<G: Game>(&mut self, game: &G, now: Instant) {
        let next = |(due, pace)| if now < due + pace { due + pace } else { now + pace };
        self.next_step = self.next_step.zip(game.pace()).map(next);
    }
}
