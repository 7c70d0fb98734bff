//! The pieces that pages are made of.

mod calendar;
mod card;
mod editor;
mod fanfare;
mod graph;
mod keys;
mod line;
mod title;
mod variations;

pub use calendar::calendar;
pub use card::Card;
pub use editor::{Edited, Editor};
pub use fanfare::Fanfare;
pub use graph::graph;
pub use keys::{KeyHint, key_bar, key_table};
pub use line::Line;
pub use title::Title;
pub use variations::variations;
