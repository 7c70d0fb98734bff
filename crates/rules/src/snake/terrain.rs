//! Where a snake runs: the open square of the classic game, or a map.

use std::{sync::Arc, time::Duration};

use super::{
    Ground, Map,
    settings::{SPEEDS, Tail, USUAL_SPEED, Walls, step_time},
};
use crate::{Direction, Named, OptionName, OptionReader, Point, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub size: u8,
    pub speed: u8,
    pub walls: Walls,
    pub tail: Tail,
}

impl Options {
    pub fn read(reader: &mut OptionReader) -> Self {
        Self {
            size: reader.number(OptionName::Size, 6..=60, 18),
            speed: reader.number(OptionName::Speed, SPEEDS, USUAL_SPEED),
            walls: reader.word(OptionName::Walls, Walls::ALL, Walls::Solid),
            tail: reader.word(OptionName::Tail, Tail::ALL, Tail::Free),
        }
    }

    pub fn step_time(self) -> Duration {
        step_time(self.speed)
    }

    /// The next cell in `direction`, or `None` where there is a wall.
    #[inline]
    pub fn neighbour(self, point: Point, direction: Direction) -> Option<Point> {
        match self.walls {
            Walls::Solid => point.offset(direction.delta(), self.size),
            Walls::Wrap => Some(point.wrapping_step(direction, self.size)),
        }
    }

    /// The steps between two cells of an empty field.
    #[inline]
    pub fn distance(self, from: Point, to: Point) -> u8 {
        let shortest = |gap: u8| if self.walls == Walls::Wrap { gap.min(self.size - gap) } else { gap };
        shortest(from.row.abs_diff(to.row)) + shortest(from.column.abs_diff(to.column))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    options: Options,
    map: Option<Arc<Map>>,
}

impl From<Options> for Terrain {
    fn from(options: Options) -> Self {
        Self { options, map: None }
    }
}

impl Terrain {
    pub(super) fn read(reader: &mut OptionReader) -> Self {
        let Some(map) = reader.map() else { return Options::read(reader).into() };
        let options = Options {
            size: map.shape.rows.max(map.shape.columns),
            speed: reader.number(OptionName::Speed, SPEEDS, map.speed),
            walls: map.walls,
            tail: reader.word(OptionName::Tail, Tail::ALL, Tail::Free),
        };
        Self { options, map: Some(Arc::new(map)) }
    }

    /// The size is that of a square which holds the field.
    pub fn options(&self) -> Options {
        self.options
    }

    pub fn map(&self) -> Option<&Map> {
        self.map.as_deref()
    }

    pub fn shape(&self) -> Shape {
        self.map().map_or(Shape::square(self.options.size), |map| map.shape)
    }

    #[inline]
    pub fn ground(&self, point: Point) -> Ground {
        self.map().map_or(Ground::Fertile, |map| map.ground(point))
    }

    /// The next cell in `direction`, or `None` where there is a wall.
    #[inline]
    pub fn neighbour(&self, point: Point, direction: Direction) -> Option<Point> {
        match self.map() {
            Some(map) => map.neighbour(point, direction),
            None => self.options.neighbour(point, direction),
        }
    }
}
