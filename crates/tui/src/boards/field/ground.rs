//! Where a field's cells are on the screen, and how its snakes lie on them.

use app::board::Field;
use ratatui_core::{layout::Rect, style::Color};
use rules::{Direction, Named, Point};

use super::scale::Scale;
use crate::look::{Look, Skin};

pub struct Ground<'a> {
    pub field: &'a Field,
    /// Whether a snake is on each cell.
    covered: Vec<bool>,
    pub look: &'a Look,
    pub area: Rect,
    pub scale: Scale,
}

impl<'a> Ground<'a> {
    /// `None` unless `area` has one of the field's sizes.
    pub fn new(field: &'a Field, look: &'a Look, area: Rect) -> Option<Self> {
        let (size, scale) = (field.terrain.options().size, Scale::filling(area, field.terrain.shape(), look)?);
        let mut covered = vec![false; usize::from(size).pow(2)];
        field.snakes.iter().flat_map(|snake| &snake.body).for_each(|part| covered[part.index(size)] = true);
        Some(Self { field, covered, look, area, scale })
    }

    /// Whether a cell has enough pixels to be shaped by them.
    pub fn is_detailed(&self) -> bool {
        self.scale > Scale::TEXT && self.look.has_pixels()
    }

    /// Whether pixels also draw the path, for which a glyph would be too small.
    pub fn is_large(&self) -> bool {
        self.is_detailed() && self.scale >= Scale::LARGE
    }

    /// In pixels.
    pub fn cell(&self, point: Point) -> Rect {
        self.scale.square(self.field.terrain.shape(), point.row.into(), point.column.into())
    }

    /// The whole rows of a cell, or the row that holds it.
    pub fn characters(&self, cell: Rect) -> Rect {
        let top = if cell.height > 1 { cell.y.div_ceil(2) } else { cell.y / 2 };
        Rect::new(self.area.x + cell.x, self.area.y + top, cell.width, (cell.bottom() / 2).saturating_sub(top).max(1))
    }

    pub fn on_screen(&self, point: Point) -> Rect {
        self.characters(self.cell(point))
    }

    pub fn covers(&self, point: Point) -> bool {
        self.covered[point.index(self.field.terrain.options().size)]
    }

    /// The cells that the advised steps lead through, each with the step that leaves it.
    pub fn path(&self) -> Vec<(Point, Option<Direction>)> {
        let Field { path, snakes, terrain, .. } = self.field;
        let cells = path.iter().scan(snakes[0].body[0], |at, &direction| {
            *at = terrain.neighbour(*at, direction)?;
            Some(*at)
        });
        cells.enumerate().map(|(index, cell)| (cell, path.get(index + 1).copied())).collect()
    }

    /// Which of its four neighbours a segment is joined to.
    pub fn links(&self, snake: usize, segment: usize) -> [bool; 4] {
        let (body, terrain) = (&self.field.snakes[snake].body, &self.field.terrain);
        let joined = [segment.checked_sub(1).map(|before| body[before]), body.get(segment + 1).copied()];
        std::array::from_fn(|at| {
            terrain.neighbour(body[segment], Direction::ALL[at]).is_some_and(|next| joined.contains(&Some(next)))
        })
    }

    pub fn colour(&self, snake: usize, segment: usize) -> Color {
        let Skin { head, shades } = if snake == 0 { &self.look.palette.snake } else { &self.look.palette.rival };
        let length = self.field.snakes[snake].body.len();
        if segment == 0 { *head } else { shades[segment * shades.len() / length.max(12)] }
    }

    /// A snake that has not moved yet looks away from its neck, or else up.
    pub fn facing(&self, snake: usize) -> Direction {
        let neck = Direction::ALL.iter().zip(self.links(snake, 0)).find(|&(_, is_linked)| is_linked);
        self.field.snakes[snake].heading.or(neck.map(|(way, _)| way.opposite())).unwrap_or(Direction::Up)
    }
}
