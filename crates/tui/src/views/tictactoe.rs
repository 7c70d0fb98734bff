//! The tic-tac-toe board.

use ratatui_core::{
    layout::{Margin, Rect, Size},
    style::{Color, Modifier, Style},
};

use super::{
    Reaction, Scene, Shown,
    stones::{Note, Spot, StoneBoard, StoneView, move_number, notes},
};
use crate::{
    canvas::{Canvas, centred, width},
    event::Input,
    look::Look,
    pixels::Pixels,
    widgets::KeyHint,
};
use app::text::percent;
use players::{Proof, Ranked};
use rules::{
    Game, Point,
    stones::{Stone, StoneGame},
    tictactoe::TicTacToe,
};
use store::config::ThemeName;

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

impl Shown for TicTacToe {
    type View = StoneView;
}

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

impl StoneBoard for TicTacToe {
    fn sizes(&self, look: &Look) -> Vec<Size> {
        Form::all(look).map(|form| form.size(self.size())).collect()
    }

    fn draw(scene: &Scene<Self>, cursor: Option<Point>, canvas: &mut Canvas, area: Rect) {
        let (size, table) = (scene.game.size(), scene.game.goban());
        let Some(form) = Form::all(canvas.look).find(|form| form.size(size) == area.as_size()) else { return };
        draw_frame(canvas, area, form, size);
        let notes = notes(scene);
        for point in Point::all(size) {
            let is_marked = scene.marked.contains(&point) && table.grid().get(point).is_some();
            let cell =
                Cell { area: form.place(area, point), stands_out: is_marked || table.winning_line().contains(&point) };
            cell.draw_ground(canvas, cursor == Some(point));
            canvas.on_click(cell.area, Input::Cell(point));
            let ranked = scene.advice.and_then(|advice| advice.moves.iter().find(|ranked| ranked.played == point));
            let note = notes.iter().rev().find(|(noted, _)| *noted == point).map(|&(_, note)| note);
            match (table.grid().get(point), ranked, note) {
                (Some(stone), ..) => {
                    cell.draw_mark(canvas, stone, move_number(scene, point), table.last() == Some(point))
                }
                (None, Some(ranked), _) => cell.draw_worth(canvas, ranked, scene.line.first() == Some(&point)),
                (None, None, Some(note)) => cell.draw_note(canvas, note),
                (None, None, None) if form.line == Size::ZERO => cell.write(canvas, ".", canvas.look.dim()),
                (None, None, None) => {}
            }
            if cursor == Some(point) {
                cell.draw_cursor(canvas);
            }
        }
    }

    fn spot(&self, look: &Look, area: Rect, point: Point) -> Option<Spot> {
        let cell = Form::all(look).find(|form| form.size(self.size()) == area.as_size())?.place(area, point);
        let ink = if look.is_filled() { look.palette.on_frame } else { look.palette.ink };
        Some(Spot {
            area: Rect { y: cell.y + (cell.height - 1) / 2, height: 1, ..cell },
            ink,
            sides: look.palette.marks,
            numerals: look.palette.marks.map(|colour| look.bold().fg(colour)),
        })
    }

    fn symbol(stone: Stone, look: &Look) -> char {
        look.glyphs.mark(stone)
    }

    fn digit(&self, digit: char) -> Reaction<Point> {
        Reaction::Type(Some(digit))
    }

    fn typing_key(canvas: &Canvas) -> KeyHint {
        KeyHint::example("2,3", canvas.text.type_move())
    }
}

fn draw_frame(canvas: &mut Canvas, area: Rect, form: Form, size: u8) {
    let look = canvas.look;
    let board = Rect { x: area.x + LABELS, width: area.width - LABELS, ..area };
    if look.is_filled() {
        canvas.paint(board, look.palette.frame);
    } else if form.line != Size::ZERO {
        canvas.lattice(board, form.pitch(), look.dim());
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

    fn draw_worth(&self, canvas: &mut Canvas, ranked: &Ranked<Point>, is_best: bool) {
        let (look, palette) = (canvas.look, &canvas.look.palette);
        let words = ranked.evaluation.proof().map_or_else(
            || percent(f64::midpoint(ranked.evaluation.value(), 1.0)),
            |proof| canvas.text.proof(proof).into(),
        );
        let words = match ranked.evaluation.proof() {
            _ if width(&words) + 2 <= self.area.width => format!(" {words} "),
            Some(_) => words.chars().take(1).collect::<String>().to_uppercase(),
            None => words,
        };
        let style = match ranked.evaluation.proof() {
            _ if is_best => look.badge(palette.advised),
            Some(Proof::Loss { .. }) if look.has_colour() => look.badge(palette.faulted),
            _ if look.is_filled() => Style::new().fg(palette.on_frame),
            _ => look.plain(),
        };
        self.write(canvas, &words, style);
    }

    fn draw_note(&self, canvas: &mut Canvas, note: Note) {
        let (look, palette) = (canvas.look, &canvas.look.palette);
        let (words, style) = match note {
            Note::Line(1, _) => ("1".to_owned(), look.badge(palette.advised)),
            Note::Line(place, stone) => (place.to_string(), look.bold().fg(palette.marks[stone as usize])),
            Note::Played { is_fault: true } => (look.glyphs.cross.to_string(), look.badge(palette.faulted)),
            Note::Played { is_fault: false } => ("+".to_owned(), look.badge(palette.cursor)),
            Note::Marked => ("*".to_owned(), look.badge(palette.winning)),
            Note::RunnerUp | Note::Forbidden | Note::Allowed | Note::Barred | Note::Offered(_) => return,
        };
        self.write(canvas, &format!(" {words} "), style);
    }
}
