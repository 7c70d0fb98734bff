//! Text of several lines that a person types or pastes, with a caret.

use ratatui_core::layout::Rect;

use crate::{
    canvas::{Canvas, width},
    event::Input,
    widgets::{KeyHint, key_line},
};
use app::text::printable;
use rules::Direction;
use store::config::Key;

const LONGEST: usize = 32 << 10;
const MOST_ROWS: usize = 8;

pub enum Fed {
    Unfinished,
    Cancelled,
    Entered(String),
}

#[derive(Default)]
pub struct Entry {
    before: String,
    after: String,
}

impl Entry {
    pub fn new(text: Option<String>) -> Self {
        Self { before: text.unwrap_or_default(), after: String::new() }
    }

    pub fn feed(&mut self, input: Input) -> Fed {
        let Self { before, after } = self;
        let typed = match (input, input.key()) {
            (_, Some(Key::Enter)) => return Fed::Entered(format!("{before}{after}")),
            (_, Some(Key::Esc)) => return Fed::Cancelled,
            (Input::Pasted(symbol), _) => Some(symbol),
            (_, Some(Key::Tab)) => Some('\n'),
            _ => input.character(),
        };
        before.extend(typed.filter(|_| before.len() + after.len() < LONGEST));
        let caret = match input.key() {
            Some(Key::Backspace | Key::Ctrl('h')) => before.pop().map(|_| before.len()),
            Some(Key::Ctrl('u')) => {
                *self = Self::default();
                None
            }
            Some(Key::Arrow(Direction::Left)) => Some(before.floor_char_boundary(before.len().saturating_sub(1))),
            Some(Key::Arrow(Direction::Right)) => Some(before.len() + after.ceil_char_boundary(1)),
            Some(Key::Arrow(Direction::Up)) => Some(before.rfind('\n').unwrap_or(0)),
            Some(Key::Arrow(Direction::Down)) => {
                Some(before.len() + after.find('\n').map_or(after.len(), |end| end + 1))
            }
            Some(Key::Home) => Some(0),
            Some(Key::End) => Some(before.len() + after.len()),
            _ => None,
        };
        if let Some(caret) = caret {
            self.before.push_str(&self.after);
            self.after = self.before.split_off(caret);
        }
        Fed::Unfinished
    }

    /// The text cut into rows, and the caret's row and column.
    fn rows(&self, columns: u16) -> (Vec<String>, (usize, u16)) {
        let (mut rows, mut used, mut caret) = (vec![String::new()], 0, (0, 0));
        for (at, symbol) in self
            .before
            .chars()
            .chain(self.after.chars())
            .chain([' '])
            .scan(0, |at, symbol| Some((std::mem::replace(at, *at + symbol.len_utf8()), symbol)))
        {
            let shown =
                if symbol.is_whitespace() { " ".to_owned() } else { printable(symbol.encode_utf8(&mut [0; 4])) };
            if used + width(&shown) > columns {
                rows.push(String::new());
                used = 0;
            }
            let row = rows.len() - 1;
            caret = if at == self.before.len() { (row, used) } else { caret };
            used = if symbol == '\n' { columns } else { used + width(&shown) };
            rows[row].push_str(&shown);
        }
        (rows, caret)
    }

    /// Covers the bottom of the screen.
    pub fn draw(&self, canvas: &mut Canvas, prompt: &str) {
        let (area, look, text) = (canvas.area(), canvas.look, canvas.text);
        let (rows, (caret_row, caret_column)) = self.rows(area.width.saturating_sub(2));
        let count = rows.len().clamp(1, MOST_ROWS.min(area.height.saturating_sub(2).max(1).into()));
        let (first, top) = ((caret_row + 1).saturating_sub(count), area.height.saturating_sub(count as u16 + 2));
        canvas.paint(Rect { y: top, height: count as u16 + 1, ..area }, look.palette.page);
        canvas.put(1, top, prompt, look.accent());
        for (y, row) in (top + 1..).zip(&rows[first..first + count]) {
            canvas.put(1, y, row, look.plain());
        }
        let under = self.after.chars().next().filter(|symbol| !symbol.is_whitespace()).unwrap_or(' ');
        canvas.put(
            1 + caret_column,
            top + 1 + (caret_row - first) as u16,
            &printable(&under.to_string()),
            look.selected(),
        );
        let keys = [
            (Key::Enter, text.confirm()),
            (Key::Tab, text.new_line()),
            (Key::Ctrl('u'), text.clear()),
            (Key::Esc, text.cancel()),
        ];
        key_line(canvas, keys.map(|(key, label)| KeyHint::fixed(key, label)).into());
    }
}
