//! The order in which moves are tried, and how surprising each would be as the best.

use multiversion::multiversion;

use super::{Worker, history::History, memo::Memo};
use crate::gomoku::{
    board::{Cell, CellSet},
    network::{BIT, Rated},
};

/// The weight of the likeliest move when probabilities are summed, as a power of two.
const TOP_WEIGHT_BITS: i32 = 20;

/// One position's moves: a stretch of the worker's stack of moves, sorted as it is used.
pub struct Picker {
    start: usize,
    next: usize,
    first: Option<Cell>,
    /// Moves far from the stones, which only a proof has to try.
    reserve: CellSet,
    /// The rating that a move certain to be best would have.
    certainty: i32,
    /// The surprise of the likeliest move.
    pub doubt: i32,
}

impl Worker<'_> {
    pub(super) fn picker(&mut self, likely: CellSet, reserve: CellSet, first: Option<Cell>) -> Picker {
        let start = self.moves.len();
        self.evaluator.rate(&self.board, &likely, &mut self.moves);
        self.picker_from(start, reserve, first)
    }

    /// The same, for `likely` moves that follow from the position alone.
    pub(super) fn usual_picker(&mut self, likely: CellSet, reserve: CellSet, first: Option<Cell>) -> Picker {
        let (start, key) = (self.moves.len(), Memo::key(&self.board));
        // A position that has just been evaluated is new.
        if let Some(moves) = self.evaluator.is_elsewhere(&self.board).then(|| self.memo.get(key)).flatten() {
            self.moves.extend_from_slice(moves);
            self.evaluator.follow(&self.board);
        } else {
            self.evaluator.rate(&self.board, &likely, &mut self.moves);
            self.memo.put(key, &self.moves[start..]);
        }
        self.picker_from(start, reserve, first)
    }

    fn picker_from(&mut self, start: usize, reserve: CellSet, first: Option<Cell>) -> Picker {
        self.history.raise(&self.board, &mut self.moves[start..]);
        let (top, doubt) = top_and_doubt(&self.moves[start..]);
        Picker { start, next: start, first, reserve, certainty: top + doubt, doubt }
    }

    /// The next move and its surprise, in units of [`BIT`]. The reserve comes only if `is_desperate`.
    pub(super) fn pick(&mut self, picker: &mut Picker, is_desperate: bool) -> Option<(Cell, i32)> {
        if picker.next == self.moves.len() && is_desperate {
            self.evaluator.rate(&self.board, &std::mem::take(&mut picker.reserve), &mut self.moves);
        }
        let left = &mut self.moves[picker.next..];
        let first = picker.first.take().and_then(|first| left.iter().position(|rated| rated.cell() == first));
        left.swap(0, first.or_else(|| place_of_best(left))?);
        picker.next += 1;
        Some((left[0].cell(), (picker.certainty - left[0].rating()).max(0)))
    }

    /// Notes that the move picked last refuted the position, and that those before it did not.
    pub(super) fn reward(&mut self, picker: &Picker, depth: i32) {
        let bonus = History::bonus(depth);
        if let [failed @ .., best] = &self.moves[picker.start..picker.next] {
            failed.iter().for_each(|rated| self.history.learn(&self.board, rated.cell(), -bonus));
            self.history.learn(&self.board, best.cell(), bonus);
            self.history.learn_counter(&self.board, best.cell());
        }
    }

    pub(super) fn discard(&mut self, picker: &Picker) {
        self.moves.truncate(picker.start);
    }
}

/// No two moves are equal, so the places of those that equal the best add up to its own. That vectorises.
#[multiversion(targets("x86_64+avx2"))]
fn place_of_best(moves: &[Rated]) -> Option<usize> {
    let best = moves.iter().copied().reduce(Rated::greater)?;
    Some((0_u32..).zip(moves).map(|(place, &rated)| if rated == best { place } else { 0 }).sum::<u32>() as usize)
}

/// The highest rating, and minus the logarithm of its softmax probability. Powers of two are joined
/// by straight lines, which keeps this in integers and so the same on every machine.
#[multiversion(targets("x86_64+avx2"))]
fn top_and_doubt(moves: &[Rated]) -> (i32, i32) {
    let top = moves.iter().map(|rated| rated.rating()).reduce(i32::max).unwrap_or(0);
    let weight = |rated: &Rated| {
        let (gap, bit) = ((top - rated.rating()) as u32, BIT as u32);
        ((2 * bit - gap % bit) << (TOP_WEIGHT_BITS as u32 - 1 - bit.ilog2())) >> (gap / bit).min(31)
    };
    let total = moves.iter().map(weight).sum::<u32>().max(1 << TOP_WEIGHT_BITS);
    let fraction = (total >> (total.ilog2() - BIT.ilog2())) as i32 - BIT;
    (top, (total.ilog2() as i32 - TOP_WEIGHT_BITS) * BIT + fraction)
}
