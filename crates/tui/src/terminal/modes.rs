//! The one owner of the terminal's modes. Every way out of the program passes through [`release`].

use std::{
    io::{self, Write},
    panic, process,
    sync::{Mutex, MutexGuard, PoisonError, mpsc::Sender},
    thread,
    time::Duration,
};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

use super::platform;
use crate::event::Event;
use app::containment;

/// The other screen; no cursor or line wrap; then bracketed paste, focus and mouse buttons reported.
pub const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1004h\x1b[?1000h\x1b[?1006h";
pub const LEAVE: &str = "\x1b[?1006l\x1b[?1000l\x1b[?1004l\x1b[?2004l\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
/// The kitty keyboard protocol, which tells of releases and Caps Lock. Other terminals ignore it.
pub const KITTY_KEYS_ON: &str = "\x1b[>15u";
pub const KITTY_KEYS_OFF: &str = "\x1b[<1u";

/// How long a terminal may take to answer.
pub const SLOWEST_LINK: Duration = Duration::from_secs(1);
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

fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn send(bytes: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(bytes)?;
    out.flush()
}

pub fn enter() -> io::Result<()> {
    let mut state = state();
    if *state == State::Released {
        return Ok(());
    }
    // After a stop that we never saw, the shell may have changed the modes behind our back.
    restore(*state);
    *state = State::Game;
    enable_raw_mode()?;
    send(ENTER.as_bytes())?;
    platform::start_reports()
}

/// Errors are dropped: a terminal that refuses this is gone, and printing there would panic.
fn restore(from: State) {
    if from == State::Game && platform::is_in_foreground() {
        let _ = platform::stop_reports();
        let _ = send(LEAVE.as_bytes());
        platform::await_stragglers();
        let _ = disable_raw_mode();
    }
}

/// Lends the terminal to the shell, until the next [`enter`].
#[cfg(unix)]
pub fn leave() {
    let mut state = state();
    if *state == State::Game {
        restore(std::mem::replace(&mut state, State::Shell));
    }
}

pub fn release() {
    let mut state = state();
    restore(std::mem::replace(&mut state, State::Released));
}

pub fn write(frame: &[u8]) -> io::Result<()> {
    let state = state();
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
        platform::exit_now(code);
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
