//! What happens at the terminal, and what a click means.

use app::{Intent, Verb, config::Key};
use ratatui_core::layout::{Position, Size};
use rules::{Direction, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    Release(Key),
    /// One character of a paste: a line feed, or no control code.
    Pasted(char),
    MouseDown(Position),
    MouseUp(Position),
    Wheel(Direction),
    /// Also after a suspension: what the terminal shows is no longer known.
    Resized(Size),
    /// The terminal has told the red, green and blue of its page.
    PageColour([u8; 3]),
    FocusLost,
    /// A deadline has come, or a thread has an answer.
    Tick,
    Suspend,
    Quit,
}

/// What the mouse does on a part of the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Key(Key),
    Verb(Verb),
    Intent(Intent),
    Point(Point),
    Swipe,
    /// Covers the targets below.
    Nothing,
}
