//! The network's parameters, as they are trained and stored.

use crate::players::gomoku::board::{Board, Cell, FEATURES};

/// The numbers that describe one point.
pub const WIDTH: usize = 32;
pub const HIDDEN: usize = 32;
/// The mover's and the opponent's patterns, each along straight and diagonal lines.
pub const EMBEDDINGS: usize = 4 * FEATURES;
/// A point's numbers are clipped to lie between 0 and this.
pub const CEILING: f32 = 3.75;
/// Scales the sum over all points to the hidden layer's input.
pub const POOLING: f32 = 0.125;
const ROLES: usize = 3;
/// Offsets this long or longer from a recent move are all alike.
const FAR: usize = 5;
pub const OFFSETS: usize = (FAR + 1) * (FAR + 1);

#[derive(Clone)]
pub struct Weights {
    pub embeddings: Vec<[f32; WIDTH]>,
    pub head: Head,
}

/// The layers after the sum over all points.
#[derive(Clone)]
#[repr(align(64))]
pub struct Head {
    pub hidden: [[f32; HIDDEN]; WIDTH],
    pub hidden_bias: [[f32; HIDDEN]; ROLES],
    pub value: [f32; HIDDEN],
    /// From the hidden layer to the query: the weights by which a point's numbers rate it as a move.
    pub query: [[f32; WIDTH]; HIDDEN],
    pub query_bias: [f32; WIDTH],
    /// What a move's rating gains by its offset from the last move, and from the one before.
    pub offsets: [[f32; OFFSETS]; 2],
}

impl Weights {
    pub fn zero() -> Self {
        let head = Head {
            hidden: [[0.0; HIDDEN]; WIDTH],
            hidden_bias: [[0.0; HIDDEN]; ROLES],
            value: [0.0; HIDDEN],
            query: [[0.0; WIDTH]; HIDDEN],
            query_bias: [0.0; WIDTH],
            offsets: [[0.0; OFFSETS]; 2],
        };
        Self { embeddings: vec![[0.0; WIDTH]; EMBEDDINGS], head }
    }

    pub fn embedded() -> Self {
        Self::from_bytes(include_bytes!("../../../../assets/gomoku-network.bin"))
    }

    /// Reads little-endian floats in the order of [`Self::parts`]. Missing ones are zero.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut weights = Self::zero();
        let numbers = bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes));
        weights.parts().into_iter().flatten().zip(numbers).for_each(|(weight, number)| *weight = number);
        weights
    }

    pub fn parts(&mut self) -> [&mut [f32]; 7] {
        let Head { hidden, hidden_bias, value, query, query_bias, offsets } = &mut self.head;
        [
            self.embeddings.as_flattened_mut(),
            hidden.as_flattened_mut(),
            hidden_bias.as_flattened_mut(),
            value,
            query.as_flattened_mut(),
            query_bias,
            offsets.as_flattened_mut(),
        ]
    }
}

impl Head {
    #[inline(always)]
    pub fn hidden_layer(&self, pooled: &[f32; WIDTH], role: usize) -> [f32; HIDDEN] {
        let mut hidden = layer(&self.hidden, &self.hidden_bias[role], pooled);
        hidden.iter_mut().for_each(|number| *number = if *number > 0.0 { *number } else { 0.0 });
        hidden
    }

    /// The log-odds of a win for the mover.
    #[inline(always)]
    pub fn value_of(&self, hidden: &[f32; HIDDEN]) -> f32 {
        dot(hidden, &self.value)
    }

    #[inline(always)]
    pub fn query_of(&self, hidden: &[f32; HIDDEN]) -> [f32; WIDTH] {
        layer(&self.query, &self.query_bias, hidden)
    }
}

/// The index into [`Head::hidden_bias`]: whether fouls bind nobody, the mover or the opponent.
pub fn role(board: &Board) -> usize {
    usize::from(board.fouls_bind(board.mover())) + 2 * usize::from(board.fouls_bind(board.mover().other()))
}

/// The row of the embeddings for a feature of the mover's or the opponent's line.
#[inline(always)]
pub const fn embedding_row(feature: usize, is_opponents: bool, direction: usize) -> usize {
    (2 * is_opponents as usize + direction / 2 % 2) * FEATURES + feature
}

/// The index into [`Head::offsets`], the same for all eight symmetries.
#[inline(always)]
pub fn offset_class(cell: Cell, recent: Option<Cell>) -> usize {
    recent.map_or(OFFSETS - 1, |recent| {
        let (down, across) = (cell.row().abs_diff(recent.row()), cell.column().abs_diff(recent.column()));
        if down.max(across) < FAR { down.max(across) * (FAR + 1) + down.min(across) } else { OFFSETS - 1 }
    })
}

// These sums have a fixed order and no fused operations, so every processor gives the same bits.

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], scale: f32) {
    for (sum, number) in sum.iter_mut().zip(row) {
        *sum += number * scale;
    }
}

#[inline(always)]
pub fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += left[lane] * right[lane];
        }
    }
    ((lanes[0] + lanes[4]) + (lanes[2] + lanes[6])) + ((lanes[1] + lanes[5]) + (lanes[3] + lanes[7]))
}

#[inline(always)]
fn layer<const IN: usize, const OUT: usize>(
    rows: &[[f32; OUT]; IN],
    bias: &[f32; OUT],
    input: &[f32; IN],
) -> [f32; OUT] {
    let (mut even, mut odd) = (*bias, [0.0; OUT]);
    for (rows, input) in rows.as_chunks::<2>().0.iter().zip(input.as_chunks::<2>().0) {
        add_scaled(&mut even, &rows[0], input[0]);
        add_scaled(&mut odd, &rows[1], input[1]);
    }
    add_scaled(&mut even, &odd, 1.0);
    even
}
