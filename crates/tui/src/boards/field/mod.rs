//! Draws the field and its snakes, at any scale from one pixel to a cell upward.

mod ground;
mod picture;
mod scale;

use app::board::{Field, Meal, Serpent};
use ground::Ground;
use ratatui_core::{
    layout::{Margin, Rect, Size},
    style::{Color, Style},
};
use rules::{
    Direction, Point,
    snake::{self, Walls},
};
use scale::Scale;

use crate::{
    canvas::{Canvas, width},
    look::Look,
};

const BONUS: char = '$';

pub fn sizes(field: &Field, look: &Look) -> Vec<Size> {
    // A pixel to a cell cannot tell two snakes apart without colours.
    let is_clear = |scale: &Scale| look.has_pixels() || *scale >= Scale::TEXT || field.snakes.len() == 1;
    Scale::all(look).filter(is_clear).map(|scale| scale.size(field.terrain.shape())).collect()
}

pub fn draw(field: &Field, canvas: &mut Canvas, area: Rect) {
    let look = canvas.look;
    let Some(ground) = Ground::new(field, look, area) else { return };
    let path = ground.path();
    if look.is_filled() || ground.scale < Scale::TEXT {
        picture::paint(&ground, &path).stamp(canvas, area.as_position());
    } else {
        draw_fence(&ground, canvas);
    }
    if ground.scale == Scale::TEXT {
        (0..field.snakes.len()).for_each(|snake| draw_segments(&ground, snake, canvas));
    }
    draw_meals(&ground, canvas);
    if ground.scale >= Scale::TEXT {
        draw_symbols(&ground, &path, canvas);
    }
    let is_free = |&&point: &&Point| !ground.covers(point) && field.meals.iter().all(|&(meal, _)| meal != point);
    for &point in field.marked.iter().filter(is_free) {
        symbol(canvas, ground.on_screen(point), '.', look.badge(look.palette.winning));
    }
    let crashes = field.snakes.iter().map(|snake| (snake, snake.heading.filter(|_| snake.has_crashed)));
    for (snake, direction) in crashes.chain(field.snakes.first().map(|snake| (snake, field.fault))) {
        direction.inspect(|&direction| draw_cross(&ground, snake.body[0], direction, canvas));
    }
    field.snakes.iter().enumerate().for_each(|(index, snake)| draw_driver(&ground, snake, index == 0, canvas));
    if let Some(banner) = field.banner.as_ref().filter(|_| ground.scale >= Scale::TEXT) {
        canvas.centre(area, area.y, &format!("  {banner}  "), look.selected());
    }
}

fn symbol(canvas: &mut Canvas, Rect { x, y, width, height }: Rect, symbol: char, style: Style) {
    canvas.glyph(x + (width - 1) / 2, y + (height - 1) / 2, symbol, style);
}

fn marking(colour: Color, look: &Look) -> Style {
    if look.is_filled() { look.badge(colour) } else { look.bold().fg(colour) }
}

fn draw_fence(ground: &Ground, canvas: &mut Canvas) {
    let (terrain, style) = (&ground.field.terrain, ground.look.dim());
    let post = if terrain.options().walls == Walls::Solid { '#' } else { '.' };
    let inside = ground.area.inner(Margin::new(ground.scale.rim(), 1));
    ground.area.positions().filter(|&at| !inside.contains(at)).for_each(|at| canvas.glyph(at.x, at.y, post, style));
    for point in terrain.shape().points().filter(|&point| terrain.ground(point) == snake::Ground::Wall) {
        canvas.fill(ground.on_screen(point), '#', style);
    }
}

/// Shows the way the body runs: by seams where it lies against itself, or else by a line along it.
fn draw_segments(ground: &Ground, snake: usize, canvas: &mut Canvas) {
    let (look, glyphs) = (ground.look, ground.look.glyphs);
    for (segment, &point) in ground.field.snakes[snake].body.iter().enumerate() {
        let (links, colour) = (ground.links(snake, segment), ground.colour(snake, segment));
        let Rect { x, y, .. } = ground.on_screen(point);
        let has_seam = |direction: Direction| {
            let next = point.offset(direction.delta(), ground.field.terrain.options().size);
            !links[direction as usize] && next.is_some_and(|next| ground.covers(next))
        };
        if look.has_fine_blocks() {
            let (seam, floor) = (look.palette.grass[0], if has_seam(Direction::Down) { '▁' } else { ' ' });
            (x..x + 2).for_each(|x| canvas.glyph(x, y, floor, Style::new().fg(seam).bg(colour)));
            if has_seam(Direction::Right) {
                canvas.glyph(x + 1, y, '▊', Style::new().fg(colour).bg(seam));
            }
        } else {
            canvas.glyph(x, y, glyphs.junction(links), marking(colour, look));
            canvas.glyph(x + 1, y, glyphs.junction([false, false, links[3], links[3]]), marking(colour, look));
        }
    }
}

