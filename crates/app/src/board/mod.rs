//! A board as every front end draws it: plain data, with no rule left to apply.

mod field;
mod position;
mod scene;
mod spoken;
mod stones;
mod tiles;

use std::sync::Arc;

pub use field::{Field, Meal, Serpent};
pub use position::Position;
pub use records::study::notes::Mark;
pub use scene::{Scene, Shown};
pub use spoken::Spoken;
pub use stones::{Placed, Sign, Stones};
pub use tiles::{Edge, EdgeKind, Tiles};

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

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Stones(Stones),
    Tiles(Tiles),
    Field(Field),
}
