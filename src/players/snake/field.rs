//! The field's cells as numbers, with their neighbours looked up once.

use crate::rules::{
    Direction, Named, Point,
    snake::{Snake, Tail, Walls},
};

/// A cell's number, row after row.
pub type Cell = usize;

pub struct Field {
    pub size: u8,
    pub walls: Walls,
    pub tail: Tail,
    points: Vec<Point>,
    neighbours: Vec<[Option<u16>; 4]>,
}

impl Field {
    pub fn of(snake: &Snake) -> Self {
        let options = snake.options();
        let points: Vec<_> = Point::all(options.size).collect();
        let neighbour =
            |point, way: usize| Some(snake.neighbour(point, Direction::ALL[way])?.index(options.size) as u16);
        let neighbours = points.iter().map(|&point| std::array::from_fn(|way| neighbour(point, way))).collect();
        Self { size: options.size, walls: options.walls, tail: options.tail, points, neighbours }
    }

    pub fn suits(&self, snake: &Snake) -> bool {
        let options = snake.options();
        (self.size, self.walls, self.tail) == (options.size, options.walls, options.tail)
    }

    pub fn area(&self) -> usize {
        self.points.len()
    }

    pub fn point(&self, cell: Cell) -> Point {
        self.points[cell]
    }

    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.neighbours[cell].into_iter().flatten().map(Cell::from)
    }

    /// The steps between two cells of an empty field.
    pub fn distance(&self, from: Cell, to: Cell) -> usize {
        let (from, to) = (self.points[from], self.points[to]);
        let shorter = |gap: u8| if self.walls == Walls::Wrap { gap.min(self.size - gap) } else { gap };
        usize::from(shorter(from.row.abs_diff(to.row)) + shorter(from.column.abs_diff(to.column)))
    }
}
