//! Steers on one kind of field: keeps the plan, and sees to it that no game goes on for ever.

use super::{
    body::Body,
    field::{Cell, Field},
    flood, forager,
    master::Master,
    novice,
    plan::Plan,
};
use crate::{Advice, Allowance, Budget, Evaluation, Meter, Ranked, Request};
use rules::{
    Chance, Game, Level, Point,
    snake::{Move, Snake},
};

/// Plans that may be made for one food, for each cell of the field, before caution is dropped.
const PATIENCE: usize = 4;
/// A random walk needs this many times as long to find the food.
const WANDERING: usize = 25;

pub struct Pilot {
    pub field: Field,
    /// `None` on a map.
    master: Option<Master>,
    plan: Option<(Budget, Plan)>,
    /// The food and the snake's length, which together tell one meal from the next.
    meal: (Option<Point>, usize),
    /// The plans made for this meal.
    hunger: usize,
}

impl Pilot {
    pub fn new(snake: &Snake) -> Self {
        let field = Field::of(snake);
        let master = snake.terrain().map().is_none().then(|| Master::new(&field));
        Self { master, field, plan: None, meal: (None, 0), hunger: 0 }
    }

    pub fn advise(&mut self, snake: &Snake, request: &Request) -> Advice<Move> {
        self.plan.take_if(|(budget, plan)| *budget != request.budget || !plan.follow(snake));
        let mut nodes = 0;
        if self.plan.is_none() {
            let mut meter = Meter::new(Allowance::of(request, |_| Allowance::ENDLESS));
            let path = self.think(snake, request, &mut meter);
            self.plan = path.map(|path| (request.budget, Plan::new(snake, &self.field, &path)));
            nodes = meter.used();
        }
        let (line, steps): (Vec<_>, _) = match &self.plan {
            Some((_, plan)) => {
                (plan.moves(snake).take(if request.explain { usize::MAX } else { 1 }).collect(), plan.steps_to_food())
            }
            None => (last_step(snake).into_iter().collect(), self.field.area()),
        };
        let moves = line.split_first().map(|(&played, sequel)| Ranked {
            cost: None,
            played,
            evaluation: Evaluation::Steps(steps),
            sequel: sequel.to_vec(),
        });
        Advice { moves: moves.into_iter().collect(), nodes, ..Advice::default() }
    }

    /// The cells to enter next, or `None` where the game is lost.
    fn think(&mut self, snake: &Snake, request: &Request, meter: &mut Meter) -> Option<Vec<Cell>> {
        let meal = (snake.food(), snake.body().len());
        self.hunger = if std::mem::replace(&mut self.meal, meal) == meal { self.hunger + 1 } else { 0 };
        let body = Body::of(snake, &self.field);
        let salts =
            [body.head(), body.length(), if self.master.is_some() { self.hunger } else { snake.steps_since_meal() }];
        let chance = &mut Chance::new(
            salts.iter().fold(request.variety.bits(), |seed, &salt| Chance::scramble(seed) ^ salt as u64),
        );
        let level = if let Budget::Level(level) = request.budget { level } else { Level::Max };
        let limit = PATIENCE * self.field.area();
        let patience = match level {
            Level::Random => WANDERING * limit,
            Level::Hard | Level::Expert => 2 * PATIENCE * usize::from(self.field.size),
            _ => limit,
        };
        match level {
            Level::Max if self.master.is_none() => forager::plan(snake, &body, chance),
            Level::Max if let Some(path) = self.master.as_ref()?.plan(&body, meter) => Some(path),
            _ if self.hunger > patience + limit => flood::to_food(&body),
            _ if self.hunger > patience => flood::to_food(&body).or_else(|| novice::wander(&body, chance)),
            Level::Random => novice::wander(&body, chance),
            Level::Easy | Level::Casual => novice::approach(&body, chance),
            Level::Medium => novice::rush(&body, chance),
            Level::Hard | Level::Expert => novice::stalk(&body, chance),
            Level::Max => self.master.as_ref()?.settling_step(&body, chance),
        }
    }
}

/// A fatal step if there is one: it ends a game in which the food can never be reached.
fn last_step(snake: &Snake) -> Option<Move> {
    let is_safe = |played: &Move| matches!(*played, Move::Step(direction) if snake.safe_step(direction).is_some());
    snake.legal_moves().into_iter().min_by_key(is_safe)
}
