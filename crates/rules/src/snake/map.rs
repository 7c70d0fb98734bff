//! A field with walls, a start and a goal.

use std::fmt;

use super::{
    Walls,
    drawing::{BadMap, Drawing, Flaw},
};
use crate::{Direction, Named, Point, Shape};

/// With fewer cells for food there is no game to speak of.
const LEAST_FERTILE: usize = 8;
/// Unless it is stated, the goal is a point for so many cells where food can fall.
const CELLS_TO_A_POINT: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Wall,
    /// Out of reach, or a dead end, where a meal would be the last.
    Barren,
    Fertile,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub shape: Shape,
    pub walls: Walls,
    pub start: Point,
    pub goal: u16,
    pub speed: u8,
    /// Row after row.
    ground: Vec<Ground>,
}

impl Map {
    /// Reads the text of a map file.
    pub fn read(text: &str) -> Result<Self, BadMap> {
        Self::of_drawing(Drawing::read(text.replace("\r\n", "\n").split(['\n', '\r']))?)
    }

    /// Reads a map as it displays.
    pub fn parse(word: &str) -> Option<Self> {
        Drawing::read(word.split('/')).and_then(Self::of_drawing).ok()
    }

    fn of_drawing(Drawing { shape, is_wall, start, start_line, settings }: Drawing) -> Result<Self, BadMap> {
        let ground = is_wall.into_iter().map(|is_wall| if is_wall { Ground::Wall } else { Ground::Barren }).collect();
        let mut map = Self { shape, walls: settings.walls, start, goal: 0, speed: settings.speed, ground };
        map.sow();
        let fertile = map.ground.iter().filter(|&&ground| ground == Ground::Fertile).count();
        if fertile < LEAST_FERTILE {
            return Err(BadMap { line: start_line, flaw: Flaw::NoRoom { least: LEAST_FERTILE } });
        }
        Ok(Self { goal: settings.goal.unwrap_or((fertile / CELLS_TO_A_POINT) as u16), ..map })
    }

    /// Makes fertile all that the start leads to, and then takes back the dead ends from their tips.
    fn sow(&mut self) {
        let mut reached = vec![self.start];
        while let Some(point) = reached.pop() {
            if self.replace(point, Ground::Fertile) == Ground::Barren {
                reached.extend(self.neighbours(point));
            }
        }
        let mut suspects: Vec<Point> = self.shape.points().collect();
        while let Some(point) = suspects.pop() {
            let is_fertile = |&point: &Point| self.ground(point) == Ground::Fertile;
            if is_fertile(&point) && self.neighbours(point).filter(is_fertile).count() < 2 {
                self.replace(point, Ground::Barren);
                suspects.extend(self.neighbours(point));
            }
        }
    }

    fn replace(&mut self, point: Point, ground: Ground) -> Ground {
        std::mem::replace(&mut self.ground[point.index(self.shape.columns)], ground)
    }

    fn neighbours(&self, point: Point) -> impl Iterator<Item = Point> {
        Direction::ALL.iter().filter_map(move |&direction| self.neighbour(point, direction))
    }

    #[inline]
    pub fn ground(&self, point: Point) -> Ground {
        let is_inside = point.row < self.shape.rows && point.column < self.shape.columns;
        if is_inside { self.ground[point.index(self.shape.columns)] } else { Ground::Wall }
    }

    /// The next cell in `direction`, or `None` where there is a wall.
    #[inline]
    pub fn neighbour(&self, point: Point, direction: Direction) -> Option<Point> {
        let step = |at: u8, by: i8, side: u8| match self.walls {
            Walls::Solid => at.checked_add_signed(by),
            Walls::Wrap => (at + side).checked_add_signed(by).map(|at| at % side),
        };
        let (down, across) = direction.delta();
        let next = Point::new(step(point.row, down, self.shape.rows)?, step(point.column, across, self.shape.columns)?);
        (self.ground(next) != Ground::Wall).then_some(next)
    }
}

/// The lines of a clean file, joined by `/`. Records hold this, so it never changes.
impl fmt::Display for Map {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "goal {}/speed {}/walls {}", self.goal, self.speed, self.walls.name())?;
        self.shape.points().try_for_each(|point| {
            let symbol = match self.ground(point) {
                Ground::Wall => '#',
                _ if point == self.start => '@',
                _ => '.',
            };
            write!(out, "{}{symbol}", if point.column == 0 { "/" } else { "" })
        })
    }
}
