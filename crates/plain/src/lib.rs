//! Plain mode: any page as printed lines, and typed commands as intents. It serves screen readers and pipes.

mod command;
mod conversation;
mod lines;
mod questions;
mod reader;

pub use conversation::{Conversation, Parting};
pub use lines::{Line, Lines, MAX_LINE_KIB, from_stdin};
