//! The one owner of the terminal's modes. Every way out of the program passes through [`release`].

use std::{io, panic, process, sync::mpsc::Sender, thread, time::Duration};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};
use parking_lot::Mutex;

use super::{
    device,
    sequences::{ENTER, LEAVE, SLOWEST_LINK, send},
};
use crate::event::Event;
use app::containment;

/// How long an orderly exit may take, since a write to a stalled terminal can block for ever.
const GRACE: Duration = SLOWEST_LINK.saturating_add(Duration::from_millis(200));
const PANIC_EXIT_CODE: i32 = 101;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Shell,
    Game,
    /// Given back for good.
    Released,
}

/// Held during every write, so that no frame lands on the shell's screen.
static STATE: Mutex<State> = Mutex::new(State::Shell);

pub fn enter() -> io::Result<()> {
    let mut state = STATE.lock();
    if *state == State::Released {
        return Ok(());
    }
    // After a stop that we never saw, the shell may have changed the modes behind our back.
    restore(*state);
    *state = State::Game;
    enable_raw_mode()?;
    send(ENTER.as_bytes())?;
    device::start_reports()
}

/// Errors are dropped: a terminal that refuses this is gone, and printing there would panic.
fn restore(from: State) {
    if from == State::Game && device::is_in_foreground() {
        let _ = device::stop_reports();
        let _ = send(LEAVE.as_bytes());
        device::await_stragglers();
        let _ = disable_raw_mode();
    }
}

/// Lends the terminal to the shell, until the next [`enter`].
#[cfg(unix)]
pub fn leave() {
    let mut state = STATE.lock();
    if *state == State::Game {
        restore(std::mem::replace(&mut state, State::Shell));
    }
}

pub fn release() {
    let mut state = STATE.lock();
    restore(std::mem::replace(&mut state, State::Released));
}

pub fn write(frame: &[u8]) -> io::Result<()> {
    let state = STATE.lock();
    if *state == State::Game && !frame.is_empty() { send(frame) } else { Ok(()) }
}

/// A quit ends the process even if the screens never come to hear of it.
pub fn pass_on(event: Event, events: &Sender<Event>) {
    let _ = events.send(event);
    if event == Event::Quit {
        exit_soon(0);
    }
}

/// Ends the process soon, whatever the other threads are stuck in. Every move is saved already.
pub fn exit_soon(code: i32) {
    thread::spawn(move || {
        thread::sleep(GRACE);
        thread::spawn(release);
        thread::sleep(GRACE / 10);
        let _ = disable_raw_mode();
        device::exit_now(code);
    });
}

/// A panic on any thread but a guest's ends the program, with its message on the shell's screen.
pub fn restore_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if containment::is_contained() {
            return;
        }
        exit_soon(PANIC_EXIT_CODE);
        release();
        report(panic);
        process::exit(PANIC_EXIT_CODE);
    }));
}
