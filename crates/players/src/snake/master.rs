//! The `max` level: chooses among the paths to the food that end on a cycle.

use super::{
    body::Body,
    cycle::Cycle,
    escape,
    field::{Cell, Field},
    lanes::{Hand, Lanes},
    outlook,
    search::{Route, SLACK, Search},
};
use crate::Meter;
use rules::Chance;

/// A snake that covers less than one cell in this many has room to eat before it lies on a cycle.
const ROOMY: usize = 4;
/// What a step to the next food counts for, against one to this food.
const NEXT_MEAL: f32 = 0.7;
/// What a snug step saves later, in steps.
const SNUGNESS: f32 = 0.2;

pub struct Master {
    lanes: [Lanes; 2],
}

struct Choice {
    path: Vec<Cell>,
    cost: f32,
}

impl Master {
    pub fn new(field: &Field) -> Self {
        Self { lanes: [Hand::Clockwise, Hand::Anticlockwise].map(|hand| Lanes::new(field, hand)) }
    }

    /// A path to the food that is safe, or safe enough for a snake that a person has steered.
    pub fn plan(&self, body: &Body, meter: &mut Meter) -> Option<Vec<Cell>> {
        let misfits = self.lanes.each_ref().map(|lanes| Cycle::misfit(body.cells(), lanes));
        let (size, least) = (usize::from(body.field.size), misfits[0].min(misfits[1]));
        // Turning the lanes round takes as many steps as the snake is long.
        let in_reach = || self.lanes.iter().zip(misfits).filter(|&(_, misfit)| least > 0 || misfit <= size);
        let proved = cheapest(in_reach().filter_map(|(lanes, misfit)| proved_path(body, lanes, misfit, meter)));
        if least <= size && proved.is_some() || body.length() * ROOMY > body.field.area() {
            return proved.map(|choice| choice.path);
        }
        let bold = cheapest(in_reach().filter_map(|(lanes, misfit)| bold_path(body, lanes, misfit, meter)));
        let is_worth_it =
            |bold: &Choice| proved.as_ref().is_none_or(|proved| bold.path.len() + size < proved.path.len());
        bold.filter(is_worth_it).or(proved).map(|choice| choice.path)
    }

    /// The step that keeps a way out and brings the most of the snake onto a cycle.
    pub fn settling_step(&self, body: &Body, chance: &mut Chance) -> Option<Vec<Cell>> {
        escape::safest_step(body, |after| {
            let misfit = self.lanes.iter().map(|lanes| Cycle::misfit(after.cells(), lanes)).min();
            (after.food.is_none(), misfit, chance.below(100))
        })
    }
}

fn cheapest(choices: impl Iterator<Item = Choice>) -> Option<Choice> {
    choices.min_by(|one, other| one.cost.total_cmp(&other.cost))
}

/// The best path after which the snake lies on a cycle. There always is one if it does so now.
fn proved_path(body: &Body, lanes: &Lanes, misfit: usize, meter: &mut Meter) -> Option<Choice> {
    let by_cycle = Cycle::through(body.cells(), lanes).and_then(|cycle| cycle.path(body));
    let longest = by_cycle.as_ref().map_or(2 * body.field.area(), |path| path.len() + SLACK);
    let routes = Search::new(body, lanes, body.food?, misfit, misfit + 1..=longest).routes(meter);
    let weigh = |Route { path, snugness }| {
        let after = body.after(&path)?;
        let cost = path.len() as f32 + NEXT_MEAL * outlook::mean_wait(&after, lanes) - SNUGNESS * snugness;
        Some((Choice { path, cost }, after))
    };
    let mut weighed: Vec<_> = routes.into_iter().filter_map(weigh).collect();
    weighed.sort_by(|(one, _), (other, _)| one.cost.total_cmp(&other.cost));
    let found = weighed.into_iter().find(|(_, after)| Cycle::through(after.cells(), lanes).is_some());
    found.or_else(|| weigh(Route { path: by_cycle?, snugness: 0.0 })).map(|(choice, _)| choice)
}

/// The shortest path along the lanes after which the snake can still reach its tail.
fn bold_path(body: &Body, lanes: &Lanes, misfit: usize, meter: &mut Meter) -> Option<Choice> {
    let routes = Search::new(body, lanes, body.food?, misfit, 0..=misfit).routes(meter);
    let has_way_out = |route: &Route| escape::way_out(body, &route.path).is_some();
    let Route { path, .. } = routes.into_iter().find(has_way_out)?;
    // Keeping to the lanes that fit best is what ends the risk.
    Some(Choice { cost: (path.len() + misfit) as f32, path })
}
