//! The terminal on Unix.

use std::{
    io,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use rustix::{
    process::getpgrp,
    termios::{tcgetpgrp, tcgetwinsize},
};
pub use signal_hook::low_level::exit as exit_now;

use crate::terminal::{
    Decoder,
    sequences::{KITTY_KEYS_OFF, KITTY_KEYS_ON, SLOWEST_LINK, send},
};

pub static EXPECTS_STRAGGLERS: AtomicBool = AtomicBool::new(false);

pub fn await_stragglers() {
    let started = Instant::now();
    if EXPECTS_STRAGGLERS.load(Ordering::Relaxed) && send(Decoder::ROLL_CALL.as_bytes()).is_ok() {
        while EXPECTS_STRAGGLERS.load(Ordering::Relaxed) && started.elapsed() < SLOWEST_LINK {
            thread::sleep(Duration::from_millis(2));
        }
    }
}

pub fn is_in_foreground() -> bool {
    tcgetpgrp(io::stdin()).ok().is_none_or(|foreground| foreground == getpgrp())
}

pub fn columns_and_rows() -> io::Result<(u16, u16)> {
    Ok(tcgetwinsize(io::stdout()).map(|window| (window.ws_col, window.ws_row))?)
}

pub fn obeys_escapes() -> bool {
    true
}

pub fn start_reports() -> io::Result<()> {
    send(KITTY_KEYS_ON.as_bytes())
}

pub fn stop_reports() -> io::Result<()> {
    send(KITTY_KEYS_OFF.as_bytes())
}
