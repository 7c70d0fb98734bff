//! A short line that a person types.

use super::{KeyHint, key_line, status};
use crate::{canvas::Canvas, event::Input};
use app::text::printable;
use rules::typed;
use store::config::Key;

const LONGEST: usize = 32;

#[derive(Default)]
pub struct TypingLine {
    typed: String,
    /// The most characters of a line of prose, such as a name. `None` for a move.
    prose_limit: Option<usize>,
}

pub enum Typed {
    Unfinished,
    Cancelled,
    /// Normalised, unless it is prose.
    Entered(String),
}

impl TypingLine {
    pub fn starting_with(first: Option<char>) -> Self {
        Self { typed: first.into_iter().collect(), prose_limit: None }
    }

    /// A line whose case and spaces are kept.
    pub fn prose(start: &str, limit: usize) -> Self {
        Self { typed: start.to_owned(), prose_limit: Some(limit) }
    }

    pub fn text(&self) -> &str {
        &self.typed
    }

    pub fn is_prose(&self) -> bool {
        self.prose_limit.is_some()
    }

    /// Gives a key to the line if it is open, and closes it when it is done.
    pub fn feed(line: &mut Option<Self>, input: Input) -> Option<Typed> {
        let (Self { typed, prose_limit }, Input::Press(_) | Input::Pasted(_)) = (line.as_mut()?, input) else {
            return None;
        };
        let result = match input.key() {
            Some(Key::Enter) if prose_limit.is_some() => Typed::Entered(typed.trim().to_owned()),
            Some(Key::Enter) => Typed::Entered(typed::normalise(typed)),
            Some(Key::Esc) => Typed::Cancelled,
            Some(Key::Backspace | Key::Ctrl('h')) => typed.pop().map_or(Typed::Cancelled, |_| Typed::Unfinished),
            _ => {
                typed.extend(input.character().filter(|_| typed.chars().count() < prose_limit.unwrap_or(LONGEST)));
                Typed::Unfinished
            }
        };
        line.take_if(|_| !matches!(result, Typed::Unfinished));
        Some(result)
    }

    /// Takes over the status line and the key line.
    pub fn draw(&self, canvas: &mut Canvas, prompt: &str) {
        let text = canvas.text;
        status(canvas, &text.labelled(prompt, &(printable(&self.typed) + "_")), canvas.look.bold());
        key_line(canvas, vec![KeyHint::fixed(Key::Enter, text.confirm()), KeyHint::fixed(Key::Esc, text.cancel())]);
    }
}
