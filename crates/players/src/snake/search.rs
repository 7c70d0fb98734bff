//! Finds short paths to the food that are likely to leave the snake on a cycle.
//!
//! All paths grow a step at a time, and of those that end on one cell only the best goes on.
//! A path may break the rule of [`Claims`] against a part of the body that is gone when it eats.

use std::{mem, ops::RangeInclusive};

use super::{
    body::Body,
    claims::Claims,
    field::Cell,
    lanes::{Exit, Lanes, Mark},
};
use crate::Meter;

/// How much longer than the shortest a path may be, and still be worth a look.
pub const SLACK: usize = 8;
/// A step beside the body is fully snug if the body stays there for this many widths of the field.
const LASTING: f32 = 3.0;

pub struct Route {
    pub path: Vec<Cell>,
    /// How closely it keeps to the body and the wall, which leaves the free cells in one piece.
    pub snugness: f32,
}

/// The end of a growing path.
#[derive(Clone, Copy)]
struct Tip {
    cell: Cell,
    /// The tip that it grew from, as a place in the layer before.
    parent: usize,
    /// The least length that the whole path can have.
    length: usize,
    snugness: f32,
    link: Option<Mark>,
    /// Whether the tail will have passed all the earlier cells by the time of eating.
    afresh: bool,
}

pub struct Search<'a> {
    body: &'a Body<'a>,
    lanes: &'a Lanes,
    claims: Claims,
    food: Cell,
    /// No longer path is wanted.
    longest: usize,
    /// The cell and parent of each tip, for each step so far.
    history: Vec<Vec<(u16, u16)>>,
    tips: Vec<Tip>,
    /// For each tip, the set of marks that its path has touched.
    touched: Vec<u64>,
    spare: Vec<u64>,
    words: usize,
    /// For each cell, the place of its tip in the layer being made. Stale places point at other cells.
    slots: Vec<usize>,
}

impl<'a> Search<'a> {
    /// Looks for paths whose length is within `lengths`, as if the `misfit` cells at the tail were off the lanes.
    pub fn new(body: &'a Body, lanes: &'a Lanes, food: Cell, misfit: usize, lengths: RangeInclusive<usize>) -> Self {
        let root =
            Tip { cell: body.head(), parent: 0, length: *lengths.start(), snugness: 0.0, link: None, afresh: true };
        let words = lanes.mark_count().div_ceil(64);
        Self {
            body,
            lanes,
            claims: Claims::of(body, lanes, misfit),
            food,
            longest: *lengths.end(),
            history: Vec::new(),
            tips: vec![root],
            touched: vec![0; words],
            spare: Vec::new(),
            words,
            slots: vec![0; body.field.area()],
        }
    }

    /// The shortest paths that it finds, and some a little longer.
    pub fn routes(mut self, meter: &mut Meter) -> Vec<Route> {
        let mut routes = Vec::new();
        while !self.tips.is_empty() && meter.pay(self.tips.len() as u64) {
            let mut layer = Vec::with_capacity(2 * self.tips.len());
            for parent in 0..self.tips.len() {
                self.grow(parent, &mut layer, &mut routes);
            }
            self.adopt(layer);
        }
        routes
    }

    fn grow(&mut self, parent: usize, layer: &mut Vec<Tip>, routes: &mut Vec<Route>) {
        let (field, food, from) = (self.body.field, self.food, self.tips[parent].cell);
        let (step, distance) = (self.history.len() + 1, field.distance(from, self.food));
        for exit in &self.lanes.places[from].exits {
            if let Some(tip) = self.by_lane(parent, exit) {
                self.offer(tip, layer, routes);
            }
        }
        // Steps that the tail will have passed by the time of eating need not keep to the lanes.
        if distance > self.body.length() {
            let length = self.tips[parent].length.max(step + distance - 1);
            for cell in field.neighbours(from).filter(|&cell| field.distance(cell, food) < distance) {
                self.offer(Tip { cell, parent, length, snugness: 0.0, link: None, afresh: true }, layer, routes);
            }
        }
    }

    fn by_lane(&self, parent: usize, exit: &Exit) -> Option<Tip> {
        let from = &self.tips[parent];
        let mut length = from.length.max(self.history.len() + 1 + self.body.field.distance(exit.to, self.food));
        let gain = match &exit.passage {
            None => 1.0,
            Some(passage) if self.has_touched(parent, passage.link) => 1.0,
            Some(passage) if self.has_touched(parent, passage.node) => return None,
            Some(passage) => {
                length = self.claims.length_with(passage, length);
                let lasting = LASTING * f32::from(self.body.field.size);
                (self.claims.shared_for(passage, length) as f32 / lasting).min(1.0)
            }
        };
        let link = exit.passage.map(|passage| passage.link);
        Some(Tip { cell: exit.to, parent, length, snugness: from.snugness + gain, link, afresh: false })
    }

    fn has_touched(&self, tip: usize, mark: Mark) -> bool {
        self.touched[tip * self.words + mark / 64] >> (mark % 64) & 1 == 1
    }

    fn offer(&mut self, tip: Tip, layer: &mut Vec<Tip>, routes: &mut Vec<Route>) {
        let step = self.history.len() + 1;
        if tip.length > self.longest || self.body.opens_at(tip.cell) > step {
            return;
        }
        if tip.cell == self.food {
            if tip.length <= step {
                self.longest = self.longest.min(step + SLACK);
                routes.push(Route { path: self.path(&tip), snugness: tip.snugness });
            }
            return;
        }
        let merit = |tip: &Tip| tip.snugness - tip.length as f32;
        match layer.get_mut(self.slots[tip.cell]).filter(|rival| rival.cell == tip.cell) {
            Some(rival) if merit(&tip) > merit(rival) => *rival = tip,
            Some(_) => {}
            None => {
                self.slots[tip.cell] = layer.len();
                layer.push(tip);
            }
        }
    }

    fn adopt(&mut self, layer: Vec<Tip>) {
        self.spare.clear();
        for tip in &layer {
            let start = self.spare.len();
            self.spare.extend_from_slice(&self.touched[tip.parent * self.words..][..self.words]);
            let touched = &mut self.spare[start..];
            if tip.afresh {
                touched.fill(0);
            }
            let place = &self.lanes.places[tip.cell];
            for mark in [place.block, place.post, tip.link.unwrap_or(place.block)] {
                touched[mark / 64] |= 1 << (mark % 64);
            }
        }
        mem::swap(&mut self.touched, &mut self.spare);
        self.history.push(layer.iter().map(|tip| (tip.cell as u16, tip.parent as u16)).collect());
        self.tips = layer;
    }

    fn path(&self, end: &Tip) -> Vec<Cell> {
        let (mut path, mut place) = (vec![end.cell], end.parent);
        for layer in self.history.iter().rev() {
            let (cell, parent) = layer[place];
            path.push(cell.into());
            place = parent.into();
        }
        path.reverse();
        path
    }
}
