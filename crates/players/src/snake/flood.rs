//! Breadth-first walks from the head.

use super::{body::Body, field::Cell};

/// The cells that a walk has reached, nearest first.
pub struct Flood {
    pub visits: Vec<Visit>,
    seen: Vec<bool>,
}

#[derive(Clone, Copy)]
pub struct Visit {
    pub cell: Cell,
    pub step: usize,
    /// Whether the way here passes the food.
    pub fed: bool,
    parent: usize,
}

impl Flood {
    /// Spreads over the cells that `admits` allows, and stops on a path whose end `is_goal`.
    pub fn spread(
        body: &Body,
        admits: impl Fn(&Visit) -> bool,
        mut is_goal: impl FnMut(&Visit) -> bool,
    ) -> Result<Vec<Cell>, Self> {
        let start = Visit { cell: body.head(), step: 0, fed: false, parent: 0 };
        let mut flood = Self { visits: vec![start], seen: vec![false; body.field.area()] };
        let mut parent = 0;
        while let Some(&from) = flood.visits.get(parent) {
            for cell in body.field.neighbours(from.cell) {
                let visit = Visit { cell, step: from.step + 1, fed: from.fed || body.food == Some(cell), parent };
                if is_goal(&visit) {
                    return Ok(flood.path(visit));
                }
                if !flood.seen[cell] && admits(&visit) {
                    flood.seen[cell] = true;
                    flood.visits.push(visit);
                }
            }
            parent += 1;
        }
        Err(flood)
    }

    fn path(&self, end: Visit) -> Vec<Cell> {
        let back = std::iter::successors(Some(end), |visit| Some(self.visits[visit.parent]));
        let mut path: Vec<_> = back.take(end.step).map(|visit| visit.cell).collect();
        path.reverse();
        path
    }
}

/// A shortest path to the food, which may cross cells that the tail has left by then.
pub fn to_food(body: &Body) -> Option<Vec<Cell>> {
    Flood::spread(body, |visit| body.opens_at(visit.cell) <= visit.step, |visit| visit.fed).ok()
}

/// How many free cells the head can reach as the snake lies now.
pub fn room(body: &Body) -> usize {
    Flood::spread(body, |visit| !body.covers(visit.cell), |_| false).err().map_or(0, |flood| flood.visits.len() - 1)
}
