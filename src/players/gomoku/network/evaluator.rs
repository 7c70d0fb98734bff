//! Runs the network along a search, updating its sums only when a value is asked for.

use std::array;

use multiversion::multiversion;

use super::{
    Network, ONE, RATING_PER_LOGIT, Vector,
    weights::{HIDDEN, POOLING, WIDTH, offset_class, role},
};
use crate::{
    players::gomoku::board::{Board, CELLS, Cell, CellSet},
    rules::stones::Stone,
};

/// Extra bits of precision in the query, and its largest magnitude, which keeps products in range.
const QUERY_SCALE: i32 = 8;
const QUERY_LIMIT: f32 = 16_000.0;

/// A move and its rating in one number, so that the greatest is the best move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rated(i32);

impl Rated {
    pub const fn new(cell: Cell, rating: i32) -> Self {
        Self(rating * CELLS as i32 + cell.index() as i32)
    }

    pub const fn cell(self) -> Cell {
        Cell::from_index(self.0 as usize)
    }

    pub const fn rating(self) -> i32 {
        self.0 >> CELLS.ilog2()
    }

    /// `max`, in a form that vectorises.
    pub fn greater(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    pub const fn raised(self, gain: i32) -> Self {
        Self(self.0 + gain * CELLS as i32)
    }
}

/// The sum over all points in the position with this key, from one side's view.
#[derive(Clone, Copy)]
struct Sum {
    key: u64,
    numbers: [i32; WIDTH],
}

pub struct Evaluator<'a> {
    network: &'a Network,
    first_ply: usize,
    /// For each ply from the first, both sides' views. An entry with another key is out of date.
    sums: Vec<[Sum; 2]>,
    /// The hidden layer of the position evaluated last, and its key.
    hidden: ([f32; HIDDEN], Option<u64>),
}

impl<'a> Evaluator<'a> {
    /// An evaluator for `board` and the positions played on from it.
    pub fn new(network: &'a Network, board: &Board) -> Self {
        let sum = |mover| {
            let shares = board.empty().into_iter().map(|cell| network.share(board.spot(cell), mover));
            Sum { key: board.key(), numbers: shares.fold([0; WIDTH], |sum, share| widened_sum(&sum, &share)) }
        };
        Self {
            network,
            first_ply: board.ply(),
            sums: vec![[sum(Stone::X), sum(Stone::O)]],
            hidden: ([0.0; HIDDEN], None),
        }
    }

    /// The log-odds of a win for the mover.
    pub fn value(&mut self, board: &Board) -> f32 {
        value(self, board)
    }

    /// Appends `cells` to `rated`, each with the network's opinion of it as the next move.
    pub fn rate(&mut self, board: &Board, cells: &CellSet, rated: &mut Vec<Rated>) {
        if self.hidden.1 != Some(board.key()) {
            self.value(board);
        }
        rate(self.network, &self.hidden.0, board, cells, rated);
    }

    #[inline(always)]
    fn catch_up(&mut self, board: &Board) -> &[i32; WIDTH] {
        let (mover, height) = (board.mover(), board.ply() - self.first_ply);
        if self.sums.len() <= height {
            self.sums.resize(height + 1, self.sums[0]);
        }
        let is_current = |at: &usize| self.sums[*at][mover as usize].key == board.key_at(self.first_ply + at);
        for at in (1..=height).rev().find(is_current).unwrap_or(0)..height {
            let gain = gain_of_move(self.network, board, self.first_ply + at);
            let numbers = widened_sum(&self.sums[at][mover as usize].numbers, &gain);
            self.sums[at + 1][mover as usize] = Sum { key: board.key_at(self.first_ply + at + 1), numbers };
        }
        &self.sums[height][mover as usize].numbers
    }
}

#[inline(always)]
fn widened_sum(sum: &[i32; WIDTH], gain: &Vector) -> [i32; WIDTH] {
    array::from_fn(|at| sum[at] + i32::from(gain.0[at]))
}

/// What the move from `ply` added to the sum, in the view of the side that is now to move.
#[inline(always)]
fn gain_of_move(network: &Network, board: &Board, ply: usize) -> Vector {
    let mover = board.mover();
    let (Some(covered), changes) = board.effects(ply) else { return Vector::ZERO };
    let mut gain = Vector::ZERO.minus(&network.share(covered, mover));
    for change in changes {
        let direction = usize::from(change.direction) % 4;
        let before = network.raw(change.before, mover);
        let after = before.minus(&network.line_of(change.before, direction, mover)).plus(&network.line(
            change.patterns,
            direction,
            mover,
        ));
        if !change.before.with(direction, change.patterns).is_bare() {
            gain = gain.plus(&after.clipped());
        }
        if !change.before.is_bare() {
            gain = gain.minus(&before.clipped());
        }
    }
    gain
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512vbmi2+bmi1+bmi2", "x86_64+avx2+bmi1+bmi2"))]
fn value(evaluator: &mut Evaluator<'_>, board: &Board) -> f32 {
    let head = &evaluator.network.head;
    let sum = evaluator.catch_up(board);
    let hidden = head.hidden_layer(&array::from_fn(|at| sum[at] as f32 * (POOLING / ONE)), role(board));
    evaluator.hidden = (hidden, Some(board.key()));
    head.value_of(&hidden)
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512vbmi2+bmi1+bmi2", "x86_64+avx2+bmi1+bmi2"))]
fn rate(network: &Network, hidden: &[f32; HIDDEN], board: &Board, cells: &CellSet, rated: &mut Vec<Rated>) {
    let query = network.head.query_of(hidden);
    let query = Vector(array::from_fn(|at| to_fixed(query[at] * (RATING_PER_LOGIT * QUERY_SCALE as f32))));
    let (mover, last, earlier) = (board.mover(), board.recent(0), board.recent(1));
    for cell in *cells {
        let own = network.raw(board.spot(cell), mover).clipped().dot(&query) / (ONE as i32 * QUERY_SCALE);
        let nearness = network.offsets[0][offset_class(cell, last)] + network.offsets[1][offset_class(cell, earlier)];
        rated.push(Rated::new(cell, own + nearness));
    }
}

/// Rounds by adding a number so large that the fraction falls off. Unlike `as`, this vectorises.
#[inline(always)]
fn to_fixed(number: f32) -> i16 {
    const SHIFTER: f32 = (3 << 22) as f32;
    (number.clamp(-QUERY_LIMIT, QUERY_LIMIT) + SHIFTER).to_bits() as i16
}
