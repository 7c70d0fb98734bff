//! All that differs between Unix and Windows.

#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

#[cfg(unix)]
mod unix {
    use std::{
        io::{self, Write},
        sync::mpsc::Sender,
        thread,
        time::Duration,
    };

    use rustix::{
        event::{PollFd, PollFlags, poll},
        process::{Signal, getpid, getsid, kill_current_process_group},
        termios::tcgetattr,
    };
    use signal_hook::{
        consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP},
        low_level::{self, emulate_default_handler},
    };

    use crate::tui::{
        event::Event,
        terminal::{input, modes},
    };

    /// The kitty keyboard protocol, which tells of releases and Caps Lock. Other terminals ignore it.
    pub const KEYBOARD_ON: &str = "\x1b[>15u";
    pub const KEYBOARD_OFF: &str = "\x1b[<1u";
    /// Terminals send the same capital for Shift and for Caps Lock, unless they send the small letter.
    pub const REPORTS_SHIFT: bool = false;

    const KILLED_BY_SIGNAL: i32 = 128;

    pub struct Signals(signal_hook::iterator::Signals);

    impl Signals {
        pub fn catch() -> io::Result<Self> {
            signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT]).map(Self)
        }

        pub fn watch(mut self, events: Sender<Event>) {
            thread::spawn(watch_for_hang_up);
            thread::spawn(move || self.0.forever().for_each(|signal| obey(signal, &events)));
        }
    }

    fn obey(signal: i32, events: &Sender<Event>) {
        match signal {
            SIGTSTP => {
                modes::leave();
                let _ = emulate_default_handler(SIGTSTP);
            }
            SIGCONT => {
                let size = modes::enter().and_then(|()| input::size());
                let _ = events.send(size.map_or(Event::Quit, Event::Resized));
            }
            _ => die_of(signal),
        }
    }

    /// Dying by the signal itself tells the parent what happened.
    fn die_of(signal: i32) {
        modes::exit_soon(KILLED_BY_SIGNAL + signal);
        modes::release();
        let _ = emulate_default_handler(signal);
    }

    /// A dead terminal may send no SIGHUP, and crossterm then spins in its read for ever.
    fn watch_for_hang_up() {
        let terminal = io::stdin();
        while tcgetattr(&terminal).is_ok() {
            let mut watched = [PollFd::new(&terminal, PollFlags::HUP)];
            // Some systems cannot poll a terminal, and answer at once.
            if poll(&mut watched, None).is_ok() && tcgetattr(&terminal).is_ok() {
                thread::sleep(Duration::from_millis(200));
            }
        }
        die_of(SIGHUP);
    }

    /// Stops the whole job, as the terminal would, once the shell has its modes back. A program that was
    /// started without a shell would never be woken, so it shows `way_back` and waits for a line instead.
    pub fn suspend(way_back: &str) {
        modes::leave();
        if getsid(None) == Ok(getpid()) {
            let _ = writeln!(io::stdout(), "{way_back}");
        } else {
            let _ = kill_current_process_group(Signal::TSTP);
        }
    }

    pub fn exit_now(code: i32) -> ! {
        low_level::exit(code)
    }

    pub fn obeys_escapes() -> bool {
        true
    }

    pub fn prepare_console() -> io::Result<()> {
        Ok(())
    }

    pub fn restore_console() {}
}

#[cfg(windows)]
mod windows {
    use std::{io, process, sync::mpsc::Sender};

    use crossterm::{
        event::{DisableMouseCapture, EnableMouseCapture},
        execute,
    };

    use crate::tui::{event::Event, terminal::old_console};

    /// The console reports releases and Shift by itself.
    pub const KEYBOARD_ON: &str = "";
    pub const KEYBOARD_OFF: &str = "";
    pub const REPORTS_SHIFT: bool = true;

    /// Closing the console ends the process and its modes together, and Ctrl-C arrives as a key.
    pub struct Signals;

    impl Signals {
        pub fn catch() -> io::Result<Self> {
            Ok(Self)
        }

        pub fn watch(self, _events: Sender<Event>) {}
    }

    pub fn suspend(_way_back: &str) {}

    pub fn exit_now(code: i32) -> ! {
        process::exit(code)
    }

    pub fn obeys_escapes() -> bool {
        !old_console::is_in_use()
    }

    pub fn prepare_console() -> io::Result<()> {
        if old_console::is_in_use() {
            old_console::enter()?;
        } else {
            // Asking turns escape sequences on.
            crossterm::ansi_support::supports_ansi();
        }
        execute!(io::stdout(), EnableMouseCapture)
    }

    pub fn restore_console() {
        let _ = execute!(io::stdout(), DisableMouseCapture);
        old_console::leave();
    }
}
