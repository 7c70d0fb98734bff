//! Chooses among the four networks of the 4×4 board.

use super::{
    bitboard::Bitboard,
    lens::Lens,
    shipped::{BLOCK_FOUR_BY_FOUR, LATE_FOUR_BY_FOUR, ROW_FOUR_BY_FOUR, Shipped, UNTIDY_FOUR_BY_FOUR},
    trained::downgraded,
    tuples::Strips,
};
use crate::Budget;
use rules::{
    Level,
    twenty48::{Board, Tile},
};

/// The row's network learnt from its own tidy games, and misjudges boards that it values below this.
const TIDY_VALUE: f32 = 1400.0;
/// Up to this tile a row is as safe as a block, and people are advised in the formation that they know.
const BLOCK_TILE: Tile = Tile::of_rank(13);
/// Four tiles of 256 or more along an edge can no longer be brought into a block.
const ROW_RANK: u8 = 8;
const LATE_ROW_RANK: u8 = 10;

pub fn of(board: &Board, budget: Budget) -> &'static Shipped<Strips> {
    let ranks = board.tiles().map(Tile::rank);
    // The block's network has seldom seen the largest tile's last merge. To change networks at any other time loses games.
    if board.best_tile() >= BLOCK_TILE && board.tiles().filter(|&tile| tile == board.best_tile()).count() == 1 {
        let ranks = downgraded(ranks.collect(), Strips::default().top_rank()).unwrap_or_default();
        return match least_of_row(Bitboard::from_ranks(ranks.into_iter())) {
            Some(LATE_ROW_RANK..) => &LATE_FOUR_BY_FOUR,
            Some(ROW_RANK..) => &ROW_FOUR_BY_FOUR,
            // A block needs search. Without it, the row is the safer formation.
            _ if budget == Budget::Level(Level::Hard) => &ROW_FOUR_BY_FOUR,
            _ => &BLOCK_FOUR_BY_FOUR,
        };
    }
    if board.best_tile() >= Tile::GOAL {
        return &ROW_FOUR_BY_FOUR;
    }
    let network = &ROW_FOUR_BY_FOUR.network;
    let (slides, mut values) = (network.lens.slides(network.lens.board(ranks)), [0.0; 4]);
    network.appraise(&slides.into_iter().flatten().collect::<Vec<_>>(), &mut values);
    if values.iter().any(|&value| value >= TIDY_VALUE) { &ROW_FOUR_BY_FOUR } else { &UNTIDY_FOUR_BY_FOUR }
}

/// The least rank of the four largest tiles, if they fill an edge.
fn least_of_row(board: Bitboard) -> Option<u8> {
    board.symmetries().into_iter().find_map(|turned| {
        let least = Bitboard(turned).ranks().take(4).min()?;
        Bitboard(turned >> 16).ranks().all(|rank| rank <= least).then_some(least)
    })
}
