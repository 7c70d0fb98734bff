//! Where the network's weights lie, in rows of 32 numbers, and what the numbers mean.

use std::ops::Range;

use crate::gomoku::board::{Board, Cell, FEATURES};

/// The numbers in a row, and in every layer.
pub const WIDTH: usize = 32;
/// A point's numbers are clipped to lie between 0 and this.
pub const CEILING: f32 = 3.0;
/// Scales the sums over the points to the hidden layer's input.
pub const POOLING: f32 = 0.125;
/// Scales what passes along a line, to or from a hot point.
pub const ECHO: f32 = 0.25;
/// How many points along each line a hot point hears, and is heard by.
pub const EARSHOT: usize = 3;
/// Offsets this long or longer from a recent move are all alike.
const FAR: usize = 5;
/// The kinds of offset.
pub const OFFSETS: usize = WIDTH / 2;
/// The patterns of one side, along straight and along diagonal lines.
pub const LINES: usize = 2 * FEATURES;
pub const ROLES: usize = 3;

/// Some rows with one purpose.
#[derive(Clone, Copy)]
pub struct Part {
    start: usize,
    rows: usize,
    /// The stored number for a weight of 1.
    pub one: i32,
}

impl Part {
    const fn then(self, rows: usize, one: i32) -> Self {
        Self { start: self.start + self.rows, rows, one }
    }

    pub const fn row(self, at: usize) -> usize {
        self.start + at
    }

    pub const fn range(self) -> Range<usize> {
        self.start..self.start + self.rows
    }
}

/// What a side's pattern adds to its point. The first half of the row is that side's, the second the other's.
pub const POINT: Part = Part { start: 0, rows: LINES, one: 512 };
/// For the mover's patterns, then the opponent's: what each adds to a hot point,
pub const HOT: Part = POINT.then(2 * LINES, POINT.one);
/// how much of each of the neighbours' numbers it lets through to that point,
pub const GATE: Part = HOT.then(2 * LINES, 8_192);
/// and how the hot point's numbers rate those neighbours as moves.
pub const CALL: Part = GATE.then(2 * LINES, 1_024);
/// From the sum over all points, then from that over the hot ones, to the hidden layer.
pub const HIDDEN: Part = CALL.then(2 * WIDTH, 1_024);
/// One row for each [`role`].
pub const HIDDEN_BIAS: Part = HIDDEN.then(ROLES, 256);
/// A second layer, which is added to the hidden one to make the summary.
pub const DEEP: Part = HIDDEN_BIAS.then(WIDTH, HIDDEN.one);
pub const DEEP_BIAS: Part = DEEP.then(1, HIDDEN_BIAS.one);
/// From the summary to the log-odds of a win for the mover.
pub const VALUE: Part = DEEP_BIAS.then(1, HIDDEN.one);
/// From the summary to the weights that rate a move by its point's numbers, then to those for a hot point's.
pub const QUERY: Part = VALUE.then(2 * WIDTH, HIDDEN.one);
pub const QUERY_BIAS: Part = QUERY.then(2, HIDDEN_BIAS.one);
/// What a move gains by its [`offset_class`] from the last move, then from the one before.
pub const NEARNESS: Part = QUERY_BIAS.then(1, 1_024);
pub const ROWS: usize = NEARNESS.range().end;

/// The row of [`HIDDEN_BIAS`]: whether fouls bind nobody, the mover or the opponent.
pub fn role(board: &Board) -> usize {
    usize::from(board.fouls_bind(board.mover())) + 2 * usize::from(board.fouls_bind(board.mover().other()))
}

/// Which of the [`LINES`] a feature is.
#[inline(always)]
pub const fn line_number(feature: usize, direction: usize) -> usize {
    direction / 2 % 2 * FEATURES + feature
}

/// One of the [`OFFSETS`], the same for all eight symmetries.
pub fn offset_class(cell: Cell, recent: Option<Cell>) -> usize {
    recent.map_or(OFFSETS - 1, |recent| {
        let (down, across) = (cell.row().abs_diff(recent.row()), cell.column().abs_diff(recent.column()));
        let (long, short) = (down.max(across), down.min(across));
        if long < FAR { long * (long + 1) / 2 + short } else { OFFSETS - 1 }
    })
}
