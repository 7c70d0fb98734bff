//! Lets one copy at a time replace the store.

use std::{
    fs::{File, TryLockError},
    path::Path,
    time::Duration,
};

use super::{Fault, schema};

/// Held by the one copy that may replace the store. It exists only where that has been considered.
const LOCK_NAME: &str = "gridcade.lock";
/// How long to wait where no key is waiting too.
pub const FULL_PATIENCE: Duration = Duration::from_secs(5);

pub(super) fn take_turn(path: &Path) -> Result<File, Fault> {
    let lock = File::create(path.with_file_name(LOCK_NAME))?;
    wait_for(|| lock.try_lock()).map(|()| lock)
}

/// Keeps a copy from opening the store, or making an empty one, while another replaces it.
pub(super) fn wait_for_other_copies(path: &Path) -> Result<Option<File>, Fault> {
    let Ok(lock) = File::open(path.with_file_name(LOCK_NAME)) else { return Ok(None) };
    wait_for(|| lock.try_lock_shared()).map(|()| Some(lock))
}

fn wait_for(lock: impl Fn() -> Result<(), TryLockError>) -> Result<(), Fault> {
    schema::persist(FULL_PATIENCE, || {
        lock().map_err(|error| match error {
            TryLockError::WouldBlock => Fault::BeingReplaced,
            TryLockError::Error(error) => error.into(),
        })
    })
}
