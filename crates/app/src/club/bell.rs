//! Wakes those who are here when something has changed. It has locks of its own, since rooms ring it from under theirs.

use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicU64, Ordering},
};

use parking_lot::Mutex;

use crate::table::Wake;

#[derive(Default)]
pub(super) struct Bell {
    /// By visit: those who have the lobby open, and all who are here.
    pub in_lobby: Mutex<BTreeMap<u64, Wake>>,
    pub everybody: Mutex<BTreeMap<u64, Wake>>,
    changes: AtomicU64,
}

impl Bell {
    /// For somebody's coming or going.
    pub fn ring(&self) {
        self.in_lobby.lock().values().for_each(|wake| wake());
    }

    /// For what may concern a person anywhere in the club.
    pub fn announce(&self) {
        self.changes.fetch_add(1, Ordering::SeqCst);
        self.everybody.lock().values().for_each(|wake| wake());
        self.ring();
    }

    pub fn changes(&self) -> u64 {
        self.changes.load(Ordering::SeqCst)
    }
}
