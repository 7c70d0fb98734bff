//! The console on Windows.

use std::io;
pub use std::process::exit as exit_now;

pub use crossterm::{ansi_support::supports_ansi as obeys_escapes, terminal::size as columns_and_rows};
use crossterm::{
    event::{DisableMouseCapture, EnableMouseCapture},
    execute,
};

pub fn await_stragglers() {}

pub fn is_in_foreground() -> bool {
    true
}

pub fn start_reports() -> io::Result<()> {
    execute!(io::stdout(), EnableMouseCapture)
}

pub fn stop_reports() -> io::Result<()> {
    execute!(io::stdout(), DisableMouseCapture)
}
