//! The real terminal: its modes, its input, and the bytes that it is sent.

mod decoder;
mod device;
mod modes;
mod painter;
mod remote;
mod sequences;
#[cfg(all(test, unix))]
mod tests;
mod translate;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::{io, sync::mpsc::Sender};

pub use decoder::Decoder;
pub use device::obeys_escapes;
pub use painter::Painter;
use ratatui_core::layout::Size;
pub use remote::RemoteTerminal;
#[cfg(unix)]
use unix as platform;
#[cfg(windows)]
use windows as platform;

use super::{console::Console, event::Event};

/// Holds the terminal in the game's modes for as long as it lives.
pub struct Terminal {
    listener: Option<platform::Listener>,
}

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        // Made before any mode changes, so that no signal finds the terminal unguarded.
        let terminal = Self { listener: Some(platform::Listener::new()?) };
        modes::restore_on_panic();
        modes::enter()?;
        Ok(terminal)
    }
}

impl Console for Terminal {
    fn size(&self) -> io::Result<Size> {
        device::size()
    }

    fn listen(&mut self, events: Sender<Event>) {
        if let Some(listener) = self.listener.take() {
            listener.start(events);
        }
    }

    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        modes::write(bytes)
    }

    fn suspend(&self) {
        platform::suspend();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        modes::release();
    }
}
