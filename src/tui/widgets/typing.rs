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

    pub fn update(&mut self, input: Input) -> Typed {
        match input.key() {
            Some(Key::Enter) => return Typed::Entered(typed::normalise(&self.0)),
            Some(Key::Esc) => return Typed::Cancelled,
            Some(Key::Backspace | Key::Ctrl('h')) if self.0.pop().is_none() => return Typed::Cancelled,
            Some(Key::Char(symbol)) if self.0.chars().count() < LONGEST => self.0.push(symbol),
            _ => {}
        }
        Typed::Unfinished
    }

    /// Takes over the status line and the key line.
    pub fn draw(&self, canvas: &mut Canvas, prompt: &str) {
        let text = canvas.text;
        status(canvas, &text.labelled(prompt, &(printable(&self.0) + "_")), canvas.look.bold());
        key_line(canvas, vec![KeyHint::fixed(Key::Enter, text.confirm()), KeyHint::fixed(Key::Esc, text.cancel())]);
    }
}
