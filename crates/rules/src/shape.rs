//! The rows and columns of a board that need not be square.

use std::{fmt, ops::RangeInclusive};

use super::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub rows: u8,
    pub columns: u8,
}

impl Shape {
    pub const fn new(rows: u8, columns: u8) -> Self {
        Self { rows, columns }
    }

    pub const fn square(side: u8) -> Self {
        Self::new(side, side)
    }

    /// Reads `4`, or rows by columns as in `3x4`, from normalised text.
    pub fn parse(text: &str) -> Option<Self> {
        let (rows, columns) = text.split_once(['x', '×', '*']).unwrap_or((text, text));
        Some(Self::new(rows.trim().parse().ok()?, columns.trim().parse().ok()?))
    }

    /// Every shape with such sides: the squares, and then ever longer rectangles.
    pub fn all(sides: RangeInclusive<u8>) -> Vec<Self> {
        let with_rows = |rows| sides.clone().map(move |columns| Self::new(rows, columns));
        let mut all: Vec<Self> = sides.clone().flat_map(with_rows).collect();
        all.sort_by_key(|shape| shape.rows.abs_diff(shape.columns));
        all
    }

    pub const fn cells(self) -> usize {
        self.rows as usize * self.columns as usize
    }

    /// Every cell, row after row.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| Point::new(row, column)))
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}x{}", self.rows, self.columns)
    }
}
