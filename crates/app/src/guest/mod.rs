//! Somebody who plays from another machine, whatever carries their bytes.

mod admission;
mod door;
mod gate;
mod last_call;
pub mod limits;
mod link;
mod log;

pub use admission::{BadCertificate, BadKeys, Invitation, Rejection};
pub use door::{Door, House, Presence};
pub use gate::{Allowance, Gate, Guesser, Headcount, Ticket};
pub use last_call::{on_last_call, see_guests_out};
pub use link::{Farewell, Link, Output, Signal, Visitor};
pub use log::{Log, Unwritten};
