//! What every front end shares: tables, the club, guests and the text. It knows no terminal and no network.

pub mod club;
pub mod environment;
pub mod guest;
pub mod identity;
pub mod table;
pub mod text;

pub use coach::{containment, pool};
