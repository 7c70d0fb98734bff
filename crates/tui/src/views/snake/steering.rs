//! Snake's clock, and the turns that wait for it.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use crate::event::Input;
use rules::{
    Direction, Game,
    snake::{Move, Snake},
};
use store::config::Action;

const QUEUED_TURNS: usize = 3;
/// Presses this close together are the repeats of a held key, and a silence this long is its release.
const REPEAT_GAP: Duration = Duration::from_millis(130);

#[derive(Default)]
pub struct Steering {
    /// `None` while the snake waits or is paused.
    clock: Option<Clock>,
    turns: VecDeque<Direction>,
    last_press: Option<(Direction, Instant)>,
    held_until: Option<Instant>,
}

#[derive(Clone, Copy)]
struct Clock {
    last_step: Instant,
    next_step: Instant,
}

impl Steering {
    pub fn next_step(&self) -> Option<Instant> {
        self.clock.map(|clock| clock.next_step)
    }

    pub fn update(&mut self, game: &Snake, input: Input, now: Instant) -> Option<Move> {
        match (input, input.action()) {
            _ if game.outcome().is_some() => *self = Self::default(),
            (Input::Interrupted, _) => *self = Self::default(),
            (_, Some(Action::Pause)) if self.clock.is_some() => *self = Self::default(),
            (Input::Tick, _) => return self.step_if_due(game, now),
            (Input::Release(action), _) if action.direction() == self.last_press.map(|(held, _)| held) => {
                (self.last_press, self.held_until) = (None, None);
                self.reschedule(game, now);
            }
            (Input::Press(_) | Input::Swipe(_), _) => return self.press(game, input, now),
            _ => {}
        }
        None
    }

    fn press(&mut self, game: &Snake, input: Input, now: Instant) -> Option<Move> {
        // A snake may start against a wall, and the first step leaves no time to notice.
        let is_fair = |&direction: &Direction| game.heading().is_some() || game.safe_step(direction).is_some();
        if let Some(direction) = input.steering().filter(is_fair) {
            self.turn(game, direction, now);
        }
        match (self.clock, game.heading()) {
            (Some(_), _) => self.reschedule(game, now),
            (None, Some(_)) => self.clock = Some(Clock { last_step: now, next_step: now + self.step_time(game, now) }),
            // The first step is taken at once.
            (None, None) if !self.turns.is_empty() => {
                self.clock = Some(Clock { last_step: now, next_step: now });
                return self.step_if_due(game, now);
            }
            (None, None) => {}
        }
        (input.action() == Some(Action::Grow)).then_some(Move::Grow)
    }

    fn turn(&mut self, game: &Snake, direction: Direction, now: Instant) {
        let course = self.turns.back().copied().or(game.heading());
        let is_repeat = self.last_press.is_some_and(|(last, at)| last == direction && now < at + REPEAT_GAP);
        self.last_press = Some((direction, now));
        self.held_until = (is_repeat && course == Some(direction)).then_some(now + REPEAT_GAP);
        let is_reverse = match self.turns.back() {
            Some(last) => game.body().len() > 1 && direction == last.opposite(),
            None => game.is_reverse(direction),
        };
        if course != Some(direction) && !is_reverse && self.turns.len() < QUEUED_TURNS {
            self.turns.push_back(direction);
        }
    }

    fn step_time(&self, game: &Snake, now: Instant) -> Duration {
        let usual = game.options().step_time();
        if self.held_until.is_some_and(|until| now < until) { usual / 2 } else { usual }
    }

    /// Moves the coming step when the snake speeds up or slows down.
    fn reschedule(&mut self, game: &Snake, now: Instant) {
        let step_time = self.step_time(game, now);
        if let Some(clock) = &mut self.clock {
            clock.next_step = clock.last_step + step_time;
        }
    }

    fn step_if_due(&mut self, game: &Snake, now: Instant) -> Option<Move> {
        let due = self.next_step().filter(|&due| due <= now)?;
        let step_time = self.step_time(game, now);
        // Counting from when the step was due keeps the clock from drifting. After a stall it starts
        // afresh, since a burst of steps would kill the snake.
        let last_step = if now < due + step_time { due } else { now };
        self.clock = Some(Clock { last_step, next_step: last_step + step_time });
        let turn = std::iter::from_fn(|| self.turns.pop_front()).find(|&turn| !game.is_reverse(turn));
        turn.or(game.heading()).map(Move::Step)
    }
}
