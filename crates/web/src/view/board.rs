//! A board: its picture, a button or a label for each point, and what the script needs to animate it.

use app::{
    board::{Board, Figure},
    text::Text,
};
use maud::{Markup, html};
use pictures::{CELL, Picture};
use rules::{Direction, Kind, Named, Point, twenty48};

use super::memory::Memory;

/// The last slide, and the board that it began from.
pub type Slid = (Box<twenty48::Board>, Direction);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Own,
    Rival,
    /// Beside a list, where the row says it all.
    Preview,
}

/// The class of its box.
pub fn class(board: &Board) -> &'static str {
    match &board.figure {
        Figure::Stones(stones) if stones.game == Kind::Gomoku => "goban",
        Figure::Stones(_) => "paper",
        Figure::Tiles(_) => "tiles",
        Figure::Field(_) => "field",
    }
}

pub fn draw(board: &Board, role: Role, slid: Option<&Slid>, memory: &mut Memory, text: Text) -> Markup {
    let (picture, name) = (pictures::draw(&board.figure), if role == Role::Rival { "rival" } else { "own" });
    let (width, height, view) = (picture.width(), picture.height(), picture.view_box());
    let share = |side: i32| f64::from(picture.margin) * 100.0 / f64::from(side);
    let (ratio, down, across) = (f64::from(width) / f64::from(height), share(height), share(width));
    let (stones, field) = match &board.figure {
        Figure::Stones(stones) => (Some(stones), None),
        Figure::Tiles(_) => (None, None),
        Figure::Field(field) => (None, Some(field)),
    };
    let class = class(board);
    let Picture { shape, ground, pieces, .. } = picture;
    let layer = |content| html! { svg viewBox=(view) aria-hidden="true" { (content) } };
    html! {
        div class={ "board " (class) " " (name) } data-key={ (class) (name) (shape) } data-cell-size=(CELL)
            data-rows=(shape.rows) data-columns=(shape.columns)
            data-style={ "--ratio:" (format!("{ratio:.4};--inset:{down:.3}% {across:.3}%")) }
            data-hand=[stones.and_then(|stones| stones.in_hand).map(Named::name)]
            data-cursor=[board.cursor.map(|point| point.index(shape.columns))]
            data-step=[field.and_then(|field| field.step_time).map(|time| time.as_millis())] {
            (memory.part(&format!("ground {name}"), layer(ground)))
            (memory.part(&format!("pieces {name}"), layer(pieces)))
            svg.scratch data-key="scratch" data-own viewBox=(view) aria-hidden="true" {}
            @if let Figure::Tiles(tiles) = &board.figure {
                svg.slides data-key="slides" aria-hidden="true" {
                    @if let Some((before, direction)) = slid { (slide(before, *direction, "made")) }
                    @for &direction in Direction::ALL.iter().filter(|_| tiles.is_live && role == Role::Own) {
                        (slide(&tiles.board, direction, direction.name()))
                    }
                }
            }
            @if let Some(field) = field {
                @if let Some(banner) = &field.banner { p.banner data-key=(banner) { (banner) } }
            } @else if role != Role::Preview {
                (points(board, name, memory, text))
            }
        }
    }
}

/// Where each tile goes, and the tiles that merging makes. The new tile is not known here.
fn slide(before: &twenty48::Board, direction: Direction, name: &str) -> Markup {
    let (shape, mut motions) = (before.shape(), Vec::new());
    let Some(after) = before.trace_slide(direction, |motion| motions.push(motion)) else { return html! {} };
    let cell = |point: Point| point.index(shape.columns);
    let ways: Vec<_> = motions.iter().map(|motion| format!("{}-{}", cell(motion.from), cell(motion.to))).collect();
    html! {
        g data-slide=(name) data-ways=(ways.join(" ")) {
            @for merge in motions.iter().filter(|motion| motion.merges) {
                (pictures::tile(after.board.get(merge.to), merge.to, shape))
            }
        }
    }
}

fn points(board: &Board, name: &str, memory: &mut Memory, text: Text) -> Markup {
    let (position, takes_points) = (&board.position, board.takes_points);
    let (contents, columns) = (position.contents(text), position.shape().columns);
    let point = |row: u8, column: u8| {
        let point = Point::new(row, column);
        let content = contents.get(point.index(columns)).and_then(Option::as_deref);
        let label = format!("{}, {}", position.point_name(point), content.unwrap_or(text.empty_cell()).to_lowercase());
        html! {
            @if takes_points {
                button data-taken[content.is_some()] tabindex="-1" aria-label=(label) {}
            } @else {
                span role="img" aria-label=(label) {}
            }
        }
    };
    html! {
        div.points data-key="points" role="group" aria-label=(text.the_board()) {
            @for row in 0..position.shape().rows {
                (memory.part(&format!("rank {name} {row}"), html! { @for column in 0..columns { (point(row, column)) } }))
            }
        }
    }
}
