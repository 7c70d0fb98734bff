//! Any page as HTML. All text is escaped as it is put in.

mod board;
mod context;
mod controls;
mod graph;
mod icons;
mod list;
mod memory;
mod page;
mod parts;
mod question;
pub mod shell;

pub use board::Slid;
pub use memory::Memory;
pub use page::{Occasion, draw};
