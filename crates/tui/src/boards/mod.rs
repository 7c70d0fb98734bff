//! Draws the boards. Each has several sizes, and is drawn in the one that its area has.

mod field;
mod gomoku;
mod live;
mod signs;
mod tictactoe;
mod tiles;

use app::board::Figure;
pub use live::Live;
use ratatui_core::layout::{Rect, Size};
use rules::Kind;
pub use tiles::Slide;

use crate::{canvas::Canvas, look::Look};

/// From the largest to the most compact.
pub fn sizes(figure: &Figure, look: &Look) -> Vec<Size> {
    match figure {
        Figure::Stones(stones) if stones.game == Kind::Gomoku => gomoku::sizes(stones.size, look),
        Figure::Stones(stones) => tictactoe::sizes(stones.size, look),
        Figure::Tiles(tiles) => tiles::sizes(tiles.board.shape(), look),
        Figure::Field(field) => field::sizes(field, look),
    }
}

/// The columns on either side in which a board may write.
pub fn margin(figure: &Figure) -> u16 {
    if matches!(figure, Figure::Tiles(_)) { tiles::MARGIN } else { 0 }
}

pub fn draw(figure: &Figure, live: &Live, canvas: &mut Canvas, area: Rect) {
    match figure {
        Figure::Stones(stones) if stones.game == Kind::Gomoku => gomoku::draw(stones, live.cursor, canvas, area),
        Figure::Stones(stones) => tictactoe::draw(stones, live.cursor, canvas, area),
        Figure::Tiles(tiles) => tiles::draw(tiles, live, canvas, area),
        Figure::Field(field) => field::draw(field, canvas, area),
    }
}
