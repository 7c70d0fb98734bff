//! The moment of a win: a trophy over the board, and confetti.

use std::time::{Duration, Instant};

use ratatui_core::{
    layout::{Position, Rect, Size},
    style::Style,
};

use super::{Placement, Stage};
use crate::{
    canvas::{Canvas, centred, width},
    event::{Input, Press, Target},
    pixels::Pixels,
};
use rules::Chance;

const LENGTH: Duration = Duration::from_millis(1800);
const FRAME: Duration = Duration::from_millis(40);
const TROPHY: [&str; 8] = [
    "#############",
    "# ######### #",
    "# ######### #",
    " ########### ",
    "    #####    ",
    "     ###     ",
    "     ###     ",
    "   #######   ",
];
const TROPHY_SIZE: Size = Size::new(TROPHY[0].len() as u16, TROPHY.len() as u16 / 2);
/// A board of this many rows gets a trophy of twice the size.
const LARGE_BOARD: u16 = 40;
const CELLS_TO_A_FLAKE: u32 = 16;
/// In heights of the screen per second squared.
const GRAVITY: f32 = 1.7;

pub struct Fanfare {
    start: Instant,
    /// `None` where nothing may move.
    next_frame: Option<Instant>,
}

impl Fanfare {
    pub fn new(has_motion: bool, now: Instant) -> Self {
        Self { start: now, next_frame: has_motion.then(|| now + FRAME) }
    }

    /// What is left of it after `input`. Any key or click ends it.
    pub fn after(self, input: Input, now: Instant) -> Option<Self> {
        let goes_on = matches!(input, Input::Tick | Input::Release(_)) && now < self.start + LENGTH;
        goes_on.then(|| Self { next_frame: self.next_frame.map(|_| now + FRAME), ..self })
    }

    pub fn deadline(&self) -> Instant {
        self.next_frame.unwrap_or(self.start + LENGTH)
    }

    /// The confetti keeps clear of the panel.
    pub fn draw(&self, canvas: &mut Canvas, stage: &Stage, placement: Placement, headline: &str, now: Instant) {
        let (look, board) = (canvas.look, stage.board);
        let zoom = 1 + u16::from(board.height >= LARGE_BOARD);
        let trophy = Size::new(zoom * TROPHY_SIZE.width, zoom * TROPHY_SIZE.height);
        let size = Size::new(trophy.width + width(headline) + 9, trophy.height + 2);
        let middle = centred(board, size);
        let y = match placement {
            Placement::Top => board.y,
            Placement::Middle => middle.y,
            Placement::Bottom => board.bottom().saturating_sub(size.height),
        };
        let plaque = Rect { y, ..middle };
        if self.next_frame.is_some() {
            draw_confetti(canvas, plaque, stage.spare, now.saturating_duration_since(self.start).as_secs_f32());
        }
        if size.width <= board.width && size.height <= board.height {
            let (ink, gold) = (look.palette.on_plaque, look.palette.gold);
            canvas.paint(plaque, look.palette.plaque);
            canvas.outline(plaque, Style::new().fg(gold));
            draw_trophy(canvas, Rect::from((Position::new(plaque.x + 3, y + 1), trophy)), zoom);
            canvas.put(plaque.x + trophy.width + 6, y + (size.height - 1) / 2, headline, look.bold().fg(ink));
        }
        // Under the panel's buttons, and over the board's cells.
        let skip = Input::Press(Press { key: None, action: None });
        canvas.targets.push((canvas.body(), Target::Click(skip)));
    }
}

fn draw_trophy(canvas: &mut Canvas, area: Rect, zoom: u16) {
    let (gold, mut pixels) = (canvas.look.palette.gold, Pixels::covering(area.as_size()));
    for (y, row) in (0..).zip(TROPHY) {
        for (x, _) in (0..).zip(row.chars()).filter(|&(_, symbol)| symbol == '#') {
            let dot = Rect::new(zoom * x, zoom * y, zoom, zoom);
            if !canvas.look.is_ascii {
                pixels.fill(dot, gold);
            } else if zoom > 1 || [0, 2, 5, 7].contains(&y) {
                canvas.fill(Rect::new(area.x + dot.x, area.y + dot.y / 2, zoom, 1), '#', Style::new().fg(gold));
            }
        }
    }
    pixels.stamp(canvas, area.as_position());
}

/// Flakes thrown up from `source`, each on a path that depends on nothing but its number.
fn draw_confetti(canvas: &mut Canvas, source: Rect, panel: Rect, seconds: f32) {
    let (look, body, mut chance) = (canvas.look, canvas.body(), Chance::new(0));
    let flakes = if look.is_ascii { ['*', '+', 'o', '~'] } else { ['▀', '▄', '■', '*'] };
    let mut share = || chance.below(1000) as f32 / 1000.0;
    for number in 0..(body.area() / CELLS_TO_A_FLAKE) as usize {
        let (across, up, age) = (share() - 0.5, 0.3 + 1.2 * share(), (seconds - 0.3 * share()).max(0.0));
        // The air slows a flake's way to the side.
        let x = f32::from(source.x + source.width / 2) + 1.6 * f32::from(body.width) * across * age / (age + 0.6);
        let y = f32::from(source.y + source.height / 2) + f32::from(body.height) * (GRAVITY * age / 2.0 - up) * age;
        let at = Position::new(x as u16, y as u16);
        if age > 0.0 && x >= 0.0 && y >= 0.0 && body.contains(at) && !(panel.x..panel.right()).contains(&at.x) {
            let flake = flakes[(number / 3 + (age * 8.0) as usize) % flakes.len()];
            canvas.glyph(at.x, at.y, flake, Style::new().fg(look.palette.festive[number % look.palette.festive.len()]));
        }
    }
}
