//! SGF, FF[4]. Nothing here recurses, and a node costs no allocation, so libraries of millions of moves fit.

mod read;
mod scan;
mod write;

pub(super) use read::read;
pub use read::read_tree;
pub use scan::find_game;
pub(super) use scan::{declared_charset, games, has_swallowed_move};
pub use write::write;
