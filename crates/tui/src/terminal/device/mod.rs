//! What each system offers of its terminal.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::io;

pub use platform::{await_stragglers, exit_now, is_in_foreground, obeys_escapes, start_reports, stop_reports};
use ratatui_core::layout::Size;
#[cfg(unix)]
use unix as platform;
#[cfg(unix)]
pub use unix::EXPECTS_STRAGGLERS;
#[cfg(windows)]
use windows as platform;

/// Larger than any real screen, and small enough to keep in memory whatever a terminal claims.
const LARGEST: Size = Size::new(1000, 500);
pub const USUAL_SIZE: Size = Size::new(80, 24);

pub fn size() -> io::Result<Size> {
    Ok(match platform::columns_and_rows()? {
        // A serial line, or a pseudo-terminal that nobody has sized.
        (0, _) | (_, 0) => USUAL_SIZE,
        (columns, rows) => Size::new(columns.min(LARGEST.width), rows.min(LARGEST.height)),
    })
}
