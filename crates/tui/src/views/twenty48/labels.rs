//! Labels the edge that each direction slides toward, clear of the tiles.

use ratatui_core::{layout::Rect, style::Style};

use super::form::Form;
use crate::{
    canvas::{Canvas, width},
    views::Scene,
};
use app::text::{percent, rounded};
use rules::{Direction, Point, twenty48::Twenty48};

/// The frame, and the gap before a panel.
const SIDE_WIDTH: u16 = 4;

pub fn draw(scene: &Scene<Twenty48>, canvas: &mut Canvas, area: Rect, form: Form) {
    let (look, text) = (canvas.look, canvas.text);
    let lesser = if look.has_colour() { look.selected() } else { look.plain() };
    let mut label = |direction, words: &[&str], style| put(canvas, (area, form), direction, words, style);
    if let Some((played, is_fault)) = scene.next {
        let (sign, style) =
            if is_fault { (look.glyphs.cross, look.badge(look.palette.faulted)) } else { (' ', lesser) };
        label(played, &[text.played(), &sign.to_string()], style);
    }
    let advised = look.badge(look.palette.advised);
    match (scene.advice, scene.line.first()) {
        (Some(advice), _) => advice.moves.iter().enumerate().for_each(|(place, ranked)| {
            let worth = ranked.evaluation.chance().map_or_else(|| rounded(ranked.evaluation.value()), percent);
            label(ranked.played, &[&worth], if place == 0 { advised } else { lesser });
        }),
        (None, Some(&better)) => label(better, &[text.better(), &look.glyphs.food.to_string()], advised),
        (None, None) => {}
    }
}

/// An arrow, with the first of the `words` that fits.
fn put(canvas: &mut Canvas, (area, form): (Rect, Form), direction: Direction, words: &[&str], style: Style) {
    let (arrow, body) = (canvas.look.glyphs.arrow(direction), canvas.body());
    let (first, last) = (form.cell(Point::new(0, 0)), form.cell(Point::new(form.shape.rows - 1, 0)));
    let y = match direction {
        Direction::Up => (area.y + first.y / 2).saturating_sub(1).max(body.y),
        Direction::Down => (area.y + last.bottom().div_ceil(2)).min(body.bottom().saturating_sub(1)),
        Direction::Left | Direction::Right => {
            let frame = form.gutter.width.min(1);
            let (x, room) = match direction {
                Direction::Left => ((area.x + frame).saturating_sub(SIDE_WIDTH), (area.x + frame).min(SIDE_WIDTH)),
                _ => (area.right() - frame, SIDE_WIDTH),
            };
            let side = Rect::new(x, area.y + area.height.saturating_sub(1) / 2, room, 2).intersection(body);
            let fitting = words.iter().find(|word| width(word) <= side.width).copied().unwrap_or_default();
            canvas.fill(side, ' ', style);
            return side
                .rows()
                .zip([&arrow.to_string(), fitting])
                .for_each(|(row, text)| canvas.centre(row, row.y, text, style));
        }
    };
    canvas.centre(area, y, &format!(" {arrow} {} ", words[0]), style);
}
