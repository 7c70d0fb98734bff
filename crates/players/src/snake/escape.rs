//! Decides whether a snake can still be saved.
//!
//! It is saved if it can reach a cell of its body after the tail has left it, for from there it
//! can follow its own trail for as long as it likes.

use std::cmp::Reverse;

use super::{
    body::Body,
    field::Cell,
    flood::{self, Flood, Visit},
};

/// The cells that one search may look at.
const PATIENCE: usize = 200_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    /// By this path.
    Saved(Vec<Cell>),
    Trapped,
    Unknown,
}

pub fn fate(body: &Body) -> Fate {
    let mut patience = PATIENCE;
    search(&mut body.clone(), &mut patience)
}

/// How the snake is saved after `path`, if it is known to be.
pub fn way_out(body: &Body, path: &[Cell]) -> Option<Vec<Cell>> {
    if let Fate::Saved(rest) = fate(&body.after(path)?) { Some(rest) } else { None }
}

/// A step with the best fate; among those that are saved, the one that `rank` puts lowest.
pub fn safest_step<R: Ord>(body: &Body, mut rank: impl FnMut(&Body) -> R) -> Option<Vec<Cell>> {
    let mut danger = |step| {
        let after = body.after(&[step])?;
        Some(match fate(&after) {
            Fate::Saved(path) => {
                (0, usize::from(after.food.is_some_and(|food| path.contains(&food))), Some(rank(&after)))
            }
            Fate::Unknown => (1, body.field.area() - flood::room(&after), None),
            Fate::Trapped => (2, body.field.area() - flood::room(&after), None),
        })
    };
    body.steps().min_by_key(|&step| danger(step)).map(|step| vec![step])
}

fn search(body: &mut Body, patience: &mut usize) -> Fate {
    if body.has_won() {
        return Fate::Saved(Vec::new());
    }
    let mut soonest = usize::MAX;
    let rejoins = |visit: &Visit| {
        if !body.covers(visit.cell) {
            return visit.fed && body.wins_by_eating();
        }
        soonest = soonest.min(body.opens_at(visit.cell));
        body.opens_at(visit.cell) + usize::from(visit.fed) <= visit.step && !(visit.fed && body.length() == 1)
    };
    let reached = match Flood::spread(body, |visit| !body.covers(visit.cell), rejoins) {
        Ok(path) => return Fate::Saved(path),
        Err(flood) => flood.visits.len(),
    };
    // Even a walk over every cell within reach would end before the body opens.
    if reached < soonest {
        return Fate::Trapped;
    }
    let Some(left) = patience.checked_sub(reached + body.field.area() / 64) else { return Fate::Unknown };
    *patience = left;
    dawdle(body, patience)
}

/// Tries each step, the one into the tightest corner first, as that wastes the least room.
fn dawdle(body: &mut Body, patience: &mut usize) -> Fate {
    let mut steps: Vec<_> = body.steps().collect();
    let openings = |step| body.field.neighbours(step).filter(|&cell| !body.covers(cell)).count();
    let wait_beside =
        |step| body.field.neighbours(step).filter(|&cell| cell != body.head()).map(|cell| body.opens_at(cell)).max();
    steps.sort_by_key(|&step| (openings(step), Reverse(wait_beside(step))));
    let mut fate = Fate::Trapped;
    for step in steps {
        let undo = body.advance(step);
        let found = search(body, patience);
        body.retreat(undo);
        match found {
            Fate::Saved(mut path) => {
                path.insert(0, step);
                return Fate::Saved(path);
            }
            Fate::Unknown => fate = Fate::Unknown,
            Fate::Trapped => {}
        }
    }
    fate
}
