//! The program in a pseudo-terminal, and what a person would see there.

use std::{
    io::Write,
    os::fd::BorrowedFd,
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    process::{Pid, Signal, kill_process},
    termios::{LocalModes, tcgetattr},
};

use crate::home::{Home, PROGRAM};

/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Option<Box<dyn MasterPty + Send>>,
    screen: vt100::Parser,
    pub output: Vec<u8>,
}

impl Terminal {
    pub fn run(home: &Home, arguments: &str) -> Self {
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(arguments.split_whitespace());
        Self::spawn(home, command)
    }

    pub fn spawn(home: &Home, mut command: CommandBuilder) -> Self {
        command.env("GRIDCADE_HOME", home.path());
        command.cwd(home.path());
        command.env("TERM", "xterm-256color");
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        Self { child, master: Some(pair.master), screen: vt100::Parser::default(), output: Vec::new() }
    }

    fn device(&self) -> BorrowedFd<'_> {
        // SAFETY: the descriptor stays open for as long as `master`, which the result borrows.
        unsafe { BorrowedFd::borrow_raw(self.master.as_ref().unwrap().as_raw_fd().unwrap()) }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        std::fs::File::from(self.device().try_clone_to_owned().unwrap()).write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Takes in what has been written, and says whether there was any.
    pub fn read(&mut self) -> bool {
        let mut chunk = [0; 1 << 14];
        let is_ready =
            poll(&mut [PollFd::new(&self.device(), PollFlags::IN)], Some(&Timespec { tv_sec: 0, tv_nsec: 5_000_000 }));
        let length = if is_ready == Ok(1) { rustix::io::read(self.device(), &mut chunk).unwrap_or(0) } else { 0 };
        self.screen.process(&chunk[..length]);
        self.output.extend(&chunk[..length]);
        length > 0
    }

    #[track_caller]
    pub fn until(&mut self, mut is_so: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let started = Instant::now();
        while !is_so(self) {
            assert!(started.elapsed() < PATIENCE, "gave up at\n{}", self.screen.screen().contents());
            if self.master.is_none() || !self.read() {
                thread::sleep(Duration::from_millis(1));
            }
        }
        self
    }

    /// The screen's words, one space apart.
    pub fn words(&self) -> String {
        self.screen
            .screen()
            .rows(0, u16::MAX)
            .collect::<Vec<_>>()
            .join(" ")
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            + " "
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        self.until(|terminal| terminal.words().contains(words))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.screen.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.as_ref().unwrap().resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal).unwrap();
        self
    }

    pub fn hang_up(&mut self) -> &mut Self {
        self.master = None;
        self
    }

    fn has_exited(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        self.until(Self::has_exited);
        while self.master.is_some() && self.read() {}
        self.child.wait().unwrap()
    }

    pub fn is_on_main_screen(&self) -> bool {
        !self.screen.screen().alternate_screen()
    }

    /// Whether every mode is as a shell needs it.
    pub fn is_restored(&self) -> bool {
        let (screen, output) = (self.screen.screen(), String::from_utf8_lossy(&self.output));
        let is_cooked = tcgetattr(self.device()).unwrap().local_modes.contains(LocalModes::ECHO | LocalModes::ICANON);
        let is_undone = |on: &str, off: &str| output.matches(on).count() == output.matches(off).count();
        is_cooked
            && self.is_on_main_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && is_undone("\x1b[>15u", "\x1b[<1u")
            && is_undone("\x1b[?1004h", "\x1b[?1004l")
            && is_undone("\x1b[?7l", "\x1b[?7h")
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal(Signal::KILL);
        }
    }
}
