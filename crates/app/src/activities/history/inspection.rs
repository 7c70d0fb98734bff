//! Replays listed games in the background, to find those that are damaged.

use std::collections::HashSet;

use store::GameId;

use crate::{Visit, activities::task::Task, pool::Priority};

/// So few games to a job that no other work waits for long.
const BATCH: usize = 10;

#[derive(Default)]
pub struct Inspection {
    asked: HashSet<GameId>,
    damaged: HashSet<GameId>,
    running: Option<Task<Vec<GameId>>>,
}

impl Inspection {
    pub fn is_damaged(&self, id: GameId) -> bool {
        self.damaged.contains(&id)
    }

    /// Goes on with those of `ids` that are new. True if damage has been found since the last call.
    pub fn cover(&mut self, ids: impl Iterator<Item = GameId>, visit: &Visit) -> bool {
        let Some(found) = self.running.as_ref().map_or(Some(Vec::new()), Task::result) else { return false };
        let mut ids: Vec<GameId> = ids.filter(|&id| self.asked.insert(id)).take(BATCH).collect();
        self.running = (!ids.is_empty()).then(|| {
            let mut inspector = visit.store.inspector();
            Task::start(visit, Priority::Background, move |_| {
                ids.retain(|&id| inspector.is_damaged(id));
                ids
            })
        });
        self.damaged.extend(&found);
        !found.is_empty()
    }
}
