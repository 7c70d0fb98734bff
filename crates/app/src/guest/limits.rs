//! What one visitor may take. `docs/reference/limits.md` states each of these.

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

/// A browser's connections that are not its socket: in all, and from one address. One browser opens up to six.
pub const REQUESTS: usize = 1_024;
pub const REQUESTS_FROM_ONE_ADDRESS: usize = 256;
/// For the head of a request to arrive, and its size.
pub const REQUEST_TIME: Duration = Duration::from_secs(10);
pub const HEADER_BYTES: usize = 16 << 10;
/// The largest message from a guest's browser, and from one's own, which may be a file.
pub const UPLOAD_BYTES: usize = 256 << 10;
pub const OWN_UPLOAD_BYTES: usize = (records::formats::MAX_FILE_MIB as usize) << 20;
/// How long a guest's visit waits for its browser to come back, and how long where others wait with it.
pub const RETURN: Duration = Duration::from_secs(5 * 60);
pub const RETURN_TO_TABLE: Duration = Duration::from_secs(5);
/// How many visits may wait so. They take no place from a guest who is there.
pub const WAITING_VISITS: usize = 256;
