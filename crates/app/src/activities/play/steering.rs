//! The clocks of Snake and of the duel, and the turns that wait for them. A paused clock is a default one.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use rules::{
    Direction, Game, Seating,
    duel::{self, COUNTDOWN, Duel, Turns},
    snake::{self, Snake},
};

use crate::Hand;

const QUEUED_TURNS: usize = 3;
/// Presses this close together are the repeats of a held key, and a silence this long is its release.
const REPEAT_GAP: Duration = Duration::from_millis(130);

pub trait Steering<G: Game>: Default {
    const HAS_CLOCK: bool = true;

    /// `None` while the game waits or is paused.
    fn next_step(&self, _game: &G) -> Option<Instant> {
        None
    }

    fn resume(&mut self, _game: &G, _now: Instant) {}

    fn turn(&mut self, _game: &G, _direction: Direction, _hand: Hand, _now: Instant) {}

    fn release(&mut self, _game: &G, _direction: Direction) {}

    fn step_if_due(&mut self, _game: &G, _now: Instant) -> Option<G::Move> {
        None
    }
}

/// For a game that waits for each move.
impl<G: Game> Steering<G> for () {
    const HAS_CLOCK: bool = false;
}

/// Counting from when a step was due keeps a clock from drifting. After a stall it starts afresh, since a burst of
/// steps would kill the snake.
fn time_of_step(due: Instant, step_time: Duration, now: Instant) -> Instant {
    if now < due + step_time { due } else { now }
}

#[derive(Default)]
pub struct SnakeSteering {
    last_step: Option<Instant>,
    turns: VecDeque<Direction>,
    last_press: Option<(Direction, Instant)>,
    /// Whether the key of its direction is held, which doubles its speed.
    is_hurried: bool,
}

impl SnakeSteering {
    fn step_time(&self, game: &Snake) -> Duration {
        game.options().step_time() / if self.is_hurried { 2 } else { 1 }
    }

    fn held_key(&self, now: Instant) -> Option<Direction> {
        self.last_press.filter(|&(_, at)| now < at + REPEAT_GAP).map(|(direction, _)| direction)
    }
}

impl Steering<Snake> for SnakeSteering {
    /// The first step is taken at once.
    fn next_step(&self, game: &Snake) -> Option<Instant> {
        Some(self.last_step? + game.heading().map_or(Duration::ZERO, |_| self.step_time(game)))
    }

    fn resume(&mut self, game: &Snake, now: Instant) {
        if game.heading().is_some() || !self.turns.is_empty() {
            self.last_step.get_or_insert(now);
        }
    }

    fn turn(&mut self, game: &Snake, direction: Direction, _: Hand, now: Instant) {
        // A snake may start against a wall, and the first step leaves no time to notice.
        if game.heading().is_none() && game.safe_step(direction).is_none() {
            return;
        }
        let course = self.turns.back().copied().or(game.heading());
        self.is_hurried = course == Some(direction) && self.held_key(now) == course;
        self.last_press = Some((direction, now));
        let is_reverse = match self.turns.back() {
            Some(last) => game.body().len() > 1 && direction == last.opposite(),
            None => game.is_reverse(direction),
        };
        if course != Some(direction) && !is_reverse && self.turns.len() < QUEUED_TURNS {
            self.turns.push_back(direction);
        }
        self.resume(game, now);
    }

    fn release(&mut self, _: &Snake, direction: Direction) {
        self.is_hurried &= self.last_press.take_if(|(held, _)| *held == direction).is_none();
    }

    fn step_if_due(&mut self, game: &Snake, now: Instant) -> Option<snake::Move> {
        let due = self.next_step(game).filter(|&due| due <= now)?;
        self.is_hurried &= self.held_key(now).is_some();
        self.last_step = Some(time_of_step(due, self.step_time(game), now));
        let turn = std::iter::from_fn(|| self.turns.pop_front()).find(|&turn| !game.is_reverse(turn));
        turn.or(game.heading()).map(snake::Move::Step)
    }
}

#[derive(Default)]
pub struct DuelSteering {
    last_step: Option<Instant>,
    turns: [Turns; 2],
    /// Two people both need time to get their hands back on the keys.
    counts_down: bool,
}

impl Steering<Duel> for DuelSteering {
    fn next_step(&self, game: &Duel) -> Option<Instant> {
        Some(self.last_step? + if self.counts_down { COUNTDOWN } else { game.pace()? })
    }

    fn resume(&mut self, game: &Duel, now: Instant) {
        if self.last_step.is_none() {
            self.last_step = Some(now);
            self.counts_down = game.seating() == Seating::TwoPeople && game.round().outcome().is_none();
        }
    }

    fn turn(&mut self, game: &Duel, direction: Direction, hand: Hand, now: Instant) {
        self.turns[usize::from(game.seating() == Seating::TwoPeople && hand == Hand::Arrows)].push(direction);
        self.resume(game, now);
    }

    fn step_if_due(&mut self, game: &Duel, now: Instant) -> Option<duel::Move> {
        let due = self.next_step(game).filter(|&due| due <= now)?;
        (self.last_step, self.counts_down) = (Some(time_of_step(due, game.round().options.step_time(), now)), false);
        game.steered(&mut self.turns)
    }
}
