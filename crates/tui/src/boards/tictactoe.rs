//! The tic-tac-toe board.

use app::{board::Stones, config::ThemeName};
use ratatui_core::{
    layout::{Margin, Rect, Size},
    style::{Color, Modifier, Style},
};
use rules::{Point, stones::Stone};

use super::signs::{Inks, wording};
use crate::{
    canvas::{Canvas, centred, width},
    event::Target,
    look::Look,
    pixels::Pixels,
};

/// A cell's columns and rows, and whether lines run between cells.
const FORMS: [(u16, u16, bool); 9] = [
    (29, 14, true),
    (23, 11, true),
    (17, 8, true),
    (13, 6, true),
    (9, 4, true),
    (7, 3, true),
    (5, 2, true),
    (3, 1, true),
    (3, 1, false),
];
/// The columns for the row numbers. The column numbers take one row.
const LABELS: u16 = 3;

#[derive(Clone, Copy)]
struct Form {
    cell: Size,
    line: Size,
}

impl Form {
    fn all(look: &Look) -> impl Iterator<Item = Self> {
        FORMS.into_iter().map(move |(width, height, is_ruled)| {
            let thickness = if look.is_filled() && height > 2 { 2 } else { 1 };
            Self { cell: Size::new(width, height), line: if is_ruled { Size::new(thickness, 1) } else { Size::ZERO } }
        })
    }

    fn pitch(self) -> Size {
        Size::new(self.cell.width + self.line.width, self.cell.height + self.line.height)
    }

    /// The column numbers stand in the top line, where there is one.
    fn size(self, cells: u8) -> Size {
        let (cells, pitch) = (u16::from(cells), self.pitch());
        Size::new(LABELS + cells * pitch.width + self.line.width, cells * pitch.height + 1)
    }

    fn place(self, area: Rect, point: Point) -> Rect {
        let x = area.x + LABELS + self.line.width + u16::from(point.column) * self.pitch().width;
        Rect::new(x, area.y + 1 + u16::from(point.row) * self.pitch().height, self.cell.width, self.cell.height)
    }
}

pub fn sizes(cells: u8, look: &Look) -> Vec<Size> {
    Form::all(look).map(|form| form.size(cells)).collect()
}

pub fn draw(stones: &Stones, cursor: Option<Point>, canvas: &mut Canvas, area: Rect) {
    let (look, size) = (canvas.look, stones.size);
    let Some(form) = Form::all(look).find(|form| form.size(size) == area.as_size()) else { return };
    draw_frame(canvas, area, form, size);
    let plain = if look.is_filled() { look.bold().fg(look.palette.on_frame) } else { look.bold() };
    let sides = look.palette.marks.map(|colour| look.bold().fg(colour));
    let inks = Inks { plain, numbers: sides, dots: sides };
    for point in Point::all(size) {
        let (placed, sign) = (stones.at(point), stones.signs.iter().find(|(signed, _)| *signed == point));
        let cell = Cell { area: form.place(area, point), stands_out: placed.is_some_and(|placed| placed.stands_out) };
        cell.draw_ground(canvas, cursor == Some(point));
        match placed {
            Some(placed) => cell.draw_mark(canvas, placed.stone, placed.number, placed.is_last),
            None if form.line == Size::ZERO => cell.write(canvas, ".", look.dim()),
            None => {}
        }
        if let Some((_, sign)) = sign {
            let (words, style) = wording(sign, cell.area.width, &inks, look);
            let style = if style.bg.is_none() && cell.stands_out { look.badge(look.palette.advised) } else { style };
            cell.write(canvas, &if width(&words) + 2 <= cell.area.width { format!(" {words} ") } else { words }, style);
        }
        if cursor == Some(point) {
            cell.draw_cursor(canvas);
        }
        cursor.inspect(|_| canvas.on_click(cell.area, Target::Point(point)));
    }
}

fn draw_frame(canvas: &mut Canvas, area: Rect, form: Form, size: u8) {
    let look = canvas.look;
    let board = Rect { x: area.x + LABELS, width: area.width - LABELS, ..area };
    if look.is_filled() {
        canvas.paint(board, look.palette.frame);
    } else if form.line != Size::ZERO {
        canvas.lattice(board, form.pitch(), look.rule());
    }
    for index in 0..size {
        let (cell, number) = (form.place(area, Point::new(index, index)), (index + 1).to_string());
        let ink = if look.is_filled() { Style::new().fg(look.palette.on_frame) } else { look.dim() };
        canvas.centre(cell, area.y, &number, ink);
        canvas.put_right(board.x - 1, cell.y + (cell.height - 1) / 2, &number, look.dim());
    }
}

