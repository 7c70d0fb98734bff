//! Where the screens are shown: events in, bytes out. No screen knows which kind of console it has.

use std::{io, sync::mpsc::Sender, time::Instant};

use ratatui_core::layout::Size;

use super::event::Event;

pub trait Console {
    fn size(&self) -> io::Result<Size>;

    /// Starts to pass on what the person does. It is called after the first frame, to keep that early.
    fn listen(&mut self, events: Sender<Event>);

    fn write(&self, bytes: &[u8]) -> io::Result<()>;

    /// Whether frames are to be left out for now. An [`Event::Tick`] follows once they can be shown again.
    fn is_stalled(&self) -> bool {
        false
    }

    /// When [`Self::late_event`] is next worth asking for.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    /// What only a silence could tell, such as that an escape byte was the Esc key.
    fn late_event(&self, _now: Instant) -> Option<Event> {
        None
    }

    fn suspend(&self) {}
}
