//! Runs the network along a search, updating its sums only when a value is asked for.

use super::{
    Network, ONE, RATING_PER_LOGIT, Rated, View,
    lanes::{Kernel, Lanes, Portable, Vector},
    weights::{HIDDEN, POOLING, WIDTH, role},
};
use crate::{
    players::gomoku::board::{Board, CellSet},
    rules::stones::Stone,
};

/// Extra bits of precision in the query, and its largest magnitude, which keeps products in range.
const QUERY_SCALE: i32 = 8;
const QUERY_LIMIT: f32 = 16_000.0;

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
        let sums = [Stone::X, Stone::O].map(|mover| {
            let (view, mut numbers) = (View::new(network, Portable, mover), [0; WIDTH]);
            board.empty().into_iter().for_each(|cell| add(&mut numbers, view.share(board.spot(cell))));
            Sum { key: board.key(), numbers }
        });
        Self { network, first_ply: board.ply(), sums: vec![sums], hidden: ([0.0; HIDDEN], None) }
    }

    /// The log-odds of a win for the mover.
    pub fn value(&mut self, board: &Board) -> f32 {
        self.network.processor.run(Valuing { evaluator: self, board })
    }

    /// Appends `cells` to `rated`, each with the network's opinion of it as the next move.
    pub fn rate(&mut self, board: &Board, cells: &CellSet, rated: &mut Vec<Rated>) {
        if self.hidden.1 != Some(board.key()) {
            self.value(board);
        }
        self.network.processor.run(Rating { evaluator: self, board, cells, rated });
    }

    #[inline(always)]
    fn catch_up(&mut self, lanes: impl Lanes, board: &Board) -> [i32; WIDTH] {
        let (side, height) = (board.mover() as usize, board.ply() - self.first_ply);
        if self.sums.len() <= height {
            self.sums.resize(height + 1, self.sums[0]);
        }
        let is_current = |at: &usize| self.sums[*at][side].key == board.key_at(self.first_ply + at);
        let known = (1..height + 1).rev().find(is_current).unwrap_or(0);
        let (view, mut numbers) = (View::new(self.network, lanes, board.mover()), self.sums[known][side].numbers);
        for at in known..height {
            add(&mut numbers, gain_of_move(view, board, self.first_ply + at));
            self.sums[at + 1][side] = Sum { key: board.key_at(self.first_ply + at + 1), numbers };
        }
        numbers
    }
}

#[inline(always)]
fn add(sum: &mut [i32; WIDTH], gain: Vector) {
    for (sum, &gain) in sum.iter_mut().zip(&gain.0) {
        *sum += i32::from(gain);
    }
}

/// What the move from `ply` added to the sum.
#[inline(always)]
fn gain_of_move(view: View<impl Lanes>, board: &Board, ply: usize) -> Vector {
    let (lanes, nothing) = (view.lanes, Vector([0; WIDTH]));
    let (Some(covered), changes) = board.effects(ply) else { return nothing };
    let mut gain = lanes.minus(nothing, view.share(covered));
    for change in changes {
        let direction = usize::from(change.direction) % 4;
        let line =
            view.line(change.patterns[view.mover as usize], change.patterns[view.mover.other() as usize], direction);
        let before = view.raw(&change.before);
        let after = lanes.plus(lanes.minus(before, view.line_of(&change.before, direction)), line);
        if !change.is_bare[1] {
            gain = lanes.plus(gain, lanes.clipped(after));
        }
        if !change.is_bare[0] {
            gain = lanes.minus(gain, lanes.clipped(before));
        }
    }
    gain
}

struct Valuing<'a, 'network> {
    evaluator: &'a mut Evaluator<'network>,
    board: &'a Board,
}

impl Kernel for Valuing<'_, '_> {
    type Output = f32;

    #[inline(always)]
    fn run(self, lanes: impl Lanes) -> f32 {
        let (head, mut pooled) = (&self.evaluator.network.head, [0.0; WIDTH]);
        for (pooled, &sum) in pooled.iter_mut().zip(&self.evaluator.catch_up(lanes, self.board)) {
            *pooled = sum as f32 * (POOLING / ONE);
        }
        let hidden = head.hidden_layer(&pooled, role(self.board));
        self.evaluator.hidden = (hidden, Some(self.board.key()));
        head.value_of(&hidden)
    }
}

struct Rating<'a> {
    evaluator: &'a Evaluator<'a>,
    board: &'a Board,
    cells: &'a CellSet,
    rated: &'a mut Vec<Rated>,
}

impl Kernel for Rating<'_> {
    type Output = ();

    #[inline(always)]
    fn run(self, lanes: impl Lanes) {
        let (network, board, mut query) = (self.evaluator.network, self.board, Vector([0; WIDTH]));
        for (fixed, number) in query.0.iter_mut().zip(&network.head.query_of(&self.evaluator.hidden.0)) {
            *fixed = to_fixed(number * (RATING_PER_LOGIT * QUERY_SCALE as f32));
        }
        let (view, last, earlier) = (View::new(network, lanes, board.mover()), board.recent(0), board.recent(1));
        let start = self.rated.len();
        self.rated.resize(start + self.cells.len(), Rated::default());
        for (rated, cell) in self.rated[start..].iter_mut().zip(*self.cells) {
            let own = lanes.dot(lanes.clipped(view.raw(board.spot(cell))), query) >> (ONE as i32 * QUERY_SCALE).ilog2();
            *rated = Rated::new(cell, own + network.nearness(cell, last, 0) + network.nearness(cell, earlier, 1));
        }
    }
}

/// Rounds by adding a number so large that the fraction falls off. Unlike `as`, this vectorises.
#[inline(always)]
fn to_fixed(number: f32) -> i16 {
    const SHIFTER: f32 = (3 << 22) as f32;
    (number.clamp(-QUERY_LIMIT, QUERY_LIMIT) + SHIFTER).to_bits() as i16
}
