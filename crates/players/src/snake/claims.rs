//! What the snake's body holds of the lanes, and for how long.
//!
//! The body stays on some cycle as long as neither its open doors nor its shut ones form a ring. So
//! a step may reach a block or post that the body touches only by a door that it has used already.

use super::{
    body::Body,
    lanes::{Lanes, Passage},
};

pub struct Claims {
    /// For each mark, the length of the shortest path to the food after which the body is rid of it.
    lapses: Vec<usize>,
}

impl Claims {
    /// Leaves out the `misfit` cells at the tail.
    pub fn of(body: &Body, lanes: &Lanes, misfit: usize) -> Self {
        let mut lapses = vec![0; lanes.mark_count()];
        let cells = body.cells();
        for (place, &cell) in cells.iter().enumerate().skip(misfit) {
            // The tail stands still on the step that eats.
            let lapse = place + 2;
            lapses[lanes.places[cell].block] = lapse;
            lapses[lanes.places[cell].post] = lapse;
            if let Some(passage) = cells.get(place + 1).and_then(|&next| lanes.exit(cell, next)?.passage) {
                lapses[passage.link] = lapse;
            }
        }
        Self { lapses }
    }

    /// For how long the body has still used this door in the same way, at the end of a path so long.
    pub fn shared_for(&self, passage: &Passage, length: usize) -> usize {
        self.lapses[passage.link].saturating_sub(length)
    }

    /// How long a path of at least `length` steps must be, if it is to take this passage.
    pub fn length_with(&self, passage: &Passage, length: usize) -> usize {
        if self.shared_for(passage, length) > 0 { length } else { length.max(self.lapses[passage.node]) }
    }
}
