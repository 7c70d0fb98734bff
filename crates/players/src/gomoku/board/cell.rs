//! Points as array indices, and sets of them.

use std::ops::{BitAnd, BitOr, Sub};

use rules::{Point, gomoku::SIZES};

pub const MAX_SIZE: usize = *SIZES.end() as usize;
/// The distance between rows. A power of two, so that two rows fill one word of a [`CellSet`].
const STRIDE: usize = 32;
/// The length of an array that any cell can index with no check of bounds.
pub const CELLS: usize = STRIDE * STRIDE;
/// Right, down, down and right, up and right.
const STEPS: [i32; 4] = [1, STRIDE as i32, STRIDE as i32 + 1, 1 - STRIDE as i32];
const WORDS: usize = MAX_SIZE / 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    pub const fn from_index(index: usize) -> Self {
        Self((index % CELLS) as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize % CELLS
    }

    pub const fn row(self) -> usize {
        self.index() / STRIDE
    }

    pub const fn column(self) -> usize {
        self.index() % STRIDE
    }

    pub const fn point(self) -> Point {
        Point::new(self.row() as u8, self.column() as u8)
    }

    /// The cell `steps` along `direction`, which the caller knows to be on the board.
    pub const fn along(self, direction: usize, steps: i32) -> Self {
        Self((self.0 as i32 + STEPS[direction] * steps) as u16)
    }

    pub fn is_in_line_with(self, other: Self, reach: usize) -> bool {
        let (down, across) = (self.row().abs_diff(other.row()), self.column().abs_diff(other.column()));
        down.max(across) <= reach && (down == 0 || across == 0 || down == across)
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self::from_index(usize::from(point.row) * STRIDE + usize::from(point.column))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    pub fn toggle(&mut self, cell: Cell) {
        self.0[cell.index() / 64] ^= 1 << (cell.index() % 64);
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    #[inline(always)]
    pub fn set(&mut self, cell: Cell, is_member: bool) {
        let (word, at) = (&mut self.0[cell.index() / 64], cell.index() % 64);
        *word = *word & !(1 << at) | u64::from(is_member) << at;
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0.get(cell.index() / 64).is_some_and(|word| word >> (cell.index() % 64) & 1 == 1)
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn first(&self) -> Option<Cell> {
        let at = self.0.iter().position(|&word| word != 0)?;
        Some(Cell::from_index(at * 64 + self.0[at].trailing_zeros() as usize))
    }

    /// The members, two rows at a time. For a large set this is quicker than one loop over all.
    #[inline(always)]
    pub fn runs(&self) -> impl Iterator<Item = impl ExactSizeIterator<Item = Cell>> {
        self.0.iter().enumerate().filter(|&(_, &word)| word != 0).map(|(at, &(mut word))| {
            (0..word.count_ones()).map(move |_| {
                let cell = Cell::from_index(at * 64 + word.trailing_zeros() as usize);
                word &= word - 1;
                cell
            })
        })
    }

    /// The cells within two steps of a member, or three steps along a line. Some are off the board.
    pub fn surroundings(&self) -> Self {
        const MARGIN: usize = 3;
        let mut rows = [0_u32; MAX_SIZE + 2 * MARGIN];
        for (at, word) in self.0.iter().enumerate() {
            rows[MARGIN + 2 * at] = *word as u32;
            rows[MARGIN + 2 * at + 1] = (word >> STRIDE) as u32;
        }
        let near: [u32; MAX_SIZE] = std::array::from_fn(|row| {
            let close = rows[row + 1] | rows[row + 2] | rows[row + 3] | rows[row + 4] | rows[row + 5];
            let far = rows[row] | rows[row + 3] | rows[row + 6];
            close | close << 1 | close >> 1 | close << 2 | close >> 2 | far | far << 3 | far >> 3
        });
        Self(std::array::from_fn(|at| u64::from(near[2 * at]) | u64::from(near[2 * at + 1]) << STRIDE))
    }

    fn combine(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|at| operation(self.0[at], other.0[at])))
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |left, right| left & right)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |left, right| left | right)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |left, right| left & !right)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Members;

    #[inline]
    fn into_iter(self) -> Members {
        let filled = self.0.iter().enumerate().fold(0, |filled, (at, &word)| filled | u32::from(word != 0) << at);
        Members { words: self.0, filled }
    }
}

#[derive(Clone)]
pub struct Members {
    words: [u64; WORDS],
    /// One bit for each word that still has members, so that empty words cost no branch.
    filled: u32,
}

impl Iterator for Members {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let at = self.filled.trailing_zeros() as usize;
        let word = self.words.get_mut(at)?;
        let cell = Cell::from_index(at * 64 + word.trailing_zeros() as usize);
        *word &= *word - 1;
        self.filled ^= u32::from(*word == 0) << at;
        Some(cell)
    }
}
