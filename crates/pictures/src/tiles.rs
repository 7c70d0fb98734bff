//! The tray and the tiles of 2048.

use maud::{Markup, html};
use rules::{Direction, Point, Shape, twenty48::Tile};

use crate::canvas::{BAD, CELL, GOOD, Picture, WHITE, at, breadth, centre, degrees, lettering, size, slab};
use crate::figure::{Edge, EdgeKind, Tiles};

const MARGIN: i32 = 6;
const DARK: &str = "#54452f";
/// The face, its lower edge and the digits, from the tile 2 up: cream, then fire, then gold, then jewels.
const COLOURS: [[&str; 3]; 17] = [
    ["#fbf5ea", "#e3d7c1", DARK],
    ["#f6e5c0", "#dcc594", DARK],
    ["#f9b872", "#dd9549", "#55300a"],
    ["#ea772e", "#c55b18", WHITE],
    ["#ea5f45", "#c4432c", WHITE],
    ["#d63a35", "#ab2623", WHITE],
    ["#f7dc79", "#dab94b", "#55400a"],
    ["#f7cd4b", "#d6a822", "#503a04"],
    ["#f5b722", "#cf920b", "#4a3200"],
    ["#2fa37b", "#1d7f5d", WHITE],
    ["#1493b5", "#0b708c", WHITE],
    ["#3a6fdc", "#2750ad", WHITE],
    ["#7350d6", "#5436a8", WHITE],
    ["#b03fbd", "#862b91", WHITE],
    ["#cf2f79", "#a01c59", WHITE],
    ["#374160", "#222a42", "#ffd966"],
    ["#1e2029", "#0c0d12", "#ffd966"],
];

pub fn draw(tiles: &Tiles) -> Picture {
    let shape = tiles.board.shape();
    let ground = html! {
        (slab(shape, MARGIN, 15, "tray", "#c3b39d"))
        g.hollows fill="#d6c9b6" {
            @for (x, y) in shape.points().map(centre) { rect x=(x - 45) y=(y - 45) width="90" height="90" rx="9" {} }
        }
    };
    let is_covered =
        |place: usize, edge: &Edge| tiles.edges[place + 1..].iter().any(|later| later.direction == edge.direction);
    let pieces = html! {
        @for point in shape.points().filter(|&point| tiles.board.get(point) != Tile::EMPTY) {
            (tile(tiles.board.get(point), point, shape))
        }
        @for &point in &tiles.marked {
            rect transform=(at(point)) x="-46" y="-46" width="92" height="92" rx="10" fill="none" stroke=(BAD)
                stroke-width="5" {}
        }
        @for (place, edge) in tiles.edges.iter().enumerate() {
            @if !is_covered(place, edge) { (label(edge, shape)) }
        }
    };
    Picture { shape, margin: MARGIN, ground, pieces }
}

/// One that is not empty.
pub fn tile(tile: Tile, point: Point, shape: Shape) -> Markup {
    let [face, edge, ink] = COLOURS[usize::from(tile.rank()).clamp(1, COLOURS.len()) - 1];
    let (cell, digits) = (point.index(shape.columns), tile.value().to_string());
    html! {
        g.tile data-cell=(cell) transform=(at(point)) {
            g data-rank=(tile.rank()) {
                rect x="-45" y="-41" width="90" height="86" rx="9" fill=(edge) {}
                rect x="-45" y="-45" width="90" height="86" rx="9" fill=(face) {}
                g transform="translate(0 -2)" { (lettering(&digits, if digits.len() < 3 { 44 } else { 37 }, 74, ink)) }
            }
        }
    }
}

/// It lies between two tiles, so that it covers no digit.
fn label(edge: &Edge, shape: Shape) -> Markup {
    let ((width, height), half) = (size(shape), 14 + breadth(&edge.label) * 2 / 5);
    let (across, down) = (i32::from(shape.columns / 2) * CELL, i32::from(shape.rows / 2) * CELL);
    let (x, y) = match edge.direction {
        Direction::Up => (across, 10),
        Direction::Down => (across, height - 10),
        Direction::Left => (half - 2, down),
        Direction::Right => (width - half + 2, down),
    };
    let fill = match edge.kind {
        EdgeKind::Best => GOOD,
        EdgeKind::Lesser => "#4d463c",
        EdgeKind::Fault => BAD,
    };
    html! {
        g.sign transform={ "translate(" (x) " " (y) ")" } {
            rect x=(-half) y="-11" width=(2 * half) height="22" rx="11" fill=(fill) stroke=(WHITE) stroke-width="1.5" {}
            path d="M-4 0h8M0-4l4 4-4 4" transform={ "translate(" (11 - half) " 0)rotate(" (degrees(edge.direction)) ")" }
                fill="none" stroke=(WHITE) stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round" {}
            g transform="translate(6 0)" { (lettering(&edge.label, 12, 2 * half, WHITE)) }
        }
    }
}
