//! Tiles slide; then merged ones swell and the new one grows.

use std::time::{Duration, Instant};

use ratatui_core::layout::{Margin, Rect};

use super::form::{Form, Sprite};
use rules::{
    Direction, Point,
    twenty48::{Board, Motion, Tile},
};

const FRAME: Duration = Duration::from_millis(16);
const SLIDE: Duration = Duration::from_millis(62);
const WHOLE: Duration = Duration::from_millis(110);

pub struct Slide {
    motions: Vec<Motion>,
    start: Instant,
    next_frame: Instant,
}

impl Slide {
    pub fn new(before: &Board, direction: Direction, start: Instant) -> Self {
        let mut motions = Vec::new();
        before.trace_slide(direction, |motion| motions.push(motion));
        Self { motions, start, next_frame: start + FRAME }
    }

    pub fn next_frame(&self) -> Instant {
        self.next_frame
    }

    /// The animation at a later time, unless it is over by then.
    pub fn at(mut self, now: Instant) -> Option<Self> {
        if now >= self.next_frame {
            self.next_frame = (now + FRAME).min(self.start + WHOLE);
        }
        (now < self.start + WHOLE).then_some(self)
    }

    pub fn sprites(&self, after: &Board, form: Form, now: Instant) -> Option<Vec<Sprite>> {
        let elapsed = now.saturating_duration_since(self.start);
        if elapsed < SLIDE {
            // A frame ahead, so that the very first one already shows movement.
            return Some(self.sliding(form, (elapsed + FRAME).div_duration_f32(SLIDE + FRAME)));
        }
        (elapsed < WHOLE).then(|| self.popping(after, form))
    }

    fn sliding(&self, form: Form, progress: f32) -> Vec<Sprite> {
        let eased = 1.0 - (1.0 - progress).powi(2);
        let between = |from: u16, to: u16| (f32::from(from) + (f32::from(to) - f32::from(from)) * eased).round() as u16;
        let sprite = |motion: &Motion| {
            let (from, to) = (form.cell(motion.from), form.cell(motion.to));
            (motion.tile, Rect { x: between(from.x, to.x), y: between(from.y, to.y), ..from })
        };
        self.motions.iter().map(sprite).collect()
    }

    fn popping(&self, after: &Board, form: Form) -> Vec<Sprite> {
        let swell = Margin::new(form.gutter.width.min(1), form.gutter.height / 2);
        let shrink = Margin::new(form.tile.width / 4, form.tile.height / 4);
        let sprite = |point: Point| {
            let (cell, arrivals) = (form.cell(point), self.motions.iter().filter(|motion| motion.to == point).count());
            let place = match arrivals {
                0 => cell.inner(shrink),
                1 => cell,
                _ => cell.outer(swell),
            };
            (after.get(point), place)
        };
        after.shape().points().filter(|&point| after.get(point) != Tile::EMPTY).map(sprite).collect()
    }
}
