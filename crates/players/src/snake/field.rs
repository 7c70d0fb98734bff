//! The field's cells as numbers, with their neighbours looked up once.

use rules::{
    Direction, Named, Point, Shape,
    snake::{Ground, Options, Snake, Tail, Terrain, Walls},
};

/// A cell's number, row after row.
pub type Cell = usize;

pub struct Field {
    pub size: u8,
    pub walls: Walls,
    pub tail: Tail,
    /// How many cells are not walls.
    pub floor: usize,
    terrain: Terrain,
    shape: Shape,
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
        let (Options { size, walls, tail, .. }, terrain) = (options, snake.terrain().clone());
        let floor = points.iter().filter(|&&point| terrain.ground(point) != Ground::Wall).count();
        Self { size, walls, tail, floor, shape: terrain.shape(), terrain, points, neighbours }
    }

    pub fn suits(&self, snake: &Snake) -> bool {
        self.terrain == *snake.terrain()
    }

    /// How many numbers the cells take up, walls included.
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
        let shorter = |gap: u8, side: u8| if self.walls == Walls::Wrap { gap.min(side - gap) } else { gap };
        let (down, across) = (from.row.abs_diff(to.row), from.column.abs_diff(to.column));
        usize::from(shorter(down, self.shape.rows) + shorter(across, self.shape.columns))
    }
}
