//! Draws the field and its snakes, at any scale from one pixel to a cell upward.

use std::collections::VecDeque;

use ratatui_core::{
    layout::{Margin, Rect},
    style::{Color, Style},
};

use super::scale::Scale;
use crate::{
    canvas::Canvas,
    look::{Look, Skin},
};
use rules::{
    Direction, Named, Point,
    snake::{Ground, Terrain, Walls},
};

const BONUS: char = '$';

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meal {
    Food,
    Bonus,
}

/// A snake, as it is drawn.
pub struct Figure<'a> {
    /// Head first.
    pub body: &'a VecDeque<Point>,
    pub heading: Option<Direction>,
    pub has_crashed: bool,
    pub skin: &'a Skin,
    /// On each segment, so that two snakes differ by more than hue.
    pub spots: Option<char>,
}

impl Figure<'_> {
    pub fn colour(&self, segment: usize) -> Color {
        let Skin { head, shades } = self.skin;
        if segment == 0 { *head } else { shades[segment * shades.len() / self.body.len().max(12)] }
    }
}

pub struct Field<'a> {
    pub terrain: &'a Terrain,
    pub meals: Vec<(Point, Meal)>,
    /// A path is that of the first.
    pub figures: &'a [Figure<'a>],
    /// Whether a snake is on each cell.
    covered: Vec<bool>,
    pub look: &'a Look,
    pub area: Rect,
    pub scale: Scale,
}

