//! The `max` level on a map, where no cycle need pass through every cell. It takes a path only if
//! a way out is left at its end, with room to spare for the food that may fall on that way.

use std::cmp::Reverse;

use super::{
    body::Body,
    escape::{self, Fate},
    field::Cell,
    flood::{self, Flood, Visit},
};
use rules::{Chance, snake::Snake};

/// The unforeseen meals that a way out should have room for.
const SPARE_MEALS: usize = 3;
/// So many steps without a meal, for each cell of the floor, and it does with one spare meal less.
const PATIENCE: usize = 2;

/// The cells to enter next, or `None` where the game is lost. It keeps nothing from step to step.
pub fn plan(snake: &Snake, body: &Body, chance: &mut Chance) -> Option<Vec<Cell>> {
    let despair = snake.steps_since_meal() / (PATIENCE * body.field.floor);
    let Some(spare) = SPARE_MEALS.checked_sub(despair) else {
        // Every game must end.
        let may_wait = despair == SPARE_MEALS + 1;
        return flood::to_food(body).or_else(|| may_wait.then(|| wait(body, chance))?);
    };
    let is_safe = |path: &Vec<Cell>| body.after(path).is_some_and(|after| has_room(after, spare));
    let to_bonus = snake.bonus().filter(|_| !body.wins_by_eating()).and_then(|bonus| {
        let paths = paths_to(bonus.point.index(body.field.size), body);
        paths.into_iter().filter(|path| path.len() <= bonus.steps_left.into()).find(is_safe)
    });
    to_bonus.or_else(|| paths_to(body.food?, body).into_iter().find(is_safe)).or_else(|| wait(body, chance))
}

fn has_room(body: Body, meals: usize) -> bool {
    matches!(escape::fate(&body.owing(meals)), Fate::Saved(_))
}

/// A shortest path for each first step, the shortest first. None eats before its end.
fn paths_to(goal: Cell, body: &Body) -> Vec<Vec<Cell>> {
    let by = |first: Cell| {
        if first == goal {
            return Some(vec![first]);
        }
        let after = body.after(&[first]).filter(|after| after.food == body.food)?;
        let admits = |visit: &Visit| after.opens_at(visit.cell) <= visit.step && !visit.fed;
        let rest = Flood::spread(&after, admits, |visit| visit.cell == goal).ok()?;
        Some([vec![first], rest].concat())
    };
    let mut paths: Vec<_> = body.steps().filter_map(by).collect();
    paths.sort_by_key(Vec::len);
    paths
}

/// A step that leaves the most to spare. Chance keeps the snake from running one loop for ever.
fn wait(body: &Body, chance: &mut Chance) -> Option<Vec<Cell>> {
    escape::safest_step(body, |after| {
        let spare = (1..=SPARE_MEALS).rev().find(|&meals| has_room(after.clone(), meals));
        let distance = body.food.map_or(0, |food| body.field.distance(after.head(), food));
        (Reverse(spare), Reverse(distance + chance.below(4)))
    })
}
