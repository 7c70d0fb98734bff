//! The levels below `max`. Each returns the cells to enter next, or `None` if every step is fatal.

use std::cmp::Reverse;

use super::{body::Body, escape, field::Cell, flood};
use rules::Chance;

/// Any step that is not fatal at once.
pub fn wander(body: &Body, chance: &mut Chance) -> Option<Vec<Cell>> {
    chance.pick(body.steps()).map(|step| vec![step])
}

/// A step towards the food, blind to what lies beyond it.
pub fn approach(body: &Body, chance: &mut Chance) -> Option<Vec<Cell>> {
    let food = body.food?;
    body.steps().min_by_key(|&step| (body.field.distance(step, food), chance.below(100))).map(|step| vec![step])
}

/// The shortest path to the food, or else the step with the most room.
pub fn rush(body: &Body, chance: &mut Chance) -> Option<Vec<Cell>> {
    let room = |step| body.after(&[step]).map(|after| flood::room(&after));
    let roomiest = || body.steps().max_by_key(|&step| (room(step), chance.below(100))).map(|step| vec![step]);
    flood::to_food(body).or_else(roomiest)
}

/// The shortest path to the food if it leaves a way out, or else a step that does.
pub fn stalk(body: &Body, chance: &mut Chance) -> Option<Vec<Cell>> {
    let has_way_out = |path: &Vec<Cell>| escape::way_out(body, path).is_some();
    let food = body.food?;
    // Keeping away from the food unwinds the coils around it.
    let aloof = |after: &Body| Reverse(body.field.distance(after.head(), food) + chance.below(4));
    flood::to_food(body).filter(has_way_out).or_else(|| escape::safest_step(body, aloof))
}
