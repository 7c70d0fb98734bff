//! One-way lanes in which every spanning tree of 2×2 blocks is a cycle through the whole field.
//!
//! Each cell belongs to one block, and touches one *post*, a point where blocks meet. It also faces
//! one *door*, a side of its block. A step either goes through that door, to another block, or
//! along it, to another post. The wall around the field counts as one post.

use super::field::{Cell, Field};
use rules::snake::Walls;

/// Blocks, posts, open doors and shut doors share one numbering, so that one set can hold them all.
pub type Mark = usize;

/// What a step does with its cell's door.
#[derive(Clone, Copy, Debug)]
pub struct Passage {
    pub door: usize,
    pub opens: bool,
    /// The door in this state.
    pub link: Mark,
    /// The block or post that the step newly touches.
    pub node: Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Exit {
    pub to: Cell,
    /// `None` along the wall, where there is no door.
    pub passage: Option<Passage>,
}

#[derive(Clone, Default)]
pub struct Place {
    pub block: Mark,
    pub post: Mark,
    pub exits: Vec<Exit>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hand {
    Clockwise,
    Anticlockwise,
}

pub struct Lanes {
    pub places: Vec<Place>,
    size: usize,
    /// Blocks to a side.
    side: usize,
    /// Whether doors lead through the edges.
    joined: bool,
    hand: Hand,
}

impl Lanes {
    pub fn new(field: &Field, hand: Hand) -> Self {
        let size = usize::from(field.size);
        let joined = field.walls == Walls::Wrap && size.is_multiple_of(2);
        let mut lanes = Self { places: vec![Place::default(); field.area()], size, side: size / 2, joined, hand };
        for (row, column) in (0..size).flat_map(|row| (0..size).map(move |column| (row, column))) {
            let cell = lanes.cell(row, column);
            let exits = lanes.exits(row, column);
            lanes.places[cell] = Place { block: lanes.block(row, column), post: lanes.post(row, column), exits };
        }
        if size % 2 == 1 {
            lanes.take_in_last_row_and_column(field.walls);
        }
        lanes
    }

    pub fn block_count(&self) -> usize {
        self.side * self.side
    }

    pub fn door_count(&self) -> usize {
        2 * self.block_count()
    }

    pub fn mark_count(&self) -> usize {
        6 * self.block_count()
    }

    pub fn exit(&self, from: Cell, to: Cell) -> Option<&Exit> {
        self.places[from].exits.iter().find(|exit| exit.to == to)
    }

    /// The two blocks that a door is between.
    pub fn sides_of(&self, door: usize) -> (Mark, Mark) {
        let (row, column, back) = (door / 2 / self.side, door / 2 % self.side, self.side - 1);
        let (row, column) = if door.is_multiple_of(2) { (row + back, column) } else { (row, column + back) };
        (door / 2, row % self.side * self.side + column % self.side)
    }

    /// Whether the door is a real one, rather than a stretch of the wall.
    pub fn has_door(&self, door: usize) -> bool {
        let from_edge = if door.is_multiple_of(2) { door / 2 / self.side } else { door / 2 % self.side };
        self.joined || from_edge != 0
    }

    /// Mirroring the field in its diagonal turns the lanes round.
    fn cell(&self, row: usize, column: usize) -> Cell {
        if self.hand == Hand::Clockwise { row * self.size + column } else { column * self.size + row }
    }

    fn block(&self, row: usize, column: usize) -> Mark {
        (row / 2).min(self.side - 1) * self.side + (column / 2).min(self.side - 1)
    }

    fn post(&self, row: usize, column: usize) -> Mark {
        let (row, column) = (row.div_ceil(2) % self.side, column.div_ceil(2) % self.side);
        let is_wall = !self.joined && (row == 0 || column == 0);
        self.block_count() + if is_wall { 0 } else { row * self.side + column }
    }

    /// Even rows run right and odd ones left; even columns run up and odd ones down.
    fn exits(&self, row: usize, column: usize) -> Vec<Exit> {
        let (side, width) = (self.side, 2 * self.side);
        let shifted = |at: usize, forward: bool| (at + if forward { 1 } else { width - 1 }) % width;
        let sideways = (row, shifted(column, row.is_multiple_of(2)));
        let upright = (shifted(row, column % 2 == 1), column);
        // A block owns the doors at its top and its left.
        let (door, along, through) = if row % 2 == column % 2 {
            (2 * (row.div_ceil(2) % side * side + column / 2), sideways, upright)
        } else {
            (2 * (row / 2 * side + column.div_ceil(2) % side) + 1, upright, sideways)
        };
        if row >= width || column >= width {
            return Vec::new();
        }
        let exit = |(row, column), opens| {
            let node = if opens { self.block(row, column) } else { self.post(row, column) };
            let link = 2 * (self.block_count() + door) + usize::from(opens);
            Exit {
                to: self.cell(row, column),
                passage: self.has_door(door).then_some(Passage { door, opens, link, node }),
            }
        };
        if self.has_door(door) { vec![exit(along, false), exit(through, true)] } else { vec![exit(along, false)] }
    }

    /// On an odd field the steps along two walls bulge out to cover what the blocks leave over.
    fn take_in_last_row_and_column(&mut self, walls: Walls) {
        let last = self.size - 1;
        for at in (0..last).step_by(2) {
            self.lead_through([(at, last - 1), (at, last), (at + 1, last), (at + 1, last - 1)]);
            if walls == Walls::Solid {
                self.lead_through([(last - 1, at + 1), (last, at + 1), (last, at), (last - 1, at)]);
            }
        }
        if walls == Walls::Wrap {
            let right_round = (1..=last).chain([0]).map(|column| (last, column));
            self.lead_through([(last - 1, 1)].into_iter().chain(right_round).chain([(last - 1, 0)]));
        } else {
            // No cycle has room for the corner too, so it stands in for the cell diagonally next to it.
            self.lead_through([(last, last), (last, last - 1)]);
            let (before, corner) = (self.cell(last - 1, last), self.cell(last, last));
            self.places[before].exits.push(Exit { to: corner, passage: None });
        }
    }

    fn lead_through(&mut self, route: impl IntoIterator<Item = (usize, usize)>) {
        let cells: Vec<_> = route.into_iter().map(|(row, column)| self.cell(row, column)).collect();
        for pair in cells.windows(2) {
            self.places[pair[0]].exits = vec![Exit { to: pair[1], passage: None }];
        }
    }
}
