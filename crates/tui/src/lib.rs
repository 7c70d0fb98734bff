//! Any page on a terminal's screen.

use std::io;

use app::{Navigator, guest::Link};

pub fn obeys_escapes() -> bool {
    true
}

/// Runs on the guest's terminal if there is a link, and otherwise on this process's own.
/// Returns the warnings that are worth printing again once the screen is gone.
pub fn run(_navigator: Navigator, _link: Option<&Link>) -> io::Result<Vec<String>> {
    Ok(Vec::new())
}
