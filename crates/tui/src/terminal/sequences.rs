//! What a terminal is sent to change its modes.

use std::{
    io::{self, Write},
    time::Duration,
};

/// The other screen; no cursor or line wrap; then bracketed paste, focus and mouse buttons reported.
pub const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1004h\x1b[?1000h\x1b[?1006h";
pub const LEAVE: &str = "\x1b[?1006l\x1b[?1000l\x1b[?1004l\x1b[?2004l\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
/// The kitty keyboard protocol, which tells of releases and Caps Lock. Other terminals ignore it.
pub const KITTY_KEYS_ON: &str = "\x1b[>15u";
pub const KITTY_KEYS_OFF: &str = "\x1b[<1u";

/// How long a terminal may take to answer.
pub const SLOWEST_LINK: Duration = Duration::from_secs(1);

pub fn send(bytes: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(bytes)?;
    out.flush()
}
