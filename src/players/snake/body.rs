//! A snake that can be moved ahead in thought, and moved back.

use super::field::{Cell, Field};
use crate::rules::snake::{Snake, Tail};

const LONG_AGO: i32 = i32::MIN / 2;

#[derive(Clone)]
pub struct Body<'a> {
    pub field: &'a Field,
    /// `None` once it is eaten: nobody knows where the next will be.
    pub food: Option<Cell>,
    length: usize,
    /// Every cell that the head has been on, the latest last.
    trail: Vec<Cell>,
    /// For each cell, its last place in `trail`.
    entered: Vec<i32>,
}

/// What [`Body::retreat`] needs to take a step back.
pub struct Undo {
    entered: i32,
    food: Option<Cell>,
}

impl<'a> Body<'a> {
    pub fn of(snake: &Snake, field: &'a Field) -> Self {
        let trail: Vec<_> = snake.body().iter().rev().map(|point| point.index(field.size)).collect();
        let mut entered = vec![LONG_AGO; field.area()];
        for (place, &cell) in (0..).zip(&trail) {
            entered[cell] = place;
        }
        Self { field, food: snake.food().map(|food| food.index(field.size)), length: trail.len(), trail, entered }
    }

    pub fn length(&self) -> usize {
        self.length
    }

    /// Tail first.
    pub fn cells(&self) -> &[Cell] {
        &self.trail[self.trail.len() - self.length..]
    }

    pub fn head(&self) -> Cell {
        self.trail[self.trail.len() - 1]
    }

    pub fn fills_field(&self) -> bool {
        self.length == self.field.area()
    }

    pub fn covers(&self, cell: Cell) -> bool {
        self.entered[cell] >= (self.trail.len() - self.length) as i32
    }

    /// The first step, counted from 1, that may enter `cell` if nothing is eaten before it.
    pub fn opens_at(&self, cell: Cell) -> usize {
        // Two cells cannot swap places, even with a free tail.
        let shortest_loop = self.length + usize::from(self.field.tail == Tail::Solid || self.length == 2);
        (self.entered[cell] + shortest_loop as i32 + 1 - self.trail.len() as i32).max(1) as usize
    }

    /// The cells that the next step can enter alive.
    pub fn steps(&self) -> impl Iterator<Item = Cell> + Clone {
        self.field.neighbours(self.head()).filter(|&cell| self.opens_at(cell) == 1)
    }

    pub fn advance(&mut self, cell: Cell) -> Undo {
        let undo = Undo { entered: self.entered[cell], food: self.food };
        self.entered[cell] = self.trail.len() as i32;
        self.trail.push(cell);
        self.length += usize::from(self.food.take_if(|food| *food == cell).is_some());
        undo
    }

    pub fn retreat(&mut self, undo: Undo) {
        if let Some(cell) = self.trail.pop() {
            self.entered[cell] = undo.entered;
            self.length -= usize::from(undo.food == Some(cell));
            self.food = undo.food;
        }
    }

    /// The snake at the end of `path`, unless it dies on the way.
    pub fn after(&self, path: &[Cell]) -> Option<Self> {
        let mut body = self.clone();
        for &cell in path {
            body.steps().find(|&step| step == cell)?;
            body.advance(cell);
        }
        Some(body)
    }
}
