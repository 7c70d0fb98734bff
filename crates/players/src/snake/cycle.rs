//! The proof of safety: a cycle through the whole field, of which the snake is an unbroken stretch.

use super::{
    body::Body,
    field::Cell,
    lanes::{Exit, Lanes},
};

pub struct Cycle<'a> {
    lanes: &'a Lanes,
    /// The open doors, which form a spanning tree of the blocks.
    open: Vec<bool>,
}

impl<'a> Cycle<'a> {
    /// A cycle that has `cells` as one stretch, tail first, if the lanes hold one.
    pub fn through(cells: &[Cell], lanes: &'a Lanes) -> Option<Self> {
        let mut settled = vec![None; lanes.door_count()];
        let mut groups = Groups::new(lanes.block_count());
        for step in cells.windows(2) {
            let Some(passage) = lanes.exit(step[0], step[1])?.passage else { continue };
            let is_sound = match settled[passage.door].replace(passage.opens) {
                Some(opens) => opens == passage.opens,
                None => !passage.opens || groups.join(lanes.sides_of(passage.door)),
            };
            if !is_sound {
                return None;
            }
        }
        let mut opens = |door| lanes.has_door(door) && groups.join(lanes.sides_of(door));
        let open = settled.iter().enumerate().map(|(door, state)| state.unwrap_or_else(|| opens(door))).collect();
        (groups.count == 1).then_some(Self { lanes, open })
    }

    /// How many cells the tail must give up before the rest of the snake lies on a cycle.
    pub fn misfit(cells: &[Cell], lanes: &Lanes) -> usize {
        let off_lane = cells.windows(2).rposition(|step| lanes.exit(step[0], step[1]).is_none());
        let least = off_lane.map_or(0, |place| place + 1);
        let fails = |&dropped: &usize| Cycle::through(&cells[dropped..], lanes).is_none();
        if fails(&least) { least + Vec::from_iter(least..cells.len()).partition_point(fails) } else { least }
    }

    /// The way along the cycle from the head to the food.
    pub fn path(&self, body: &Body) -> Option<Vec<Cell>> {
        let (food, mut cell, mut path) = (body.food?, body.head(), Vec::new());
        while cell != food && path.len() < body.field.area() {
            let is_on_cycle =
                |exit: &&Exit| exit.passage.is_none_or(|passage| self.open[passage.door] == passage.opens);
            let exits = self.lanes.places[cell].exits.iter().filter(is_on_cycle);
            cell = exits.min_by_key(|exit| exit.to != food)?.to;
            path.push(cell);
        }
        (cell == food).then_some(path)
    }
}

/// Disjoint sets of blocks.
struct Groups {
    leaders: Vec<usize>,
    count: usize,
}

impl Groups {
    fn new(count: usize) -> Self {
        Self { leaders: (0..count).collect(), count }
    }

    fn leader(&mut self, mut block: usize) -> usize {
        while self.leaders[block] != block {
            self.leaders[block] = self.leaders[self.leaders[block]];
            block = self.leaders[block];
        }
        block
    }

    /// Joins two blocks' groups, and tells whether they were apart.
    fn join(&mut self, (one, other): (usize, usize)) -> bool {
        let (one, other) = (self.leader(one), self.leader(other));
        self.leaders[one] = other;
        self.count -= usize::from(one != other);
        one != other
    }
}
