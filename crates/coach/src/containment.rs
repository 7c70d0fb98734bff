//! Keeps a panic in the work done for one guest from ending the program.

use std::{
    cell::Cell,
    panic::{AssertUnwindSafe, catch_unwind},
};

thread_local! {
    static IS_CONTAINED: Cell<bool> = const { Cell::new(false) };
}

/// `None` if `work` panicked.
pub fn contain<T>(work: impl FnOnce() -> T) -> Option<T> {
    let was_contained = IS_CONTAINED.replace(true);
    let done = catch_unwind(AssertUnwindSafe(work)).ok();
    IS_CONTAINED.set(was_contained);
    done
}

/// For a panic hook: whether this thread's panic will be caught.
pub fn is_contained() -> bool {
    IS_CONTAINED.get()
}
