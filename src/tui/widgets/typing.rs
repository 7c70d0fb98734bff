//! A short line that a person types.

use super::{KeyHint, key_line, status};
use crate::{
    config::Key,
    rules::typed,
    text::printable,
    tui::{canvas::Canvas, event::Input},
};

const LONGEST: usize = 32;

#[derive(Default)]
pub struct TypingLine(String);

pub enum Typed {
    Unfinished,
    Cancelled,
    /// Normalised.
    Entered(String),
}

impl TypingLine {
    pub fn starting_with(first: Option<char>) -> Self {
        Self(first.into_iter().collect())
    }

    /// Gives a key to the line if it is open, and closes it when it is done.
    pub fn feed(line: &mut Option<Self>, input: Input) -> Option<Typed> {
        let (Self(typed), Input::Press(press)) = (line.as_mut()?, input) else { return None };
        let result = match press.key {
            Some(Key::Enter) => Typed::Entered(typed::normalise(typed)),
            Some(Key::Esc) => Typed::Cancelled,
            Some(Key::Backspace | Key::Ctrl('h')) => typed.pop().map_or(Typed::Cancelled, |_| Typed::Unfinished),
            Some(Key::Char(symbol)) if typed.chars().count() < LONGEST => {
                typed.push(symbol);
                Typed::Unfinished
            }
            _ => Typed::Unfinished,
        };
        line.take_if(|_| !matches!(result, Typed::Unfinished));
        Some(result)
    }

    /// Takes over the status line and the key line.
    pub fn draw(&self, canvas: &mut Canvas, prompt: &str) {
        let text = canvas.text;
        status(canvas, &text.labelled(prompt, &(printable(&self.0) + "_")), canvas.look.bold());
        key_line(canvas, vec![KeyHint::fixed(Key::Enter, text.confirm()), KeyHint::fixed(Key::Esc, text.cancel())]);
    }
}
