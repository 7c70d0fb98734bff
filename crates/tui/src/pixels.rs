//! Pictures made of half blocks: a pixel is one column wide and half a row high, so about square.

use ratatui_core::{
    layout::{Position, Rect, Size},
    style::{Color, Style},
};

use super::canvas::Canvas;

pub const GLYPH_HEIGHT: u16 = 5;
const GLYPH_PITCH: u16 = 4;

/// Three pixels by five, a row to each octal digit.
fn bitmap(symbol: char) -> u16 {
    match symbol {
        '0' => 0o75557,
        '1' => 0o26227,
        '2' => 0o71747,
        '3' => 0o71717,
        '4' => 0o55711,
        '5' => 0o74717,
        '6' => 0o74757,
        '7' => 0o71111,
        '8' => 0o75757,
        '9' => 0o75717,
        'A' => 0o25755,
        'C' => 0o34443,
        'D' => 0o65556,
        'E' => 0o74647,
        'G' => 0o34553,
        'I' => 0o72227,
        'R' => 0o65655,
        _ => 0,
    }
}

pub fn is_inked(symbol: char, x: u16, y: u16) -> bool {
    x < 3 && bitmap(symbol) >> (3 * GLYPH_HEIGHT - 1 - (3 * y + x)) & 1 == 1
}

pub fn lettering_width(text: &str) -> u16 {
    (text.len() as u16 * GLYPH_PITCH).saturating_sub(1)
}

/// A pixel that is `None` lets the background through.
pub struct Pixels {
    size: Size,
    colours: Vec<Option<Color>>,
}

impl Pixels {
    /// A picture that covers `cells`.
    pub fn covering(cells: Size) -> Self {
        let size = Size::new(cells.width, 2 * cells.height);
        Self { size, colours: vec![None; usize::from(size.width) * usize::from(size.height)] }
    }

    fn index(&self, x: u16, y: u16) -> usize {
        usize::from(y) * usize::from(self.size.width) + usize::from(x)
    }

    pub fn fill(&mut self, area: Rect, colour: Color) {
        let area = area.intersection(Rect::from((Position::ORIGIN, self.size)));
        for y in (area.top()..area.bottom()).filter(|_| area.width > 0) {
            let start = self.index(area.x, y);
            self.colours[start..start + usize::from(area.width)].fill(Some(colour));
        }
    }

    /// Fills all but the four corner pixels.
    pub fn fill_rounded(&mut self, area: Rect, colour: Color) {
        self.fill(Rect { x: area.x + 1, width: area.width.saturating_sub(2), ..area }, colour);
        self.fill(Rect { y: area.y + 1, height: area.height.saturating_sub(2), ..area }, colour);
    }

    pub fn dot(&mut self, x: u16, y: u16, colour: Color) {
        self.fill(Rect::new(x, y, 1, 1), colour);
    }

    pub fn set(&mut self, x: u16, y: u16, colour: Option<Color>) {
        let index = self.index(x, y);
        self.colours[index] = colour;
    }

    /// Writes `text`, with each pixel of the font `zoom` pixels wide.
    pub fn letter(&mut self, (x, y): (u16, u16), text: &str, zoom: u16, colour: Color) {
        for (index, symbol) in (0..).zip(text.chars()) {
            for bit in (0..3 * GLYPH_HEIGHT).filter(|bit| is_inked(symbol, bit % 3, bit / 3)) {
                self.fill(
                    Rect::new(x + zoom * (index * GLYPH_PITCH + bit % 3), y + zoom * (bit / 3), zoom, zoom),
                    colour,
                );
            }
        }
    }

    pub fn stamp(&self, canvas: &mut Canvas, origin: Position) {
        for (x, row) in (0..self.size.height / 2).flat_map(|row| (0..self.size.width).map(move |x| (x, row))) {
            let (upper, lower) = (self.colours[self.index(x, 2 * row)], self.colours[self.index(x, 2 * row + 1)]);
            let (x, y) = (origin.x + x, origin.y + row);
            let (symbol, style) = match (upper, lower) {
                (None, None) => continue,
                (Some(upper), None) => ('▀', Style::new().fg(upper)),
                (None, Some(lower)) => ('▄', Style::new().fg(lower)),
                (Some(upper), Some(_)) if !canvas.look.has_colour() => ('█', Style::new().fg(upper)),
                (Some(upper), Some(lower)) if upper == lower => (' ', Style::new().bg(upper)),
                // Fonts draw the lower half block without a gap more often than the upper one.
                (Some(upper), Some(lower)) => ('▄', Style::new().fg(lower).bg(upper)),
            };
            canvas.glyph(x, y, symbol, style);
        }
    }
}
