//! A box over the screen, with a message and buttons.

use ratatui_core::layout::{Rect, Size};

use crate::{
    canvas::{Canvas, centred, width, wrapped},
    event::{Input, Target},
};

const WIDEST_TEXT: u16 = 34;
/// The columns of the outline and the space inside it.
const MARGINS: u16 = 4;

pub struct Button {
    pub key: String,
    pub label: String,
    pub input: Input,
}

impl Button {
    fn width(&self) -> u16 {
        width(&self.key) + width(&self.label) + 3
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    Top,
    Middle,
    Bottom,
}

#[derive(Default)]
pub struct Card {
    pub title: String,
    pub paragraphs: Vec<String>,
    pub buttons: Vec<Button>,
    pub selected: usize,
}

impl Card {
    /// Draws over whatever is in `over`.
    pub fn draw(&self, canvas: &mut Canvas, over: Rect, placement: Placement) {
        let body = canvas.body();
        let size = self.size(WIDEST_TEXT.min(body.width.saturating_sub(MARGINS)));
        let x = (over.x + over.width / 2).saturating_sub(size.width / 2).min(body.width.saturating_sub(size.width));
        let y = match placement {
            Placement::Top => over.y,
            Placement::Middle => centred(over, size).y,
            Placement::Bottom => over.bottom().saturating_sub(size.height),
        };
        self.draw_in(canvas, Rect::new(x, y.min(body.height.saturating_sub(size.height)), size.width, size.height));
    }

    /// Draws across the top of `room`. False if it does not fit.
    pub fn draw_within(&self, canvas: &mut Canvas, room: Rect) -> bool {
        let Size { width, height } = self.size(room.width.saturating_sub(MARGINS));
        let fits = width <= room.width && height <= room.height;
        if fits {
            self.draw_in(canvas, Rect { height, ..room });
        }
        fits
    }

    /// The lines of the title, then those of the paragraphs, each with whether it is of the title.
    fn lines(&self, limit: u16) -> Vec<(String, bool)> {
        let titles = wrapped(&self.title, limit).into_iter().map(|line| (line, true));
        let paragraphs = self.paragraphs.iter().flat_map(|paragraph| wrapped(paragraph, limit));
        titles.chain(paragraphs.map(|line| (line, false))).collect()
    }

    fn size(&self, limit: u16) -> Size {
        let (lines, rows) = (self.lines(limit), self.button_rows(limit));
        let widths = lines.iter().map(|(line, _)| width(line)).chain(rows.iter().map(|row| self.row_width(row)));
        Size::new(widths.max().unwrap_or(0) + MARGINS, (lines.len() + rows.len()) as u16 + 2)
    }

    fn draw_in(&self, canvas: &mut Canvas, area: Rect) {
        let (look, lines, rows) =
            (canvas.look, self.lines(area.width - MARGINS), self.button_rows(area.width - MARGINS));
        canvas.paint(area, look.palette.page);
        canvas.outline(area, look.plain().fg(look.palette.accent));
        canvas.targets.push((area, Target::Nothing));
        for (y, (line, is_title)) in (area.y + 1..).zip(&lines) {
            canvas.centre(area, y, line, if *is_title { look.accent() } else { look.plain() });
        }
        for (y, row) in (area.y + 1 + lines.len() as u16..).zip(rows) {
            let x = area.x + (area.width - self.row_width(&row)) / 2;
            row.into_iter().fold(x, |x, index| self.draw_button(canvas, (x, y), index));
        }
    }

    fn row_width(&self, row: &[usize]) -> u16 {
        row.iter().map(|&index| self.buttons[index].width()).sum()
    }

    fn button_rows(&self, limit: u16) -> Vec<Vec<usize>> {
        let mut rows: Vec<Vec<usize>> = Vec::new();
        for (index, button) in self.buttons.iter().enumerate() {
            match rows.last_mut() {
                Some(row) if self.row_width(row) + button.width() <= limit => row.push(index),
                _ => rows.push(vec![index]),
            }
        }
        rows
    }

    /// Returns the column after it.
    fn draw_button(&self, canvas: &mut Canvas, (x, y): (u16, u16), index: usize) -> u16 {
        let (look, button) = (canvas.look, &self.buttons[index]);
        let style = |usual| if index == self.selected { look.selected() } else { usual };
        let after_key = canvas.put(x, y, &format!(" {} ", button.key), style(look.accent()));
        canvas.put(after_key, y, &format!("{} ", button.label), style(look.plain()));
        canvas.on_click(Rect::new(x, y, button.width(), 1), button.input);
        x + button.width()
    }
}
