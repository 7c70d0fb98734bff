//! Replays listed games beside the screen, to find those that are damaged.

use std::{
    collections::HashSet,
    sync::mpsc::{Receiver, channel},
};

use crate::context::Context;
use app::pool::{Job, Priority, Step};
use store::GameId;

enum Finding {
    Damaged(GameId),
    Finished,
}

#[derive(Default)]
pub struct Inspection {
    asked: HashSet<GameId>,
    damaged: HashSet<GameId>,
    running: Option<(Job, Receiver<Finding>)>,
}

impl Inspection {
    pub fn is_damaged(&self, id: GameId) -> bool {
        self.damaged.contains(&id)
    }

    /// Starts on those of `ids` that are new, unless it is still busy. It wakes the screen when it no longer is.
    pub fn cover(&mut self, ids: impl Iterator<Item = GameId>, context: &Context) {
        if self.running.is_some() {
            return;
        }
        let ids: Vec<GameId> = ids.filter(|&id| self.asked.insert(id)).collect();
        if ids.is_empty() {
            return;
        }
        let (mut ids, mut inspector, (sender, findings), wake) =
            (ids.into_iter(), context.store.inspector(), channel(), context.waker());
        let job = context.jobs.start(Priority::Background, move |_| {
            let (finding, step) = match ids.next() {
                Some(id) if inspector.is_damaged(id) => (Finding::Damaged(id), Step::Again),
                Some(_) => return Step::Again,
                None => (Finding::Finished, Step::Done),
            };
            if sender.send(finding).is_ok() {
                wake();
            }
            step
        });
        self.running = Some((job, findings));
    }

    /// Whether any has been found since this was last asked.
    pub fn has_found_damage(&mut self) -> bool {
        let before = self.damaged.len();
        while let Some(finding) = self.running.as_ref().and_then(|(_, findings)| findings.try_recv().ok()) {
            match finding {
                Finding::Damaged(id) => self.damaged.extend([id]),
                Finding::Finished => self.running = None,
            }
        }
        self.damaged.len() > before
    }
}
