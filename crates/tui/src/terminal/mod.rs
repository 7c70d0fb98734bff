//! The real terminal: its modes, its input, and the bytes that it is sent.

mod decoder;
mod modes;
mod painter;
mod remote;
#[cfg(all(test, unix))]
mod tests;
mod translate;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::{io, sync::mpsc::Sender};

pub use decoder::Decoder;
pub use painter::Painter;
pub use platform::obeys_escapes;
use ratatui_core::layout::Size;
pub use remote::RemoteTerminal;
#[cfg(unix)]
use unix as platform;
#[cfg(windows)]
use windows as platform;

use super::{console::Console, event::Event};

/// Larger than any real screen, and small enough to keep in memory whatever a terminal claims.
const LARGEST: Size = Size::new(1000, 500);
const USUAL_SIZE: Size = Size::new(80, 24);

fn size() -> io::Result<Size> {
    Ok(match platform::columns_and_rows()? {
        // A serial line, or a pseudo-terminal that nobody has sized.
        (0, _) | (_, 0) => USUAL_SIZE,
        (columns, rows) => Size::new(columns.min(LARGEST.width), rows.min(LARGEST.height)),
    })
}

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
        size()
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