/// Whether a pixel of a mark is inked. One pixel more across than down gives X strokes of two.
fn is_inked(stone: Stone, x: u16, y: u16, mark: Size) -> bool {
    let (half_width, radius) = (f32::from(mark.width) / 2.0, f32::from(mark.height) / 2.0);
    let (across, down) = (f32::from(x) - half_width + 0.5, f32::from(y) - radius + 0.5);
    match stone {
        Stone::X => (across.abs() - down.abs()).abs() <= 0.5 + f32::from(mark.height / 10),
        Stone::O => (radius - (radius * 0.38).max(1.0)..=radius).contains(&(across * radius / half_width).hypot(down)),
    }
}

struct Cell {
    area: Rect,
    stands_out: bool,
}

impl Cell {
    fn write(&self, canvas: &mut Canvas, words: &str, style: Style) {
        canvas.centre(self.area, self.area.y + (self.area.height - 1) / 2, words, style);
    }

    fn draw_ground(&self, canvas: &mut Canvas, is_aimed_at: bool) {
        let (look, palette) = (canvas.look, &canvas.look.palette);
        if self.stands_out {
            canvas.fill(self.area, ' ', look.badge(palette.advised));
        } else if look.is_filled() {
            canvas.paint(self.area, if is_aimed_at { palette.lit } else { palette.hollow });
        }
    }

    fn draw_cursor(&self, canvas: &mut Canvas) {
        let look = canvas.look;
        let style = if look.is_filled() { look.bold().fg(look.palette.on_frame) } else { look.selected() };
        let Rect { x, y, width, height } = self.area;
        let corners = if height == 1 || look.is_ascii { ['[', ']', '[', ']'] } else { ['┌', '┐', '└', '┘'] };
        for (index, corner) in (0..).zip(corners) {
            canvas.glyph(x + index % 2 * (width - 1), y + index / 2 * (height - 1), corner, style);
        }
    }

    fn draw_mark(&self, canvas: &mut Canvas, stone: Stone, number: Option<usize>, is_last: bool) {
        let look = canvas.look;
        let colour = look.palette.marks[stone as usize];
        let style = if self.stands_out { look.badge(look.palette.advised) } else { look.bold().fg(colour) };
        let (symbol, is_large) = (look.glyphs.mark(stone), self.area.height >= 3 && look.theme != ThemeName::Classic);
        if is_large && (look.is_filled() || !self.stands_out) && !look.is_ascii {
            self.draw_large_mark(canvas, stone, style.fg.unwrap_or(colour));
        } else if is_large && self.area.height >= 6 {
            self.draw_lettered_mark(canvas, stone, style);
        } else {
            let style = if is_last { style.add_modifier(Modifier::UNDERLINED) } else { style };
            self.write(canvas, &symbol.to_string(), style);
        }
        let corner = number.map(|number| number.to_string()).or((is_last && is_large).then(|| "*".to_owned()));
        if let Some(corner) = corner {
            canvas.put_right(
                self.area.right(),
                self.area.y + (self.area.height - 1) * u16::from(!is_large),
                &corner,
                style,
            );
        }
    }

    fn draw_large_mark(&self, canvas: &mut Canvas, stone: Stone, colour: Color) {
        let margin = (self.area.width / 6).max(1);
        let width = self.area.width - 2 * margin;
        // Thick strokes would blur the smallest X into an H.
        let mark = Size::new(width, if width > 5 { width - 1 } else { width });
        let top = (2 * self.area.height - mark.height) / 2;
        let mut pixels = Pixels::covering(self.area.as_size());
        for at in Rect::new(0, 0, mark.width, mark.height).positions().filter(|at| is_inked(stone, at.x, at.y, mark)) {
            pixels.dot(margin + at.x, top + at.y, colour);
        }
        pixels.stamp(canvas, self.area.as_position());
    }

    /// A large mark spelled in its own letter, for where half blocks cannot be used.
    fn draw_lettered_mark(&self, canvas: &mut Canvas, stone: Stone, style: Style) {
        let rows = self.area.inner(Margin::new(0, 1)).height;
        let mark = centred(self.area, Size::new(2 * rows + 1, rows));
        for at in mark.positions() {
            let (x, y) = (at.x - mark.x, 2 * (at.y - mark.y));
            if [y, y + 1].into_iter().any(|y| is_inked(stone, x, y, Size::new(mark.width, 2 * rows))) {
                canvas.glyph(at.x, at.y, canvas.look.glyphs.mark(stone), style);
            }
        }
    }
}
