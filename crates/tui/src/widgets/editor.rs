//! The one line editor: for a move, a name, a filter, or a comment of many lines.

use app::{Intent, Verb, config::Key, page::Entry, text::printable};
use rules::Direction;
use tui_input::{Input, InputRequest};
use unicode_segmentation::UnicodeSegmentation;

use super::{KeyHint, Line};
use crate::{
    canvas::{Canvas, width},
    look::Look,
};

const MOST_ROWS: usize = 8;
/// Bounds a text of nothing but marks. A family's emoji, the longest of real characters, has 25 bytes.
const BYTES_TO_A_CHARACTER: usize = 32;

pub struct Editor {
    verb: Verb,
    entry: Entry,
    input: Input,
    /// A paste comes a character at a time, and is put in as a whole.
    pasted: String,
}

#[derive(Default)]
pub struct Edited {
    pub intent: Option<Intent>,
    pub is_done: bool,
}

impl Editor {
    pub fn new(verb: Verb, entry: Entry, first: Option<char>) -> Self {
        let input = Input::new(first.map_or_else(|| entry.initial.clone(), String::from));
        Self { verb, entry, input, pasted: String::new() }
    }

    pub fn press(&mut self, key: Key) -> Edited {
        self.take_in_paste();
        let request = match key {
            Key::Enter => {
                return Edited { intent: Some(Intent::Write(self.verb, self.input.value().to_owned())), is_done: true };
            }
            Key::Esc => return Edited { intent: self.draft(&self.entry.initial), is_done: true },
            Key::Backspace | Key::Ctrl('h') if self.input.value().is_empty() && self.entry.initial.is_empty() => {
                return self.press(Key::Esc);
            }
            Key::Char(symbol) => return self.paste(symbol),
            Key::Tab if self.entry.has_lines => return self.paste('\n'),
            Key::Backspace | Key::Ctrl('h') => InputRequest::DeletePrevChar,
            Key::Ctrl('d') => InputRequest::DeleteNextChar,
            Key::Ctrl('w') => InputRequest::DeletePrevWord,
            Key::Ctrl('k') => InputRequest::DeleteTillEnd,
            Key::Ctrl('u') => InputRequest::DeleteLine,
            Key::Arrow(Direction::Left) => InputRequest::GoToPrevChar,
            Key::Arrow(Direction::Right) => InputRequest::GoToNextChar,
            Key::Arrow(direction) => InputRequest::SetCursor(self.line_break_toward(direction)),
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            _ => return Edited::default(),
        };
        let has_changed = self.input.handle(request).is_some_and(|changed| changed.value);
        Edited { intent: self.draft(self.input.value()).filter(|_| has_changed), is_done: false }
    }

    pub fn paste(&mut self, symbol: char) -> Edited {
        if self.pasted.len() + self.input.value().len() < self.entry.limit.saturating_mul(BYTES_TO_A_CHARACTER) {
            self.pasted.push(if symbol == '\n' && !self.entry.has_lines { ' ' } else { symbol });
        }
        if self.entry.is_live {
            self.take_in_paste();
        }
        Edited { intent: self.draft(self.input.value()), is_done: false }
    }

    /// Puts in as much of what has been typed or pasted as the limit allows.
    pub fn take_in_paste(&mut self) {
        if self.pasted.is_empty() {
            return;
        }
        let (before, after) = self.halves();
        let room = self.entry.limit.saturating_sub(after.graphemes(true).count()).max(before.graphemes(true).count());
        let before: String = format!("{before}{}", self.pasted).graphemes(true).take(room).collect();
        self.input = Input::new(format!("{before}{after}")).with_cursor(before.chars().count());
        self.pasted.clear();
    }

    fn draft(&self, words: &str) -> Option<Intent> {
        self.entry.is_live.then(|| Intent::Draft(self.verb, words.to_owned()))
    }

    /// What stands before the caret, and what after it.
    fn halves(&self) -> (&str, &str) {
        let words = self.input.value();
        words.split_at(words.char_indices().nth(self.input.cursor()).map_or(words.len(), |(at, _)| at))
    }

    fn line_break_toward(&self, direction: Direction) -> usize {
        let (before, after) = self.halves();
        match direction {
            Direction::Up => before[..before.rfind('\n').unwrap_or(0)].chars().count(),
            _ => self.input.cursor() + after.split_inclusive('\n').next().map_or(0, |line| line.chars().count()),
        }
    }

    /// The prompt and the text, as far as they are near the caret.
    pub fn lines(&self, canvas: &Canvas, columns: u16) -> Vec<Line> {
        let (look, (before, after)) = (canvas.look, self.halves());
        let mut rows = Rows { lines: Vec::new(), row: String::new(), line: Line::default(), used: 0, columns, look };
        rows.lines = Line::paragraph(canvas.text.labelled(&self.entry.prompt, "").trim_end(), columns, look.accent());
        rows.line = rows.lines.pop().unwrap_or_default().then(" ", look.plain());
        rows.used = rows.line.width();
        before.graphemes(true).for_each(|symbol| rows.push(symbol));
        let mut after = after.graphemes(true).chain([" "]);
        let caret_row = rows.push_caret(after.next().unwrap_or(" "));
        after.take(MOST_ROWS * usize::from(columns)).for_each(|symbol| rows.push(symbol));
        rows.end_line();
        rows.lines.into_iter().skip((caret_row + 1).saturating_sub(MOST_ROWS)).take(MOST_ROWS).collect()
    }

    pub fn hints(&self, canvas: &Canvas) -> Vec<KeyHint> {
        let text = canvas.text;
        let new_line = self.entry.has_lines.then(|| (Key::Tab, text.new_line()));
        let keys = [(Key::Enter, Verb::Confirm.label(text))].into_iter().chain(new_line);
        let keys = keys.chain([(Key::Ctrl('u'), text.clear()), (Key::Esc, text.cancel())]);
        keys.map(|(key, label)| KeyHint::fixed(key, label)).collect()
    }
}

/// Breaks typed text into rows, anywhere but inside a character.
struct Rows<'a> {
    lines: Vec<Line>,
    line: Line,
    /// What has not been added to `line` yet.
    row: String,
    used: u16,
    columns: u16,
    look: &'a Look,
}

impl Rows<'_> {
    fn end_line(&mut self) {
        self.lines.push(std::mem::take(&mut self.line).then(std::mem::take(&mut self.row), self.look.plain()));
        self.used = 0;
    }

    /// Makes room for `symbol`, and returns it as it is shown.
    fn place(&mut self, symbol: &str) -> String {
        let shown = if symbol.trim().is_empty() { " ".to_owned() } else { printable(symbol) };
        if self.used.saturating_add(width(&shown)) > self.columns {
            self.end_line();
        }
        self.used = if symbol.ends_with('\n') { self.columns } else { self.used + width(&shown) };
        shown
    }

    fn push(&mut self, symbol: &str) {
        let shown = self.place(symbol);
        self.row.push_str(&shown);
    }

    /// Returns its row.
    fn push_caret(&mut self, symbol: &str) -> usize {
        let shown = self.place(symbol);
        let line = std::mem::take(&mut self.line).then(std::mem::take(&mut self.row), self.look.plain());
        self.line = line.then(shown, self.look.selected());
        self.lines.len()
    }
}
