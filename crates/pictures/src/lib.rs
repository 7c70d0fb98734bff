//! Each board, drawn once as SVG, for the browser and for exported pictures.
//!
//! A picture needs no style sheet, script or filter. Its colours are attributes, which a page may override by class.

mod canvas;
mod field;
pub mod figure;
mod goban;
mod signs;
mod snake;
mod stones;
#[cfg(test)]
mod tests;
mod tiles;

pub use canvas::{CELL, Picture};
use figure::Figure;
pub use tiles::tile;

pub fn draw(figure: &Figure) -> Picture {
    match figure {
        Figure::Stones(stones) => stones::draw(stones),
        Figure::Tiles(tiles) => tiles::draw(tiles),
        Figure::Field(field) => field::draw(field),
    }
}
