//! What happens to the program, and what a screen is told of it.

use ratatui_core::layout::{Position, Size};

use rules::{Direction, Point};
use store::config::{Action, Key};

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
    FocusLost,
    /// A deadline has come, or a thread has an answer.
    Tick,
    Suspend,
    Quit,
}

/// A key as it was typed, with its action. A click on a button has only the one that it stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub key: Option<Key>,
    pub action: Option<Action>,
}

impl From<Action> for Press {
    fn from(action: Action) -> Self {
        Self { key: None, action: Some(action) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Press(Press),
    Release(Action),
    Pasted(char),
    /// A click on a row of a list, a button of a question, or a move in a graph.
    Item(usize),
    /// A click on an arrow beside a row's value.
    Adjust(usize, Direction),
    Cell(Point),
    Swipe(Direction),
    Wheel(Direction),
    /// The person is no longer looking at this screen.
    Interrupted,
    Tick,
}

impl Input {
    pub fn action(self) -> Option<Action> {
        if let Self::Press(press) = self { press.action } else { None }
    }

    /// The key as a command, whatever the layout. Text comes from [`Self::character`].
    pub fn key(self) -> Option<Key> {
        if let Self::Press(press) = self { press.key.map(Key::in_latin) } else { None }
    }

    /// What this adds to a line of text, typed or pasted.
    pub fn character(self) -> Option<char> {
        match self {
            Self::Press(Press { key: Some(Key::Char(symbol)), .. }) => Some(symbol),
            Self::Pasted(symbol) => Some(if symbol == '\n' { ' ' } else { symbol }),
            _ => None,
        }
    }

    pub fn direction(self) -> Option<Direction> {
        self.action()?.direction()
    }

    /// The direction in a game that has no other use for digits, where the number pad and swipes steer too.
    pub fn steering(self) -> Option<Direction> {
        match (self, self.action(), self.key().and_then(Key::digit)) {
            (Self::Swipe(direction), ..) => Some(direction),
            (_, None, Some(8)) => Some(Direction::Up),
            (_, None, Some(2)) => Some(Direction::Down),
            (_, None, Some(4)) => Some(Direction::Left),
            (_, None, Some(6)) => Some(Direction::Right),
            _ => self.direction(),
        }
    }

    /// Enter, or Space where nothing can be paused.
    pub fn confirms(self) -> bool {
        matches!(self.action(), Some(Action::Confirm | Action::Pause))
    }
}

/// What the mouse does on a part of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Click(Input),
    Swipe,
    /// Covers the targets below.
    Nothing,
}
