//! Gomoku and tic-tac-toe: the stones, and the line that wins.

use maud::{Markup, html};
use rules::{Kind, Named, Shape, stones::Stone};

use crate::{
    canvas::{CELL, INK, Picture, WHITE, at, lettering, slab},
    figure::{Placed, Stones},
    goban, signs,
};

const LAST: &str = "#e5482f";
const PAPER_MARGIN: i32 = 12;

pub fn draw(stones: &Stones) -> Picture {
    let is_on_wood = stones.game == Kind::Gomoku;
    let pieces = html! {
        @for placed in &stones.placed {
            g.stone.last[placed.is_last] data-key={ (placed.stone.name()) (placed.point.index(stones.size)) }
                transform=(at(placed.point)) {
                @if is_on_wood {
                    (on_wood(placed, stones.signs.iter().any(|(point, _)| *point == placed.point)))
                } @else {
                    (on_paper(placed))
                }
            }
        }
        @for (point, sign) in &stones.signs {
            @let under = stones.at(*point).map(|placed| placed.stone);
            g.sign transform={ (at(*point)) @if !is_on_wood { "scale(.55)" } } { (signs::draw(sign, under, is_on_wood)) }
        }
    };
    let (margin, ground) =
        if is_on_wood { (goban::MARGIN, goban::ground(stones.size)) } else { (PAPER_MARGIN, paper(stones.size)) };
    Picture { shape: Shape::square(stones.size), margin, ground, pieces }
}

fn on_wood(placed: &Placed, is_signed: bool) -> Markup {
    let ink = match placed.stone {
        Stone::X if placed.is_last => "#ff9a85",
        Stone::O if placed.is_last => "#cf2f16",
        Stone::X => WHITE,
        Stone::O => INK,
    };
    html! {
        use href={ "#stone-" (placed.stone.name()) } {}
        @if placed.stands_out { circle.halo r="47" fill="none" stroke=(LAST) stroke-width="9" {} }
        @match placed.number {
            _ if is_signed => {}
            Some(number) => (lettering(&number.to_string(), 48, 74, ink)),
            None => @if placed.is_last { circle r="13" fill=(LAST) {} },
        }
    }
}

fn on_paper(placed: &Placed) -> Markup {
    html! {
        @if placed.stands_out {
            rect.halo x="-43" y="-43" width="86" height="86" rx="14" fill="#f5b82e" fill-opacity=".3" {}
        } @else if placed.is_last {
            rect x="-43" y="-43" width="86" height="86" rx="14" fill="#8b8578" fill-opacity=".11" {}
        }
        use href={ "#stone-" (placed.stone.name()) } {}
        @if let Some(number) = placed.number {
            g.faint transform="translate(34 -34)" { (lettering(&number.to_string(), 12, 16, "#6f675c")) }
        }
    }
}

fn paper(size: u8) -> Markup {
    let length = i32::from(size) * CELL - 12;
    let lines = (1..i32::from(size)).map(|line| format!("M6 {0}h{length}M{0} 6v{length}", line * CELL));
    html! {
        defs {
            path #stone-x.cross d="M-23-23L23 23M23-23L-23 23" fill="none" stroke="#e2553b" stroke-width="11"
                stroke-linecap="round" {}
            circle #stone-o.nought r="25" fill="none" stroke="#17869b" stroke-width="11" {}
        }
        (slab(Shape::square(size), PAPER_MARGIN, 14, "paper", "#fffdf8"))
        path.rule d=(lines.collect::<String>()) stroke="#ddd4c3" stroke-width="3" stroke-linecap="round" {}
    }
}
