//! What the screen adds to a board.

use std::time::Instant;

use rules::Point;

use super::Slide;

pub struct Live<'a> {
    /// A board with a cursor takes clicks on its points.
    pub cursor: Option<Point>,
    pub slide: Option<&'a Slide>,
    pub now: Instant,
}

impl Live<'_> {
    pub fn still(now: Instant) -> Self {
        Self { cursor: None, slide: None, now }
    }
}