/// In colour, food is a red fruit that fills its cell at every scale, and the picture has it already.
fn draw_meals(ground: &Ground, canvas: &mut Canvas) {
    let (look, palette) = (ground.look, &ground.look.palette);
    for &(point, meal) in &ground.field.meals {
        let cell = ground.on_screen(point);
        match (meal, look.is_filled()) {
            (_, true) if ground.scale < Scale::TEXT => {}
            (Meal::Bonus, _) => symbol(canvas, cell, BONUS, marking(palette.bonus, look)),
            (Meal::Food, false) => symbol(canvas, cell, '*', marking(palette.food, look)),
            (Meal::Food, true) if ground.is_detailed() => {}
            (Meal::Food, true) if look.has_fine_blocks() => {
                canvas.glyph(cell.x + 1, cell.y, '▘', Style::new().fg(palette.winning));
            }
            (Meal::Food, true) => symbol(canvas, cell, '*', marking(palette.food, look)),
        }
    }
}

/// The path, a rival's spots and the faces, where pixels do not draw them.
fn draw_symbols(ground: &Ground, path: &[(Point, Option<Direction>)], canvas: &mut Canvas) {
    let (look, glyphs, meals) = (ground.look, ground.look.glyphs, &ground.field.meals);
    let is_free = |point| !ground.covers(point) && meals.iter().all(|&(meal, _)| meal != point);
    for &(point, onward) in path.iter().rev().filter(|(point, _)| is_free(*point) && !ground.is_large()) {
        let arrow = onward.map_or('+', |direction| glyphs.arrow(direction));
        symbol(canvas, ground.on_screen(point), arrow, look.bold().fg(look.palette.cursor));
    }
    for (index, snake) in ground.field.snakes.iter().enumerate().filter(|_| !ground.is_detailed()) {
        // Two snakes differ by more than hue.
        for (segment, &point) in snake.body.iter().enumerate().skip(1).filter(|_| index > 0) {
            symbol(canvas, ground.on_screen(point), 'o', marking(ground.colour(index, segment), look));
        }
        let (head, style, facing) =
            (ground.on_screen(snake.body[0]), look.badge(ground.colour(index, 0)), ground.facing(index));
        if look.has_fine_blocks() {
            canvas.put(head.x, head.y, ["''", "..", ": ", " :"][facing as usize], style.bold());
        } else {
            canvas.fill(head, ' ', style);
            symbol(canvas, head, glyphs.head(facing), style);
        }
    }
}

/// Marks the cell next to `head`, which may be in the wall.
fn draw_cross(ground: &Ground, head: Point, direction: Direction, canvas: &mut Canvas) {
    let (terrain, (down, across)) = (&ground.field.terrain, direction.delta());
    let (row, column) = (i16::from(head.row) + i16::from(down), i16::from(head.column) + i16::from(across));
    let in_wall = || ground.scale.square(terrain.shape(), row, column);
    let cell = ground.characters(terrain.neighbour(head, direction).map_or_else(in_wall, |point| ground.cell(point)));
    let style = ground.look.badge(ground.look.palette.faulted);
    canvas.fill(cell, ' ', style);
    symbol(canvas, cell, ground.look.glyphs.cross, style);
}

/// Above the first snake and below the second, where nothing is in their way at the start.
fn draw_driver(ground: &Ground, snake: &Serpent, is_above: bool, canvas: &mut Canvas) {
    let Some(&neck) = snake.body.get(1).filter(|_| !snake.driver.is_empty()) else { return };
    let (look, neck, label) = (ground.look, ground.on_screen(neck), format!(" {} ", snake.driver));
    let x = (neck.x + 1).saturating_sub(width(&label) / 2).min(ground.area.right().saturating_sub(width(&label)));
    let style =
        if look.is_filled() { look.bold().fg(look.palette.on_plaque).bg(look.palette.plaque) } else { look.bold() };
    canvas.put(x.max(ground.area.x), if is_above { neck.y.saturating_sub(1) } else { neck.bottom() }, &label, style);
}
