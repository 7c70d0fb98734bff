//! The pieces that screens are made of.

mod card;
mod chart;
mod fanfare;
mod key_line;
mod list;
mod notes;
mod showcase;
mod stage;
mod title;
mod typing;

pub use card::{Button, Card, Placement};
pub use chart::Chart;
pub use fanfare::Fanfare;
pub use key_line::{KeyHint, key_line, key_name, key_row};
pub use list::{Chosen, Item, List, stepped};
pub use notes::{heading, notices, paragraph, size_note, status};
pub use showcase::showcase;
pub use stage::{NARROWEST_PANEL, Row, Stage, stage};
pub use title::Title;
pub use typing::{Typed, TypingLine};
