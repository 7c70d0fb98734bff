//! What a stone does to the empty points in line with it, and the way back.

use multiversion::multiversion;

use super::{
    CELLS, Cell, Power, Spot,
    lines::{Lines, REACH},
    patterns::{Patterns, Tables},
    powers::{NO_POWERS, Powers},
};

/// The most points that a move changes, its own included.
const MOST_CHANGES: usize = 8 * REACH + 1;

/// One line of a point, as it was.
#[derive(Clone, Copy, Default)]
struct Change {
    before: Patterns,
    cell: Cell,
    direction: u8,
}

#[derive(Clone)]
pub struct Effects {
    lines: [Change; MOST_CHANGES],
    powers: [(Cell, [Power; 2]); MOST_CHANGES],
    line_count: usize,
    power_count: usize,
}

/// Fills a list without a branch on whether an item is kept, which the processor could not foresee.
struct Sieve<'a, T> {
    items: &'a mut [T; MOST_CHANGES],
    count: usize,
}

impl<'a, T> Sieve<'a, T> {
    fn new(items: &'a mut [T; MOST_CHANGES]) -> Self {
        Self { items, count: 0 }
    }

    #[inline(always)]
    fn offer(&mut self, item: T, is_kept: bool) {
        self.items[self.count] = item;
        self.count += usize::from(is_kept);
    }
}

impl Default for Effects {
    fn default() -> Self {
        let powers = [(Cell::default(), NO_POWERS); MOST_CHANGES];
        Self { lines: [Change::default(); MOST_CHANGES], powers, line_count: 0, power_count: 0 }
    }
}

impl Effects {
    #[inline(always)]
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.lines[..self.line_count].iter().map(|change| change.cell)
    }

    pub fn take_back(&self, spots: &mut [Spot; CELLS], powers: &mut Powers) {
        for change in &self.lines[..self.line_count] {
            spots[change.cell.index()].0[usize::from(change.direction) % 4] = change.before;
        }
        for &(cell, old) in &self.powers[..self.power_count] {
            powers.replace(cell, old);
        }
    }
}

/// Brings the points within `reach` of a stone that `lines` already has up to date, and notes it in `effects`.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
pub fn spread(
    played: Cell,
    reach: usize,
    tables: &Tables,
    lines: &Lines,
    spots: &mut [Spot; CELLS],
    powers: &mut Powers,
    effects: &mut Effects,
) {
    let mut room = [Cell::default(); MOST_CHANGES];
    let (mut changes, mut reshaped) = (Sieve::new(&mut effects.lines), Sieve::new(&mut room));
    // Written out, so that each direction has code of its own.
    macro_rules! refresh {
        ($($direction:literal),+) => {$(
            for (steps, window) in lines.empty_neighbours(played, $direction, reach) {
                let (cell, after) = (played.along($direction, steps), tables.patterns(window));
                let before = std::mem::replace(&mut spots[cell.index()].0[$direction], after);
                changes.offer(Change { before, cell, direction: $direction }, before != after);
                reshaped.offer(cell, !before.has_shapes_of(after));
            }
        )+};
    }
    refresh!(0, 1, 2, 3);
    let mut empowered = Sieve::new(&mut effects.powers);
    empowered.offer((played, NO_POWERS), powers.at(played) != NO_POWERS);
    for &cell in &reshaped.items[..reshaped.count] {
        let new = tables.powers(spots[cell.index()]);
        empowered.offer((cell, new), powers.at(cell) != new);
    }
    (effects.line_count, effects.power_count) = (changes.count, empowered.count);
    for (cell, new) in &mut effects.powers[..effects.power_count] {
        *new = powers.replace(*cell, *new);
    }
}
