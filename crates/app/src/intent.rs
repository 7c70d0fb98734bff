//! What a person wants, as every front end reports it.

use rules::{Direction, Point};

use crate::Verb;

/// It may come from a guest, or be meant for a page that has since changed, so an activity trusts no index or point.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Intent {
    Do(Verb),
    /// A verb with its words, as they were typed. A line that begins with no verb comes with [`Verb::Type`].
    Write(Verb, String),
    /// What stands so far in the line of a live entry, such as a filter.
    Draft(Verb, String),
    /// The verb again, after a yes to the question that it raised.
    Sure(Verb),
    Point(Point),
    /// The cursor has come to this point.
    Aim(Point),
    Steer(Direction, Hand),
    /// A key that steered has been let go.
    Release(Direction),
    /// Highlights a row of the list.
    Select(usize),
    /// Opens a row of the list.
    Choose(usize),
    /// Gives a row one of its values.
    Set {
        row: usize,
        value: usize,
    },
    /// Goes to what a graph, a tree or a calendar has under this number.
    Jump(usize),
    /// Picks one of the answers to the page's question.
    Answer(usize),
    /// A file that the person has chosen or dropped, where the page has a [`crate::Page::file_prompt`].
    File {
        name: String,
        bytes: Vec<u8>,
    },
    /// The person no longer sees the page, so that nothing should run on that needs their eyes.
    LookAway,
}

/// Which side of the keyboard steered, for two people who share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Hand {
    Letters,
    /// Also swipes, the number pad and typed words.
    Arrows,
}
