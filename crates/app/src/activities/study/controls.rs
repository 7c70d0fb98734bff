//! What the two kinds of board both offer.

use crate::{
    Verb,
    page::{Control, Entry},
    text::Text,
};

/// In characters, for a comment or a paste.
pub const LONGEST_TEXT: usize = 32 << 10;

pub fn paste_entry(prompt: &str) -> Entry {
    Entry { takes_pastes: true, has_lines: true, ..Entry::new(prompt, LONGEST_TEXT) }
}

/// In Chinese, taking back a change goes by another word than taking back a move.
pub fn undo_and_redo(text: Text) -> [Control; 2] {
    [Control::labelled(Verb::Undo, text.undo_change()), Control::new(Verb::Redo, text).listed()]
}
