//! 2048 on screen.

mod animation;
mod form;
mod labels;
mod tiles;

use std::time::{Duration, Instant};

use animation::Animation;
use form::Form;
use ratatui_core::layout::{Rect, Size};

use super::{Reaction, Scene, Shown, View};
use crate::{
    canvas::Canvas,
    event::{Input, Target},
    look::Look,
    widgets::{KeyHint, Row},
};
use rules::{
    Direction, Point,
    twenty48::{Tile, Twenty48},
};

impl Shown for Twenty48 {
    type View = TilesView;
}

#[derive(Default)]
pub struct TilesView {
    animation: Option<Animation>,
    gained: u64,
}

impl TilesView {
    /// The whole rows of each cell of a board that is drawn in `area`.
    pub fn cells(game: &Twenty48, look: &Look, area: Rect) -> Vec<(Point, Rect)> {
        let shape = game.board().shape();
        let Some(form) = Form::all(shape, look).find(|form| form.size() == area.as_size()) else { return Vec::new() };
        let on_screen = |cell: Rect| {
            let top = cell.y.div_ceil(2);
            Rect::new(area.x + cell.x, area.y + top, cell.width, (cell.bottom() / 2).saturating_sub(top).max(1))
        };
        shape.points().map(|point| (point, on_screen(form.cell(point)))).collect()
    }
}

impl View<Twenty48> for TilesView {
    const PACE: Duration = Duration::from_millis(250);
    const COURSE_RANGE: Option<(f64, f64)> = None;

    fn sizes(game: &Twenty48, look: &Look) -> Vec<Size> {
        Form::all(game.board().shape(), look).map(Form::size).collect()
    }

    fn draw(&self, scene: &Scene<Twenty48>, canvas: &mut Canvas, area: Rect) {
        let board = scene.game.board();
        let Some(form) = Form::all(board.shape(), canvas.look).find(|form| form.size() == area.as_size()) else {
            return;
        };
        let moving = self.animation.as_ref().filter(|_| canvas.look.is_filled());
        let sprites = moving.and_then(|animation| animation.sprites(board, form, scene.now));
        tiles::draw(canvas, area, form, &sprites.unwrap_or_else(|| tiles::at_rest(board, form)));
        scene.marked.iter().for_each(|&point| tiles::mark(canvas, area, form.cell(point)));
        labels::draw(scene, canvas, area, form);
        canvas.targets.push((area, Target::Swipe));
    }

    fn facts(&self, scene: &Scene<Twenty48>, canvas: &Canvas) -> Vec<Row> {
        let tiles = scene.game.board().tiles().filter(|&tile| tile != Tile::EMPTY).count();
        vec![Row::fact(canvas.text.tiles(), tiles)]
    }

    fn keys(&self, _: &Twenty48, canvas: &Canvas) -> Vec<KeyHint> {
        vec![KeyHint::steering(canvas, canvas.text.slide())]
    }

    fn steer(&mut self, _: &Twenty48, input: Input, now: Instant) -> Reaction<Direction> {
        let is_cut_short = matches!(input, Input::Press(_) | Input::Interrupted);
        self.animation = self.animation.take().filter(|_| !is_cut_short).and_then(|animation| animation.at(now));
        input.steering().map_or(Reaction::Nothing, Reaction::Play)
    }

    fn played(&mut self, before: &Twenty48, direction: Direction, start: Option<Instant>) {
        self.gained = before.board().slide(direction).map_or(0, |slide| slide.gained);
        self.animation = start.map(|start| Animation::new(before.board(), direction, start));
    }

    fn jumped(&mut self) {
        *self = Self::default();
    }

    fn deadline(&self) -> Option<Instant> {
        self.animation.as_ref().map(Animation::next_frame)
    }

    fn gain(&self) -> Option<u64> {
        (self.gained > 0).then_some(self.gained)
    }
}
