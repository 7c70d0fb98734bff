//! A path that is kept from one step to the next.

use super::field::{Cell, Field};
use rules::{
    Point,
    snake::{Move, Snake},
};

pub struct Plan {
    /// The path from its end back to the head, then the body as it was when the plan was made.
    track: Vec<Point>,
    /// The steps still to take, which is also the head's place in `track`.
    left: usize,
    length: usize,
    food: Option<Point>,
    /// The distance from the path's end to the food.
    shortfall: usize,
}

impl Plan {
    pub fn new(snake: &Snake, field: &Field, path: &[Cell]) -> Self {
        let track: Vec<_> =
            path.iter().rev().map(|&cell| field.point(cell)).chain(snake.body().iter().copied()).collect();
        let missed = snake.food().filter(|_| snake.bonus().is_none_or(|bonus| bonus.point != track[0]));
        let shortfall = missed.map_or(0, |food| field.distance(track[0].index(field.size), food.index(field.size)));
        Self { track, left: path.len(), length: snake.body().len(), food: snake.food(), shortfall }
    }

    /// Catches up with a snake that has taken one step of the plan or none, and tells whether it has.
    pub fn follow(&mut self, snake: &Snake) -> bool {
        let (front, back) = snake.body().as_slices();
        let lies_at = |&place: &usize| {
            let (ahead, behind) = self.track[place..][..self.length].split_at(front.len());
            ahead == front && behind == back
        };
        let is_same_meal = self.food == snake.food() && self.length == snake.body().len();
        let place = [self.left.saturating_sub(1), self.left].into_iter().filter(|_| is_same_meal).find(lies_at);
        self.left = place.unwrap_or(0);
        self.left > 0
    }

    pub fn moves(&self, snake: &Snake) -> impl Iterator<Item = Move> {
        let steps = self.track[..=self.left].windows(2).rev();
        steps.filter_map(|step| snake.direction_between(step[1], step[0])).map(Move::Step)
    }

    pub fn steps_to_food(&self) -> usize {
        self.left + self.shortfall
    }
}
