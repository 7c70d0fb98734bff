//! A grid of stones, and the lines on it.

use super::Stone;
use crate::Point;

/// Rows down and columns across for one step along a line.
pub type Axis = (i8, i8);
pub const AXES: [Axis; 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// An unbroken line of like stones through a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// Stones behind the point, and ahead of it.
    pub behind: i8,
    pub ahead: i8,
}

impl Run {
    pub const fn length(self) -> u8 {
        (self.behind + 1 + self.ahead) as u8
    }
}

/// What the rules ask of a run, to tell whether it wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub length: u8,
    /// Whether the opponent's stones touch both ends. The edge of the board does not count.
    pub is_enclosed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    size: u8,
    cells: Vec<Option<Stone>>,
}

impl Grid {
    pub fn new(size: u8) -> Self {
        Self { size, cells: vec![None; usize::from(size).pow(2)] }
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn get(&self, point: Point) -> Option<Stone> {
        self.cells[point.index(self.size)]
    }

    pub fn set(&mut self, point: Point, stone: Option<Stone>) {
        self.cells[point.index(self.size)] = stone;
    }

    pub fn stones(&self) -> impl Iterator<Item = (Point, Stone)> + Clone {
        Point::all(self.size).filter_map(|point| Some((point, self.get(point)?)))
    }

    pub fn empty_points(&self) -> impl Iterator<Item = Point> + Clone {
        Point::all(self.size).filter(|&point| self.get(point).is_none())
    }

    pub fn count(&self, stone: Stone) -> usize {
        self.cells.iter().filter(|&&cell| cell == Some(stone)).count()
    }

    /// The point `steps` along `axis`, if it is on the board.
    pub fn along(&self, point: Point, (down, across): Axis, steps: i8) -> Option<Point> {
        point.offset((down * steps, across * steps), self.size)
    }

    /// The run that `stone` has, or would have, through `point`.
    pub fn run(&self, point: Point, stone: Stone, axis: Axis) -> Run {
        let holds = |steps| self.along(point, axis, steps).is_some_and(|next| self.get(next) == Some(stone));
        let reach = |sign: i8| (1..).take_while(|steps| holds(sign * steps)).count() as i8;
        Run { behind: reach(-1), ahead: reach(1) }
    }

    /// That run as the rules judge it.
    pub fn row(&self, point: Point, stone: Stone, axis: Axis) -> Row {
        let run = self.run(point, stone, axis);
        let is_enemy = |steps| self.along(point, axis, steps).is_some_and(|end| self.get(end).is_some());
        Row { length: run.length(), is_enclosed: is_enemy(-run.behind - 1) && is_enemy(run.ahead + 1) }
    }

    /// The points of the first run through `point` that `wins`.
    pub fn winning_line(&self, point: Point, stone: Stone, wins: impl Fn(Row) -> bool) -> Option<Vec<Point>> {
        let axis = AXES.into_iter().find(|&axis| wins(self.row(point, stone, axis)))?;
        let run = self.run(point, stone, axis);
        Some((-run.behind..=run.ahead).filter_map(|steps| self.along(point, axis, steps)).collect())
    }

    pub fn rows(&self) -> Vec<String> {
        let symbol = |cell: &Option<Stone>| match cell {
            Some(Stone::X) => 'x',
            Some(Stone::O) => 'o',
            None => '.',
        };
        self.cells.chunks(self.size.into()).map(|row| row.iter().map(symbol).collect()).collect()
    }
}
