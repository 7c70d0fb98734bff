//! Listens to the terminal on Unix: its bytes, its signals, and the shell's control of the job.

use std::{
    io,
    sync::{atomic::Ordering, mpsc::Sender},
    thread,
    time::Duration,
};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    io::{Errno, read, retry_on_intr},
    process::{Signal, getpgrp, getsid, kill_current_process_group},
};
use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH},
    iterator::Signals,
    low_level::emulate_default_handler,
};

use super::{
    Decoder,
    device::{EXPECTS_STRAGGLERS, is_in_foreground, size},
    modes,
};
use crate::event::Event;

const KILLED_BY_SIGNAL: i32 = 128;
/// A job in the background gets no signal when it is brought forward, so it looks this often.
const GLANCE: Duration = Duration::from_millis(100);

pub struct Listener(Signals);

impl Listener {
    pub fn new() -> io::Result<Self> {
        Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH]).map(Self)
    }

    /// The threads are never joined, since a read cannot be interrupted.
    pub fn start(mut self, events: Sender<Event>) {
        let keys = events.clone();
        thread::spawn(move || read_keys(&keys));
        thread::spawn(move || self.0.forever().for_each(|signal| obey(signal, &events)));
    }
}

/// Reads on after a quit, so that what the terminal has already sent does not reach the shell.
fn read_keys(events: &Sender<Event>) {
    let (mut decoder, mut bytes) = (Decoder::default(), [0; 1024]);
    loop {
        let patience = decoder.patience();
        let decoded = if !await_input(patience) && patience.is_some() {
            Vec::from_iter(decoder.give_up())
        } else if !is_in_foreground() {
            thread::sleep(GLANCE);
            continue;
        } else {
            match read(io::stdin(), &mut bytes) {
                Ok(length @ 1..) => decoder.feed(&bytes[..length]),
                Err(Errno::INTR | Errno::AGAIN) => continue,
                // A dead terminal may send no signal.
                _ => return die_of(SIGHUP),
            }
        };
        EXPECTS_STRAGGLERS.store(decoder.expects_stragglers(), Ordering::Relaxed);
        decoded.into_iter().for_each(|event| modes::pass_on(event, events));
    }
}

/// Some systems cannot poll a terminal, and say no at once.
fn await_input(patience: Option<Duration>) -> bool {
    let (terminal, timeout) = (io::stdin(), patience.and_then(|patience| Timespec::try_from(patience).ok()));
    let mut watched = [PollFd::new(&terminal, PollFlags::IN)];
    retry_on_intr(|| poll(&mut watched, timeout.as_ref())).is_ok() && watched[0].revents().contains(PollFlags::IN)
}

fn obey(signal: i32, events: &Sender<Event>) {
    match signal {
        SIGWINCH => drop(size().map(|size| events.send(Event::Resized(size)))),
        SIGTSTP if has_shell() => {
            modes::leave();
            let _ = emulate_default_handler(SIGTSTP);
        }
        SIGTSTP => {}
        SIGCONT => {
            let events = events.clone();
            thread::spawn(move || resume(&events));
        }
        _ => die_of(signal),
    }
}

/// Touching the terminal from the background would stop the process, deaf to `kill`.
fn resume(events: &Sender<Event>) {
    while !is_in_foreground() {
        thread::sleep(GLANCE);
    }
    let size = modes::enter().and_then(|()| size());
    let _ = events.send(size.map_or(Event::Quit, Event::Resized));
}

/// Dying by the signal itself tells the parent what happened.
fn die_of(signal: i32) {
    modes::exit_soon(KILLED_BY_SIGNAL + signal);
    modes::release();
    app::guest::see_guests_out();
    let _ = emulate_default_handler(signal);
}

/// A shell that controls jobs gives each a group of its own. Nobody would wake the session's first group.
fn has_shell() -> bool {
    getsid(None) != Ok(getpgrp())
}

/// Stops the whole job, as the terminal would, once the shell has its modes back.
pub fn suspend() {
    if has_shell() {
        modes::leave();
        let _ = kill_current_process_group(Signal::TSTP);
    }
}
