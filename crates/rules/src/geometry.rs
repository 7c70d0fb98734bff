//! Cells and directions on a square board.

use super::named_enum;

/// A cell, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub struct Point {
    pub row: u8,
    pub column: u8,
}

impl Point {
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    pub const fn centre(size: u8) -> Self {
        Self::new(size / 2, size / 2)
    }

    /// The cell at these coordinates, if it is on the board.
    #[inline]
    pub fn within(row: i64, column: i64, size: u8) -> Option<Self> {
        let side = 0..i64::from(size);
        (side.contains(&row) && side.contains(&column)).then(|| Self::new(row as u8, column as u8))
    }

    pub const fn is_on(self, size: u8) -> bool {
        self.row < size && self.column < size
    }

    /// Every cell, row after row.
    pub fn all(size: u8) -> impl Iterator<Item = Self> + Clone {
        (0..size).flat_map(move |row| (0..size).map(move |column| Self::new(row, column)))
    }

    #[inline]
    pub const fn index(self, size: u8) -> usize {
        self.row as usize * size as usize + self.column as usize
    }

    #[inline]
    pub const fn from_index(index: usize, size: u8) -> Self {
        Self::new((index / size as usize) as u8, (index % size as usize) as u8)
    }

    #[inline]
    pub fn offset(self, (down, across): (i8, i8), size: u8) -> Option<Self> {
        let row = i64::from(self.row) + i64::from(down);
        Self::within(row, i64::from(self.column) + i64::from(across), size)
    }

    /// How many steps lead to `other`, if diagonal ones count as one.
    pub fn distance(self, other: Self) -> u8 {
        self.row.abs_diff(other.row).max(self.column.abs_diff(other.column))
    }

    /// The neighbour in `direction`, where opposite edges are joined.
    #[inline]
    pub fn wrapping_step(self, direction: Direction, size: u8) -> Self {
        let (down, across) = direction.delta();
        let wrap = |at: u8, by: i8| (i16::from(at) + i16::from(by)).rem_euclid(size.into()) as u8;
        Self::new(wrap(self.row, down), wrap(self.column, across))
    }
}

named_enum!(Direction { Up = "up", Down = "down", Left = "left", Right = "right" });

impl Direction {
    /// Rows down and columns across.
    pub const fn delta(self) -> (i8, i8) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }

    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// Reads a direction's name, or its WASD letter.
    pub fn parse(word: &str) -> Option<Self> {
        match word {
            "up" | "w" => Some(Self::Up),
            "down" | "s" => Some(Self::Down),
            "left" | "a" => Some(Self::Left),
            "right" | "d" => Some(Self::Right),
            _ => None,
        }
    }
}
