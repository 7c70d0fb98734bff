//! What of a field is drawn in pixels: the ground, the snakes and the food.

use ratatui_core::{layout::Rect, style::Color};

use super::{
    field::{Field, Figure, Meal},
    scale::Scale,
};
use crate::pixels::Pixels;
use rules::{
    Direction, Point, Shape,
    snake::{Ground, Walls},
};

impl Field<'_> {
    /// Whether a cell has enough pixels to be shaped by them.
    pub fn is_detailed(&self) -> bool {
        self.scale > Scale::TEXT && self.look.has_pixels()
    }

    /// Whether pixels also draw the eyes and the path, for which a glyph would be too small.
    pub fn is_large(&self) -> bool {
        self.is_detailed() && self.scale >= Scale::LARGE
    }

    pub fn picture(&self, path: &[(Point, Option<Direction>)]) -> Pixels {
        let (palette, mut pixels) = (&self.look.palette, Pixels::covering(self.area.as_size()));
        self.paint_ground(&mut pixels);
        if self.scale < Scale::TEXT {
            path.iter().for_each(|&(point, _)| pixels.fill(self.cell(point), palette.cursor));
        } else if self.is_large() {
            self.paint_path(&mut pixels, path);
        }
        for figure in self.figures {
            (0..figure.body.len()).rev().for_each(|segment| self.paint_segment(&mut pixels, figure, segment));
            if self.is_detailed() {
                self.paint_markings(&mut pixels, figure);
            }
        }
        for &(point, meal) in &self.meals {
            let colour = if meal == Meal::Food { palette.food } else { palette.bonus };
            if self.is_detailed() {
                paint_disc(&mut pixels, self.cell(point), colour);
            } else if self.scale < Scale::TEXT || meal == Meal::Bonus {
                pixels.fill(self.cell(point), colour);
            }
        }
        pixels
    }

    fn paint_ground(&self, pixels: &mut Pixels) {
        let (palette, shape @ Shape { rows, columns }) = (&self.look.palette, self.terrain.shape());
        let (rows, columns) = (i16::from(rows), i16::from(columns));
        for (row, column) in (-1..=rows).flat_map(|row| (-1..=columns).map(move |column| (row, column))) {
            let (square, parity) = (self.scale.square(shape, row, column), (row + column) & 1);
            let inside = Point::new(row.clamp(0, rows - 1) as u8, column.clamp(0, columns - 1) as u8);
            let is_rim = !(0..rows).contains(&row) || !(0..columns).contains(&column);
            // A rim that can be passed is drawn broken.
            let is_shut = is_rim && (self.terrain.options().walls == Walls::Solid || parity == 0);
            if is_shut || self.terrain.ground(inside) == Ground::Wall {
                pixels.fill(square, palette.wall);
            } else if self.look.is_filled() {
                pixels.fill(square, palette.grass[if self.scale >= Scale::TEXT { parity as usize } else { 0 }]);
            }
        }
    }

    /// A thin line from the head through the middles of the cells.
    fn paint_path(&self, pixels: &mut Pixels, path: &[(Point, Option<Direction>)]) {
        let middle = |point| {
            let core = self.core(point);
            Rect::new(core.x + core.width / 2, core.y + core.height / 2, 1, 1)
        };
        let mut from = self.figures[0].body[0];
        for &(to, _) in path {
            let crosses_edge = from.row.abs_diff(to.row) + from.column.abs_diff(to.column) > 1;
            pixels.fill(middle(if crosses_edge { to } else { from }).union(middle(to)), self.look.palette.cursor);
            from = to;
        }
    }

    /// A large segment leaves a margin below and to the right.
    fn core(&self, point: Point) -> Rect {
        let margin = match self.scale {
            _ if self.is_detailed() => 1,
            scale if scale > Scale::TEXT => 2,
            _ => 0,
        };
        Rect { width: self.scale.0 - margin, height: self.scale.0 - margin, ..self.cell(point) }
    }

    /// The margin is filled toward the segments that this one is joined to.
    fn paint_segment(&self, pixels: &mut Pixels, figure: &Figure, segment: usize) {
        let (core, colour) = (self.core(figure.body[segment]), figure.colour(segment));
        let [_, down, _, right] = self.links(figure, segment);
        pixels.fill(if down { Rect { height: self.scale.0, ..core } } else { core }, colour);
        pixels.fill(if right { Rect { width: self.scale.0, ..core } } else { core }, colour);
    }

    /// The spots of the body, and the eyes, which are toward the front of the head.
    fn paint_markings(&self, pixels: &mut Pixels, figure: &Figure) {
        let (ink, head) = (self.look.palette.on_badge, self.core(figure.body[0]));
        for &point in figure.body.iter().skip(1).filter(|_| figure.spots.is_some()) {
            let core = self.core(point);
            pixels.dot(core.x + core.width / 2, core.y + core.height / 2, ink);
        }
        if !self.is_large() {
            // The glyph of the face needs a whole row.
            return pixels.fill(self.cell(figure.body[0]), figure.skin.head);
        }
        let (near, eye) = ((head.width - 1) / 4, head.width / 4);
        let far = head.width - near - eye;
        let eyes = match figure.heading.unwrap_or(Direction::Up) {
            Direction::Up => [(near, near), (far, near)],
            Direction::Down => [(near, far), (far, far)],
            Direction::Left => [(near, near), (near, far)],
            Direction::Right => [(far, near), (far, far)],
        };
        eyes.into_iter().for_each(|(x, y)| pixels.fill(Rect::new(head.x + x, head.y + y, eye, eye), ink));
    }
}

fn paint_disc(pixels: &mut Pixels, cell: Rect, colour: Color) {
    let side = i32::from(cell.width);
    let from_middle = |at: u16| (2 * i32::from(at) + 1 - side).pow(2);
    let inside =
        cell.positions().filter(|at| from_middle(at.x - cell.x) + from_middle(at.y - cell.y) < side * side - 1);
    inside.for_each(|at| pixels.dot(at.x, at.y, colour));
}
