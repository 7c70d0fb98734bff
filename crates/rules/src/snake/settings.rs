//! What can be chosen of a game, by a person or by a map.

use std::{ops::RangeInclusive, time::Duration};

use crate::named_enum;

named_enum!(Walls { Solid = "solid", Wrap = "wrap" });
named_enum!(Tail { Free = "free", Solid = "solid" });

/// Milliseconds to a step, at speeds 1 to 9.
const STEP_TIMES: [u64; 9] = [320, 250, 200, 160, 125, 100, 80, 60, 45];
pub const SPEEDS: RangeInclusive<u8> = 1..=9;
pub const USUAL_SPEED: u8 = 3;

pub fn step_time(speed: u8) -> Duration {
    Duration::from_millis(STEP_TIMES[usize::from(speed - 1)])
}
