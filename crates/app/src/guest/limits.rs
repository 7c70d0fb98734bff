//! What one visitor may take. `docs/together.md` states each of these.

use std::time::Duration;

pub const USUAL_GUESTS: usize = 256;
/// Connections that have not yet asked for a game: in all, and from one address.
pub const LOGINS: usize = 128;
pub const LOGINS_FROM_ONE_ADDRESS: usize = 32;
/// Long enough for a person to compare the host key and type a passphrase.
pub const LOGIN_TIME: Duration = Duration::from_secs(60);
pub const WRONG_CODES_A_MINUTE: usize = 10;

pub const COMMAND_BYTES: usize = 1_024;
pub const VARIABLE_BYTES: usize = 64;
pub const COLUMNS: u16 = 400;
pub const ROWS: u16 = 150;

/// Typed bytes: how many at once, and how many a second in the long run.
pub const INPUT_BURST: u32 = 64 << 10;
pub const INPUT_RATE: u32 = 2 << 10;
/// Bytes of any kind in one second, framing included.
pub const TRAFFIC_RATE: u64 = 512 << 10;
/// Output that may wait for a guest. Beyond it, frames are dropped.
pub const BACKLOG: usize = 32 << 10;

pub const PING: Duration = Duration::from_secs(3);
pub const SILENCE: Duration = Duration::from_secs(12);
pub const IDLE: Duration = Duration::from_secs(60 * 60);

/// One move, hint or step of an analysis.
pub const THINKING: Duration = Duration::from_secs(3);
