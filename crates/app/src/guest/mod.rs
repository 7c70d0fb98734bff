//! Somebody who plays from another machine, whatever carries their bytes.

mod admission;
mod last_call;
pub mod limits;
mod link;

pub use admission::{BadKeys, Invitation, Rejection};
pub use last_call::{on_last_call, see_guests_out};
pub use link::{Farewell, Link, Output, Signal, Visitor};
