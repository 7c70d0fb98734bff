//! The moment of a win: a trophy over the panel, and confetti. The board stays in view.

use std::time::{Duration, Instant};

use ratatui_core::{
    layout::{Position, Rect, Size},
    style::Style,
};

use rules::Chance;

use super::Line;
use crate::{
    canvas::{Canvas, centred},
    event::Target,
    pixels::Pixels,
};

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
const CELLS_TO_A_FLAKE: u32 = 16;
/// In heights of the screen per second squared.
const GRAVITY: f32 = 1.7;

pub struct Fanfare {
    headline: String,
    start: Instant,
    /// `None` where nothing may move.
    next_frame: Option<Instant>,
}

impl Fanfare {
    pub fn new(headline: String, has_motion: bool, now: Instant) -> Self {
        Self { headline, start: now, next_frame: has_motion.then(|| now + FRAME) }
    }

    /// The fanfare at a later time, unless it is over by then.
    pub fn at(self, now: Instant) -> Option<Self> {
        let next_frame = self.next_frame.map(|due| if due <= now { now + FRAME } else { due });
        (now < self.start + LENGTH).then_some(Self { next_frame, ..self })
    }

    pub fn deadline(&self) -> Instant {
        self.next_frame.unwrap_or(self.start + LENGTH)
    }

    /// `free` is the part of the panel that may be covered. The confetti keeps clear of it.
    pub fn draw(&self, canvas: &mut Canvas, board: Rect, free: Rect, now: Instant) {
        let (look, palette) = (canvas.look, &canvas.look.palette);
        if self.next_frame.is_some() {
            draw_confetti(canvas, board, free, now.saturating_duration_since(self.start).as_secs_f32());
        }
        let words = Line::paragraph(&self.headline, free.width.saturating_sub(2), look.bold().fg(palette.on_plaque));
        let words: Vec<Line> = words.into_iter().map(|line| line.centred(free.width)).collect();
        let rows = TROPHY_SIZE.height + 1 + words.len() as u16;
        if rows + 2 <= free.height {
            let inside = centred(free, Size::new(free.width, rows));
            canvas.paint(free, palette.plaque);
            canvas.outline(free, Style::new().fg(palette.gold));
            draw_trophy(canvas, Rect { y: inside.y, ..centred(free, TROPHY_SIZE) });
            Line::draw_all(&words, canvas, Rect { y: inside.y + TROPHY_SIZE.height + 1, ..inside });
        }
        canvas.on_click(board, Target::Nothing);
    }
}

fn draw_trophy(canvas: &mut Canvas, area: Rect) {
    let (gold, mut pixels) = (canvas.look.palette.gold, Pixels::covering(area.as_size()));
    for (y, row) in (0..).zip(TROPHY) {
        for (x, _) in (0..).zip(row.chars()).filter(|&(_, symbol)| symbol == '#') {
            if !canvas.look.is_ascii {
                pixels.dot(x, y, gold);
            } else if [0, 2, 5, 7].contains(&y) {
                canvas.glyph(area.x + x, area.y + y / 2, '#', Style::new().fg(gold));
            }
        }
    }
    pixels.stamp(canvas, area.as_position());
}

/// Flakes thrown up from `source`, each on a path that depends on nothing but its number.
fn draw_confetti(canvas: &mut Canvas, source: Rect, panel: Rect, seconds: f32) {
    let (look, body, mut chance) = (canvas.look, canvas.body(), Chance::new(0));
    let flakes = if look.is_ascii { ['*', '+', 'o', '~'] } else { ['▘', '▗', '▪', '*'] };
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
