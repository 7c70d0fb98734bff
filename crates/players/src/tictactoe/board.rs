//! The board as sets of cells, and what its open lines offer each side.

use std::{cmp::Reverse, iter};

use rules::{
    Chance, Point,
    stones::{AXES, Grid, Stone},
};

/// A set of cells: one bit for each, row after row.
pub type Cells = u128;

const MOST_CELLS: usize = 100;
const LONGEST_LINE: u32 = 10;
/// The [`Prospects::potential`] of a complete line.
pub const WHOLE_LINE: u32 = 1 << LONGEST_LINE;
/// What an open line is worth, by the stones on it.
const WORTH: [i32; LONGEST_LINE as usize + 1] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683, 59049];

/// Each cell of the set, as a set of one.
pub fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

pub fn several(cells: Cells) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

fn index(cell: Cells) -> usize {
    cell.trailing_zeros() as usize
}

/// The stones of the side to move, and of the side that waits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stones {
    pub mover: Cells,
    pub waiter: Cells,
}

impl Stones {
    pub fn after(self, cell: Cells) -> Self {
        Self { mover: self.waiter, waiter: self.mover | cell }
    }

    pub fn hash(self, salt: u64) -> u64 {
        let words = [self.mover, self.mover >> 64, self.waiter, self.waiter >> 64];
        words.into_iter().fold(Chance::scramble(salt), |hash, word| Chance::scramble(hash ^ word as u64))
    }

    fn passed(self) -> Self {
        self.after(0)
    }
}

/// What one side can make of the lines that its opponent has not touched.
#[derive(Clone, Copy, Debug, Default)]
pub struct Prospects {
    /// Cells that complete a line.
    pub wins: Cells,
    /// Cells that leave a line one stone short, and so force a reply.
    pub forcing: Cells,
    /// Cells that leave a line two stones short.
    pub building: Cells,
    /// Cells that leave two lines one stone short, though perhaps of the same stone.
    doubly_forcing: Cells,
    /// The Erdős–Selfridge sum: each line counts half as much for each stone that it lacks.
    pub potential: u32,
    pub worth: i32,
}

/// A position's threats, for the side to move and the side that waits.
#[derive(Clone, Copy, Debug)]
pub struct Survey {
    pub mover: Prospects,
    pub waiter: Prospects,
}

/// The lines that win on one size of board.
pub struct Board {
    size: u8,
    connect: u32,
    lines: Vec<Cells>,
}

impl Board {
    pub fn new(size: u8, connect: u8) -> Self {
        let line = |start: Point, (down, across)| {
            let cell = |steps| Some(1 << start.offset((down * steps, across * steps), size)?.index(size));
            (0..connect as i8).map(cell).sum::<Option<Cells>>()
        };
        let lines = Point::all(size).flat_map(|start| AXES.into_iter().filter_map(move |axis| line(start, axis)));
        Self { size, connect: connect.into(), lines: lines.collect() }
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    pub fn cell(&self, point: Point) -> Cells {
        1 << point.index(self.size)
    }

    pub fn point(&self, cell: Cells) -> Point {
        Point::from_index(index(cell), self.size)
    }

    pub fn stones(&self, grid: &Grid, mover: Stone) -> Stones {
        let of = |side| grid.stones().filter(|&(_, stone)| stone == side).map(|(point, _)| self.cell(point)).sum();
        Stones { mover: of(mover), waiter: of(mover.other()) }
    }

    pub fn empty(&self, stones: Stones) -> Cells {
        ((1 << (self.size * self.size)) - 1) & !(stones.mover | stones.waiter)
    }

    /// What each of the mover's open lines lacks.
    fn gaps(&self, stones: Stones) -> impl Iterator<Item = Cells> {
        self.lines.iter().filter(move |&line| line & stones.waiter == 0).map(move |line| line & !stones.mover)
    }

    fn prospects(&self, stones: Stones) -> Prospects {
        let mut found = Prospects::default();
        for gap in self.gaps(stones) {
            let lacking = gap.count_ones();
            found.potential += WHOLE_LINE >> lacking;
            found.worth += WORTH[(self.connect - lacking) as usize];
            match lacking {
                1 => found.wins |= gap,
                2 => {
                    found.doubly_forcing |= found.forcing & gap;
                    found.forcing |= gap;
                }
                3 => found.building |= gap,
                _ => {}
            }
        }
        found
    }

    pub fn survey(&self, stones: Stones) -> Survey {
        Survey { mover: self.prospects(stones), waiter: self.prospects(stones.passed()) }
    }

    /// For each move that would give the mover two ways to win, the cells that prevent it.
    fn fork_defences(&self, stones: Stones, mover: &Prospects) -> impl Iterator<Item = Cells> {
        each(mover.doubly_forcing).filter_map(move |cell| {
            let through = self.gaps(stones).filter(|gap| gap & cell != 0).map(|gap| gap ^ cell);
            match through.filter(|&rest| !several(rest)).fold(0, |wins, rest| wins | rest) {
                wins if !several(wins) => None,
                wins if wins.count_ones() == 2 => Some(cell | wins),
                _ => Some(cell),
            }
        })
    }

    /// Whether the mover, with no line to block, can make two ways to win at once.
    pub fn can_fork(&self, stones: Stones, survey: &Survey) -> bool {
        survey.waiter.wins == 0 && self.fork_defences(stones, &survey.mover).next().is_some()
    }

    /// The only moves that meet the waiter's threat of a line or a fork, if there is such a threat.
    pub fn answers(&self, stones: Stones, survey: &Survey) -> Option<Cells> {
        if survey.waiter.wins != 0 {
            return Some(survey.waiter.wins);
        }
        let defences = self.fork_defences(stones.passed(), &survey.waiter).reduce(|all, one| all & one)?;
        Some(defences | survey.mover.forcing)
    }

    /// The `moves` worth trying, most promising first. A cell is left out when another one lies on
    /// all of its open lines, for that other one is at least as good in every variation.
    pub fn ordered(&self, stones: Stones, mut moves: Cells) -> Vec<Cells> {
        if !several(moves) {
            return each(moves).collect();
        }
        let mut worth = [0; MOST_CELLS];
        let mut on_all_lines = [Cells::MAX; MOST_CELLS];
        for gap in self.gaps(stones).chain(self.gaps(stones.passed())).filter(|gap| gap & moves != 0) {
            let line_worth = WORTH[(self.connect - gap.count_ones()) as usize];
            for cell in each(gap & moves) {
                worth[index(cell)] += line_worth;
                on_all_lines[index(cell)] &= gap;
            }
        }
        for cell in each(moves) {
            if on_all_lines[index(cell)] & moves != cell {
                moves ^= cell;
            }
        }
        let mut ordered = Vec::with_capacity(moves.count_ones() as usize);
        ordered.extend(each(moves));
        ordered.sort_by_key(|&cell| Reverse(worth[index(cell)]));
        ordered
    }
}
