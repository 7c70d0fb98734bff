//! A guest's terminal, at the other end of an SSH channel.

use std::{
    io,
    sync::{Arc, mpsc::Sender},
    thread,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use ratatui_core::layout::Size;

use super::{Decoder, device::USUAL_SIZE, sequences};
use crate::{console::Console, event::Event};
use app::guest::{Link, Signal, limits};

struct Input {
    decoder: Decoder,
    /// When to stop waiting for the rest of a sequence.
    patience_ends: Option<Instant>,
    size: Size,
}

/// Holds the guest's terminal in the game's modes for as long as it lives.
pub struct RemoteTerminal {
    link: Link,
    input: Arc<Mutex<Input>>,
}

fn bounded((columns, rows): (u32, u32)) -> Size {
    match (columns, rows) {
        (0, _) | (_, 0) => USUAL_SIZE,
        _ => Size::new(columns.min(limits::COLUMNS.into()) as u16, rows.min(limits::ROWS.into()) as u16),
    }
}

impl Input {
    fn hear(&mut self, signal: Signal) -> Vec<Event> {
        match signal {
            Signal::Bytes(bytes) => {
                let mut events = self.decoder.feed(&bytes);
                self.patience_ends = self.decoder.patience().map(|patience| Instant::now() + patience);
                // The screen's loop must wake to learn of the new deadline.
                events.extend(self.patience_ends.map(|_| Event::Tick));
                events
            }
            Signal::Resized(columns, rows) => {
                self.size = bounded((columns, rows));
                vec![Event::Resized(self.size)]
            }
            // The frames that were left out were never counted as shown, so the next has all that changed.
            Signal::Drained => vec![Event::Tick],
            Signal::End => vec![Event::Quit],
        }
    }
}

impl RemoteTerminal {
    pub fn enter(link: &Link) -> Self {
        link.send([sequences::ENTER, sequences::KITTY_KEYS_ON].concat().as_bytes());
        let size = bounded(link.visitor().window.unwrap_or_default());
        Self {
            link: link.clone(),
            input: Arc::new(Mutex::new(Input { decoder: Decoder::default(), patience_ends: None, size })),
        }
    }
}

impl Console for RemoteTerminal {
    fn size(&self) -> io::Result<Size> {
        Ok(self.input.lock().size)
    }

    fn listen(&mut self, events: Sender<Event>) {
        let input = Arc::clone(&self.input);
        self.link.listen(move |signal| {
            let _ = input.lock().hear(signal).into_iter().try_for_each(|event| events.send(event));
        });
    }

    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        if !bytes.is_empty() {
            self.link.send(bytes);
        }
        Ok(())
    }

    fn is_stalled(&self) -> bool {
        self.link.is_backed_up()
    }

    fn deadline(&self) -> Option<Instant> {
        self.input.lock().patience_ends
    }

    fn late_event(&self, now: Instant) -> Option<Event> {
        let mut input = self.input.lock();
        input.patience_ends.take_if(|end| *end <= now).and_then(|_| input.decoder.give_up())
    }
}

impl Drop for RemoteTerminal {
    fn drop(&mut self) {
        self.link.send([sequences::KITTY_KEYS_OFF, sequences::LEAVE].concat().as_bytes());
        let (started, has_stragglers) = (Instant::now(), || self.input.lock().decoder.expects_stragglers());
        if has_stragglers() && self.link.farewell().is_none() {
            self.link.send(Decoder::ROLL_CALL.as_bytes());
            while has_stragglers() && started.elapsed() < sequences::SLOWEST_LINK {
                thread::sleep(Duration::from_millis(5));
            }
        }
    }
}
