//! Listens to the console on Windows, which reports keys as records and has neither signals nor jobs.

use std::{io, sync::mpsc::Sender, thread};

use crossterm::event as console;

use super::{device::size, modes, translate::translate};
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

pub fn suspend() {}
