//! One round of a duel: two snakes that step at once.

use std::{cmp::Ordering, collections::VecDeque};

use crate::{
    Chance, Direction, Outcome, Point,
    snake::{Options, Tail},
    stones::Stone,
};

const START_LENGTH: u8 = 3;
/// A round lasts at most so many steps for each cell of the field's side.
const STEPS_PER_SIDE: u16 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duellist {
    /// Head first, and never empty.
    pub body: VecDeque<Point>,
    /// The direction of the last step, the fatal one included.
    pub heading: Direction,
    pub has_crashed: bool,
}

impl Duellist {
    pub fn head(&self) -> Point {
        self.body[0]
    }

    /// Straight on first, and then the two turns.
    pub fn ways(&self) -> [Direction; 3] {
        match self.heading {
            Direction::Up | Direction::Down => [self.heading, Direction::Left, Direction::Right],
            Direction::Left | Direction::Right => [self.heading, Direction::Up, Direction::Down],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub options: Options,
    /// `x`, then `o`.
    pub snakes: [Duellist; 2],
    /// With one piece, each snake could keep the other from it for ever by threatening a head-on crash.
    /// A piece is missing between its meal and [`Self::place_food`], and on a full field.
    pub food: [Option<Point>; 2],
    pub steps: u16,
}

impl Round {
    /// The field is the same for both: turned about its centre, it swaps the snakes and the pieces of food.
    pub fn new(options: Options, chance: &mut Chance) -> Self {
        let (size, last) = (options.size, options.size - 1);
        let left = (0..START_LENGTH).rev().map(|along| Point::new(size / 3, size / 9 + along));
        let turned = |point: Point| Point::new(last - point.row, last - point.column);
        let right = left.clone().map(turned);
        let snakes = [(left.collect(), Direction::Right), (right.collect(), Direction::Left)]
            .map(|(body, heading)| Duellist { body, heading, has_crashed: false });
        let mut round = Self { options, snakes, food: [None; 2], steps: 0 };
        let first = chance.pick(round.free().filter(|&cell| cell != turned(cell)));
        round.food = [first, first.map(turned)];
        round
    }

    pub fn snake(&self, stone: Stone) -> &Duellist {
        &self.snakes[stone as usize]
    }

    pub fn steps_left(&self) -> u16 {
        STEPS_PER_SIDE * u16::from(self.options.size) - self.steps
    }

    fn free(&self) -> impl Iterator<Item = Point> + Clone {
        let is_bare = |cell: &Point| self.snakes.iter().all(|snake| !snake.body.contains(cell));
        Point::all(self.options.size).filter(is_bare).filter(|&cell| !self.food.contains(&Some(cell)))
    }

    pub(super) fn place_food(&mut self, chance: &mut Chance) {
        for piece in 0..self.food.len() {
            self.food[piece] = self.food[piece].or_else(|| chance.pick(self.free()));
        }
    }

    /// Moves both snakes, neither of which may reverse. After a crash both stay where they were.
    pub fn step(&mut self, directions: [Direction; 2]) {
        let heads = [0, 1].map(|side| self.options.neighbour(self.snakes[side].head(), directions[side]));
        let eats = heads.map(|head| head.is_some() && self.food.contains(&head));
        let is_taken = |cell: Point| {
            self.snakes.iter().zip(eats).any(|(snake, eats)| {
                let leaving = usize::from(self.options.tail == Tail::Free && !eats);
                snake.body.iter().rev().skip(leaving).any(|&part| part == cell)
            })
        };
        let crashes = heads.map(|head| heads[0] == heads[1] || head.is_none_or(is_taken));
        for (side, snake) in self.snakes.iter_mut().enumerate() {
            (snake.heading, snake.has_crashed) = (directions[side], crashes[side]);
            if let Some(head) = heads[side].filter(|_| crashes == [false; 2]) {
                snake.body.push_front(head);
                if eats[side] {
                    self.food = self.food.map(|piece| piece.filter(|&piece| piece != head));
                } else {
                    snake.body.pop_back();
                }
            }
        }
        self.steps += 1;
    }

    /// The survivor wins, or else the longer snake once the steps have run out.
    pub fn outcome(&self) -> Option<Outcome> {
        let [x, o] = &self.snakes;
        let order = match x.has_crashed || o.has_crashed {
            true => o.has_crashed.cmp(&x.has_crashed),
            false if self.steps_left() == 0 => x.body.len().cmp(&o.body.len()),
            false => return None,
        };
        Some(verdict(order))
    }
}

/// From how `x` compares with `o`.
pub(super) fn verdict(order: Ordering) -> Outcome {
    match order {
        Ordering::Greater => Outcome::Won(Stone::X),
        Ordering::Less => Outcome::Won(Stone::O),
        Ordering::Equal => Outcome::Draw,
    }
}
