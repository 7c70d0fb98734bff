//! What happens once, and so cannot be read off a page.

use rules::{Direction, twenty48};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A notice for everybody. A screen shows it until the next key.
    Said(String),
    /// A notice about the settings or the store. Lines go to standard error, and a screen repeats it as it closes.
    Warned(String),
    /// What a screen shows by drawing, in words for a listener.
    Narrated(String),
    /// A listener should hear how things stand, though the board has not changed.
    Recap,
    /// The tiles have slid from this board, which is worth animating.
    Slid(Box<twenty48::Board>, Direction),
    /// Somebody here has won by their own moves. It has the headline.
    Triumph(String),
    Ring,
    Copy(String),
    /// For a person who has no folder here: lines print it, and a browser downloads it.
    File {
        name: String,
        content: Vec<u8>,
    },
}

impl Event {
    /// What a listener hears of it.
    pub fn words(&self) -> Option<&str> {
        if let Self::Said(words) | Self::Warned(words) | Self::Narrated(words) = self { Some(words) } else { None }
    }
}
