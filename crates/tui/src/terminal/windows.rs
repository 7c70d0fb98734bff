//! The console on Windows, which reports keys as records and has neither signals nor jobs.

pub use std::process::exit as exit_now;
use std::{io, sync::mpsc::Sender, thread};

pub use crossterm::{ansi_support::supports_ansi as obeys_escapes, terminal::size as columns_and_rows};
use crossterm::{
    event::{self as console, DisableMouseCapture, EnableMouseCapture},
    execute,
};

use super::{modes, size, translate::translate};
use crate::event::Event;

pub struct Listener;

impl Listener {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    /// The thread is never joined, since a read cannot be interrupted.
    pub fn start(self, events: Sender<Event>) {
        thread::spawn(move || {
            let incoming = std::iter::from_fn(|| console::read().ok()).filter_map(|record| match record {
                console::Event::Resize(..) => size().ok().map(Event::Resized),
                _ => terminput_crossterm::to_terminput(record).ok().and_then(translate),
            });
            incoming.chain([Event::Quit]).for_each(|event| modes::pass_on(event, &events));
        });
    }
}

pub fn await_stragglers() {}

pub fn is_in_foreground() -> bool {
    true
}

pub fn suspend() {}

pub fn start_reports() -> io::Result<()> {
    execute!(io::stdout(), EnableMouseCapture)
}

pub fn stop_reports() -> io::Result<()> {
    execute!(io::stdout(), DisableMouseCapture)
}
