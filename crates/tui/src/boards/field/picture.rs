//! What of a field is drawn in pixels: the grass, the snakes and the food.

use app::board::Meal;
use ratatui_core::layout::Rect;
use rules::{
    Direction, Point, Shape,
    snake::{self, Walls},
};

use super::{ground::Ground, scale::Scale};
use crate::pixels::Pixels;

pub fn paint(ground: &Ground, path: &[(Point, Option<Direction>)]) -> Pixels {
    let (palette, mut pixels) = (&ground.look.palette, Pixels::covering(ground.area.as_size()));
    paint_grass(ground, &mut pixels);
    if ground.scale < Scale::TEXT {
        path.iter().for_each(|&(point, _)| pixels.fill(ground.cell(point), palette.cursor));
    } else if ground.is_large() {
        paint_path(ground, path, &mut pixels);
    }
    for (snake, serpent) in ground.field.snakes.iter().enumerate() {
        (0..serpent.body.len()).rev().for_each(|segment| paint_segment(ground, snake, segment, &mut pixels));
        if ground.is_detailed() {
            paint_markings(ground, snake, &mut pixels);
        }
    }
    for &(point, meal) in &ground.field.meals {
        let (cell, colour) = (ground.cell(point), if meal == Meal::Food { palette.food } else { palette.bonus });
        // Without its corners, a smaller one would be a cross.
        if ground.is_detailed() && cell.width > 3 {
            pixels.fill_rounded(cell, colour)
        } else {
            pixels.fill(cell, colour)
        }
        if ground.is_detailed() && meal == Meal::Food {
            pixels.fill(Rect::new(cell.x + cell.width / 2, cell.y, cell.width.div_ceil(4), 1), palette.winning);
        }
    }
    pixels
}

fn paint_grass(ground: &Ground, pixels: &mut Pixels) {
    let (palette, terrain, scale) = (&ground.look.palette, &ground.field.terrain, ground.scale);
    let shape @ Shape { rows, columns } = terrain.shape();
    let (rows, columns) = (i16::from(rows), i16::from(columns));
    for (row, column) in (-1..=rows).flat_map(|row| (-1..=columns).map(move |column| (row, column))) {
        let (square, parity) = (scale.square(shape, row, column), (row + column) & 1);
        let inside = Point::new(row.clamp(0, rows - 1) as u8, column.clamp(0, columns - 1) as u8);
        let is_rim = !(0..rows).contains(&row) || !(0..columns).contains(&column);
        // A rim that can be passed is drawn broken.
        let is_shut = is_rim && (terrain.options().walls == Walls::Solid || parity == 0);
        if is_shut || terrain.ground(inside) == snake::Ground::Wall {
            pixels.fill(square, palette.wall);
        } else if ground.look.is_filled() {
            pixels.fill(square, palette.grass[if scale >= Scale::TEXT { parity as usize } else { 0 }]);
        }
    }
}

/// A thin line from the head through the middles of the cells.
fn paint_path(ground: &Ground, path: &[(Point, Option<Direction>)], pixels: &mut Pixels) {
    let middle = |point| {
        let core = core(ground, point);
        Rect::new(core.x + core.width / 2, core.y + core.height / 2, 1, 1)
    };
    let mut from = ground.field.snakes[0].body[0];
    for &(to, _) in path {
        let crosses_edge = from.row.abs_diff(to.row) + from.column.abs_diff(to.column) > 1;
        pixels.fill(middle(if crosses_edge { to } else { from }).union(middle(to)), ground.look.palette.cursor);
        from = to;
    }
}

/// A large segment leaves a margin below and to the right.
fn core(ground: &Ground, point: Point) -> Rect {
    let side = match ground.scale {
        Scale(side) if ground.is_detailed() => side - 1,
        Scale(side) if ground.scale > Scale::TEXT => side - 2,
        Scale(side) => side,
    };
    Rect { width: side, height: side, ..ground.cell(point) }
}

/// The margin is filled toward the segments that this one is joined to.
fn paint_segment(ground: &Ground, snake: usize, segment: usize, pixels: &mut Pixels) {
    let (core, colour) = (core(ground, ground.field.snakes[snake].body[segment]), ground.colour(snake, segment));
    let [_, down, _, right] = ground.links(snake, segment);
    pixels.fill(if down { Rect { height: ground.scale.0, ..core } } else { core }, colour);
    pixels.fill(if right { Rect { width: ground.scale.0, ..core } } else { core }, colour);
}

/// A rival's spots, and the eyes, which are toward the front of the head.
fn paint_markings(ground: &Ground, snake: usize, pixels: &mut Pixels) {
    let (ink, body) = (ground.look.palette.on_badge, &ground.field.snakes[snake].body);
    for core in body.iter().skip(1).filter(|_| snake > 0).map(|&point| core(ground, point)) {
        pixels.dot(core.x + core.width / 2, core.y + core.height / 2, ink);
    }
    let head = if ground.is_large() { core(ground, body[0]) } else { ground.cell(body[0]) };
    pixels.fill(head, ground.colour(snake, 0));
    let (near, eye) = ((head.width - 1) / 4, (head.width / 4).max(1));
    let far = head.width - near - eye;
    // In the very corners, eyes would be lost in the grass.
    let (front, back) = (near.max(u16::from(head.width > 3)), far.min(head.width - 1 - u16::from(head.width > 3)));
    let eyes = match ground.facing(snake) {
        Direction::Up => [(near, front), (far, front)],
        Direction::Down => [(near, back), (far, back)],
        Direction::Left => [(front, near), (front, far)],
        Direction::Right => [(back, near), (back, far)],
    };
    eyes.into_iter().for_each(|(x, y)| pixels.fill(Rect::new(head.x + x, head.y + y, eye, eye), ink));
}
