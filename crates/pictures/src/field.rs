//! The lawn of Snake and of the duel, with its walls and its food.

use maud::{Markup, html};
use rules::{
    Point, Shape,
    snake::{Ground, Terrain, Walls},
};

use crate::{
    canvas::{BAD, CELL, Picture, WHITE, at, centre, degrees, size, slab},
    figure::{Field, Meal},
    snake,
};

const MARGIN: i32 = 26;
const HEDGE: &str = "#3f7443";

pub fn draw(field: &Field) -> Picture {
    let (shape, first) = (field.terrain.shape(), field.snakes.first().and_then(|snake| snake.body.front().copied()));
    let advised = field.path.iter().scan(first, |point, &direction| {
        *point = field.terrain.neighbour((*point)?, direction);
        *point
    });
    let pieces = html! {
        g.path fill=(WHITE) fill-opacity=".85" {
            @for (x, y) in advised.map(centre) { circle cx=(x) cy=(y) r="13" {} }
        }
        @for &(point, meal) in &field.meals {
            @let name = if meal == Meal::Food { "food" } else { "bonus" };
            g.meal data-key={ (name) (point.index(shape.columns)) } transform=(at(point)) { use href={ "#" (name) } {} }
        }
        g data-key="snakes" clip-path="url(#lawn)" {
            @for (side, serpent) in field.snakes.iter().enumerate() { (snake::draw(serpent, side, shape, wraps(&field.terrain))) }
        }
        @for &point in &field.marked {
            rect transform=(at(point)) x="-45" y="-45" width="90" height="90" rx="20" fill=(BAD) fill-opacity=".3" {}
        }
        @if let Some((head, direction)) = first.zip(field.fault) {
            path d="M52-26L92 0 52 26Z" transform={ (at(head)) "rotate(" (degrees(direction)) ")" } fill=(BAD)
                stroke=(WHITE) stroke-width="6" stroke-linejoin="round" {}
        }
    };
    Picture { shape, margin: MARGIN, ground: ground(&field.terrain), pieces }
}

fn wraps(terrain: &Terrain) -> bool {
    terrain.options().walls == Walls::Wrap
}

fn squares(points: impl Iterator<Item = Point>, inset: i32) -> String {
    let (side, corner) = (CELL - 2 * inset, CELL / 2 - inset);
    points.map(centre).map(|(x, y)| format!("M{} {}h{side}v{side}h-{side}z", x - corner, y - corner)).collect()
}

/// Stripes across and stripes down, which cancel where they cross.
fn chequers(shape: Shape) -> String {
    let (width, height) = size(shape);
    let rows = (0..height).step_by(2 * CELL as usize).map(|y| format!("M0 {y}h{width}v{CELL}H0z"));
    let columns = (0..width).step_by(2 * CELL as usize).map(|x| format!("M{x} 0h{CELL}V{height}h-{CELL}z"));
    rows.chain(columns).collect()
}

fn ground(terrain: &Terrain) -> Markup {
    let shape = terrain.shape();
    let cells = |ground| shape.points().filter(move |&point| terrain.ground(point) == ground);
    let (width, height) = size(shape);
    html! {
        defs {
            clipPath #lawn { (slab(shape, 0, 14, "", WHITE)) }
            g #food transform="scale(1.12)" {
                ellipse cy="36" rx="28" ry="9" fill-opacity=".16" {}
                path d="M0-22C14-36 40-28 38 2 36 28 18 42 0 35-18 42-36 28-38 2-40-28-14-36 0-22Z" fill="#e8402f" {}
                path d="M-26-4Q-25-17-14-19" fill="none" stroke="#ffb3a3" stroke-width="7" stroke-linecap="round" {}
                path d="M0-21Q-1-33-6-40" fill="none" stroke="#6b4220" stroke-width="6" stroke-linecap="round" {}
                path.leaf d="M1-30Q8-50 28-45 22-27 1-30Z" fill="#2c8a3c" {}
            }
            path #bonus d="M0-40L12-14 40-11 19 8 25 36 0 22-25 36-19 8-40-11-12-14Z" fill="#ffcf2e" stroke="#d98a00"
                stroke-width="7" stroke-linejoin="round" {}
        }
        @if wraps(terrain) {
            (slab(shape, MARGIN, 36, "verge", "#dcedbd"))
            rect.gaps x="-13" y="-13" width=(width + 26) height=(height + 26) rx="25" fill="none" stroke=(HEDGE)
                stroke-width="8" stroke-dasharray="0 25" stroke-linecap="round" {}
        } @else {
            (slab(shape, MARGIN, 36, "hedge", HEDGE))
        }
        g clip-path="url(#lawn)" {
            (slab(shape, 0, 0, "lawn", "#bfe08a"))
            path.mown d=(chequers(shape)) fill="#b4d97d" fill-rule="evenodd" {}
            path d=(squares(cells(Ground::Barren), 0)) fill-opacity=".1" {}
            @let walls = squares(cells(Ground::Wall), 12);
            g stroke-width="26" stroke-linejoin="round" {
                path d=(walls) transform="translate(0 8)" stroke="#000" opacity=".18" {}
                path.walls d=(walls) fill=(HEDGE) stroke=(HEDGE) {}
                path d=(squares(cells(Ground::Wall), 20)) transform="translate(0 -3)" fill="#5a965c" stroke="#5a965c" {}
            }
        }
    }
}
