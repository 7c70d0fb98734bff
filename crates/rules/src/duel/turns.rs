//! The turns that a snake's player has asked for, and that wait for its steps.

use std::collections::VecDeque;

use crate::Direction;

const QUEUED: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Turns(VecDeque<Direction>);

impl Turns {
    /// A held key queues once, and a full queue forgets its oldest turn.
    pub fn push(&mut self, direction: Direction) {
        if self.0.back() != Some(&direction) {
            if self.0.len() == QUEUED {
                self.0.pop_front();
            }
            self.0.push_back(direction);
        }
    }

    /// Of the keys pressed during a countdown, only the last was meant.
    pub(super) fn keep_last(&mut self) {
        self.0.drain(..self.0.len().saturating_sub(1));
    }

    /// The first real turn from `heading`, or else straight on.
    pub(super) fn take(&mut self, heading: Direction) -> Direction {
        let is_turn = |&turn: &Direction| turn != heading && turn != heading.opposite();
        std::iter::from_fn(|| self.0.pop_front()).find(is_turn).unwrap_or(heading)
    }
}
