//! Chooses among the three networks of the 4×4 board.

use std::ops::Range;

use super::{
    lens::Lens,
    shipped::{FOUR_BY_FOUR, LATE_FOUR_BY_FOUR, Shipped, UNTIDY_FOUR_BY_FOUR},
    trained::downgraded,
    tuples::Strips,
};
use rules::twenty48::{Board, Tile};

/// From five large tiles that only wait, to a little past their merging. Most games end here.
const LATE_SUMS: Range<u64> = 31_744..32_896;
/// The main network learnt from its own tidy games, and misjudges boards that it values below this.
const TIDY_VALUE: f32 = 1400.0;

pub fn of(board: &Board) -> &'static Shipped<Strips> {
    let (network, ranks) = (&FOUR_BY_FOUR.network, board.tiles().map(Tile::rank));
    if board.best_tile() >= Tile::GOAL {
        let ranks = downgraded(ranks.collect(), network.lens.top_rank()).unwrap_or_default();
        let sum = ranks.into_iter().map(|rank| Tile::of_rank(rank).value()).sum();
        return if LATE_SUMS.contains(&sum) { &LATE_FOUR_BY_FOUR } else { &FOUR_BY_FOUR };
    }
    let (slides, mut values) = (network.lens.slides(network.lens.board(ranks)), [0.0; 4]);
    network.appraise(&slides.into_iter().flatten().collect::<Vec<_>>(), &mut values);
    if values.iter().any(|&value| value >= TIDY_VALUE) { &FOUR_BY_FOUR } else { &UNTIDY_FOUR_BY_FOUR }
}
