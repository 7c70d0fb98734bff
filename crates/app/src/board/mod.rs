//! A board as every front end draws it: plain data, with no rule left to apply.

mod field;
mod position;
mod scene;
mod spoken;
mod stones;
mod tiles;

use std::sync::Arc;

pub use pictures::figure::{Edge, EdgeKind, Field, Figure, Mark, Meal, Placed, Serpent, Sign, Stones, Tiles};
pub use position::Position;
pub use scene::{Scene, Shown};
pub use spoken::{Spoken, whose_turn};
pub use stones::sign_of_worth;

#[derive(Clone)]
pub struct Board {
    pub figure: Figure,
    /// The same in words, for plain mode and for screen readers.
    pub position: Arc<dyn Position>,
    /// Whether it has a cursor, and takes [`crate::Intent::Point`].
    pub takes_points: bool,
    /// Where the activity wants the cursor. A front end moves its own there whenever this changes.
    pub cursor: Option<rules::Point>,
}
