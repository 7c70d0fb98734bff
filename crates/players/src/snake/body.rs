//! A snake that can be moved ahead in thought, and moved back.

use super::field::{Cell, Field};
use rules::snake::{Snake, Tail};

const LONG_AGO: i32 = i32::MIN / 2;

#[derive(Clone)]
pub struct Body<'a> {
    pub field: &'a Field,
    /// `None` once it is eaten: nobody knows where the next will be.
    pub food: Option<Cell>,
    /// Whether the food brings the last point that a map asks for.
    needs_one_point: bool,
    length: usize,
    /// The steps for which the tail will stand still, as if it had more to eat.
    owed: usize,
    /// Every cell that the head has been on, the latest last.
    trail: Vec<Cell>,
    /// For each cell, its last place in `trail`.
    entered: Vec<i32>,
}

/// What [`Body::retreat`] needs to take a step back.
pub struct Undo {
    entered: i32,
    food: Option<Cell>,
    length: usize,
    owed: usize,
}

impl<'a> Body<'a> {
    pub fn of(snake: &Snake, field: &'a Field) -> Self {
        let trail: Vec<_> = snake.body().iter().rev().map(|point| point.index(field.size)).collect();
        let mut entered = vec![LONG_AGO; field.area()];
        for (place, &cell) in (0..).zip(&trail) {
            entered[cell] = place;
        }
        let food = snake.food().map(|food| food.index(field.size));
        let needs_one_point = snake.goal().is_some_and(|goal| snake.points() + 1 >= goal);
        Self { field, food, needs_one_point, length: trail.len(), owed: 0, trail, entered }
    }

    /// The snake at its worst if so many meals, which nobody can foresee, fall in its way.
    pub fn owing(self, meals: usize) -> Self {
        Self { owed: meals, ..self }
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

    pub fn has_won(&self) -> bool {
        self.length >= self.field.floor || (self.needs_one_point && self.food.is_none())
    }

    pub fn wins_by_eating(&self) -> bool {
        self.length + 1 == self.field.floor || self.needs_one_point
    }

    pub fn covers(&self, cell: Cell) -> bool {
        self.entered[cell] >= (self.trail.len() - self.length) as i32
    }

    /// The first step, counted from 1, that may enter `cell` if nothing is eaten before it.
    pub fn opens_at(&self, cell: Cell) -> usize {
        // Two cells cannot swap places, even with a free tail.
        let shortest_loop = self.length + usize::from(self.field.tail == Tail::Solid || self.length == 2);
        let step = (self.entered[cell] + shortest_loop as i32 + 1 - self.trail.len() as i32).max(1) as usize;
        if self.owed > 0 && self.covers(cell) { step + self.owed } else { step }
    }

    /// The cells that the next step can enter alive.
    pub fn steps(&self) -> impl Iterator<Item = Cell> + Clone {
        self.field.neighbours(self.head()).filter(|&cell| self.opens_at(cell) == 1)
    }

    pub fn advance(&mut self, cell: Cell) -> Undo {
        let undo = Undo { entered: self.entered[cell], food: self.food, length: self.length, owed: self.owed };
        self.entered[cell] = self.trail.len() as i32;
        self.trail.push(cell);
        let eats = self.food.take_if(|food| *food == cell).is_some();
        self.length += usize::from(eats || self.owed > 0);
        self.owed = self.owed.saturating_sub(usize::from(!eats));
        undo
    }

    pub fn retreat(&mut self, undo: Undo) {
        if let Some(cell) = self.trail.pop() {
            self.entered[cell] = undo.entered;
            (self.food, self.length, self.owed) = (undo.food, undo.length, undo.owed);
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
