//! Each board, drawn once as SVG, for the browser and for exported pictures.
//!
//! A picture needs no style sheet, script or filter. Its colours are attributes, which a page may override by class.

mod canvas;
mod field;
mod goban;
mod signs;
mod snake;
mod stones;
#[cfg(test)]
mod tests;
mod tiles;

use app::board::{Board, Figure};
pub use canvas::{CELL, Picture};
pub use tiles::tile;

pub fn draw(board: &Board) -> Picture {
    match &board.figure {
        Figure::Stones(stones) => stones::draw(stones, &*board.position),
        Figure::Tiles(tiles) => tiles::draw(tiles),
        Figure::Field(field) => field::draw(field),
    }
}