impl<'a> Field<'a> {
    /// `None` unless `area` has one of the field's sizes.
    pub fn new(
        terrain: &'a Terrain,
        meals: Vec<(Point, Meal)>,
        figures: &'a [Figure<'a>],
        look: &'a Look,
        area: Rect,
    ) -> Option<Self> {
        let (size, scale) = (terrain.options().size, Scale::filling(area, terrain.shape(), look)?);
        let mut covered = vec![false; usize::from(size).pow(2)];
        figures.iter().flat_map(|figure| figure.body).for_each(|part| covered[part.index(size)] = true);
        Some(Self { terrain, meals, figures, covered, look, area, scale })
    }

    pub fn draw(&self, canvas: &mut Canvas, steps: &[Direction]) {
        let (look, path) = (self.look, self.path(steps));
        if look.is_filled() || self.scale < Scale::TEXT {
            self.picture(&path).stamp(canvas, self.area.as_position());
        } else {
            self.draw_fence(canvas);
        }
        if self.scale == Scale::TEXT {
            self.figures.iter().for_each(|figure| self.draw_segments(canvas, figure));
        }
        if self.scale >= Scale::TEXT {
            self.draw_symbols(canvas, &path);
        } else if !look.is_filled() {
            for &(point, meal) in &self.meals {
                self.symbol(canvas, self.cell(point), if meal == Meal::Food { '*' } else { BONUS }, look.bold());
            }
        }
        for figure in self.figures.iter().filter(|figure| figure.has_crashed) {
            figure.heading.into_iter().for_each(|heading| self.draw_cross(canvas, figure.body[0], heading));
        }
    }

    /// Highlights the free cells among `points`.
    pub fn mark(&self, canvas: &mut Canvas, points: &[Point]) {
        let is_free = |&&point: &&Point| !self.covers(point) && self.meals.iter().all(|&(meal, _)| meal != point);
        for &point in points.iter().filter(is_free) {
            self.symbol(canvas, self.cell(point), '.', self.look.badge(self.look.palette.winning));
        }
    }

    /// In pixels.
    pub fn cell(&self, point: Point) -> Rect {
        self.scale.square(self.terrain.shape(), point.row.into(), point.column.into())
    }

    /// The whole rows of a cell, or the row that holds it.
    fn characters(&self, cell: Rect) -> Rect {
        let top = if cell.height > 1 { cell.y.div_ceil(2) } else { cell.y / 2 };
        Rect::new(self.area.x + cell.x, self.area.y + top, cell.width, (cell.bottom() / 2).saturating_sub(top).max(1))
    }

    pub fn on_screen(&self, point: Point) -> Rect {
        self.characters(self.cell(point))
    }

    fn covers(&self, point: Point) -> bool {
        self.covered[point.index(self.terrain.options().size)]
    }

    /// The cells that `steps` lead through, each with the step that leaves it.
    fn path(&self, steps: &[Direction]) -> Vec<(Point, Option<Direction>)> {
        let cells = steps.iter().scan(self.figures[0].body[0], |at, &direction| {
            *at = self.terrain.neighbour(*at, direction)?;
            Some(*at)
        });
        cells.enumerate().map(|(index, cell)| (cell, steps.get(index + 1).copied())).collect()
    }

    /// Which of its four neighbours a segment is joined to.
    pub fn links(&self, Figure { body, .. }: &Figure, segment: usize) -> [bool; 4] {
        let joined = [segment.checked_sub(1).map(|before| body[before]), body.get(segment + 1).copied()];
        std::array::from_fn(|at| {
            self.terrain.neighbour(body[segment], Direction::ALL[at]).is_some_and(|next| joined.contains(&Some(next)))
        })
    }

    fn draw_fence(&self, canvas: &mut Canvas) {
        let post = if self.terrain.options().walls == Walls::Solid { '#' } else { '.' };
        let inside = self.area.inner(Margin::new(self.scale.rim(), 1));
        for at in self.area.positions().filter(|&at| !inside.contains(at)) {
            canvas.glyph(at.x, at.y, post, self.look.dim());
        }
        for point in self.terrain.shape().points().filter(|&point| self.terrain.ground(point) == Ground::Wall) {
            canvas.fill(self.on_screen(point), '#', self.look.dim());
        }
    }

    /// Shows the way the body runs: by seams where it lies against itself, or else by a line along it.
    fn draw_segments(&self, canvas: &mut Canvas, figure: &Figure) {
        let (look, glyphs) = (self.look, self.look.glyphs);
        for (segment, &point) in figure.body.iter().enumerate() {
            let (links, colour) = (self.links(figure, segment), figure.colour(segment));
            let Rect { x, y, .. } = self.on_screen(point);
            let has_seam = |direction: Direction| {
                let next = point.offset(direction.delta(), self.terrain.options().size);
                !links[direction as usize] && next.is_some_and(|next| self.covers(next))
            };
            if look.has_fine_blocks() {
                let (seam, floor) = (look.palette.grass[0], if has_seam(Direction::Down) { '▁' } else { ' ' });
                (x..x + 2).for_each(|x| canvas.glyph(x, y, floor, Style::new().fg(seam).bg(colour)));
                if has_seam(Direction::Right) {
                    canvas.glyph(x + 1, y, '▊', Style::new().fg(colour).bg(seam));
                }
            } else {
                let style = self.marking(colour);
                canvas.glyph(x, y, glyphs.junction(links), style);
                canvas.glyph(x + 1, y, glyphs.junction([false, false, links[3], links[3]]), style);
            }
        }
    }

    fn marking(&self, colour: Color) -> Style {
        if self.look.is_filled() { self.look.badge(colour) } else { self.look.bold().fg(colour) }
    }

    fn symbol(&self, canvas: &mut Canvas, cell: Rect, symbol: char, style: Style) {
        let Rect { x, y, width, height } = self.characters(cell);
        canvas.glyph(x + (width - 1) / 2, y + (height - 1) / 2, symbol, style);
    }

    fn draw_symbols(&self, canvas: &mut Canvas, path: &[(Point, Option<Direction>)]) {
        let (look, glyphs, palette) = (self.look, self.look.glyphs, &self.look.palette);
        for &(point, onward) in path.iter().rev().filter(|(point, _)| !self.covers(*point) && !self.is_large()) {
            let symbol = onward.map_or('+', |direction| glyphs.arrow(direction));
            self.symbol(canvas, self.cell(point), symbol, look.bold().fg(palette.cursor));
        }
        for &(point, meal) in &self.meals {
            let (symbol, style) = match meal {
                Meal::Food if self.is_detailed() => (glyphs.food, look.plain().fg(palette.grass[0])),
                Meal::Food => (glyphs.food, look.plain().fg(palette.food)),
                Meal::Bonus => (BONUS, self.marking(palette.bonus)),
            };
            self.symbol(canvas, self.cell(point), symbol, style);
        }
        for figure in self.figures.iter().filter(|_| !self.is_large()) {
            if let Some(spot) = figure.spots.filter(|_| !self.is_detailed()) {
                for (segment, &point) in figure.body.iter().enumerate() {
                    self.symbol(canvas, self.cell(point), spot, self.marking(figure.colour(segment)));
                }
            }
            let face = figure.heading.map_or('@', |heading| glyphs.head(heading));
            self.symbol(canvas, self.cell(figure.body[0]), face, look.badge(figure.skin.head));
        }
    }

    /// Marks the cell next to `head`, which may be in the wall.
    pub fn draw_cross(&self, canvas: &mut Canvas, head: Point, direction: Direction) {
        let (down, across) = direction.delta();
        let in_wall = || {
            self.scale.square(
                self.terrain.shape(),
                i16::from(head.row) + i16::from(down),
                i16::from(head.column) + i16::from(across),
            )
        };
        let cell = self.terrain.neighbour(head, direction).map_or_else(in_wall, |point| self.cell(point));
        let style = self.look.badge(self.look.palette.faulted);
        canvas.fill(self.characters(cell), ' ', style);
        self.symbol(canvas, cell, self.look.glyphs.cross, style);
    }
}
