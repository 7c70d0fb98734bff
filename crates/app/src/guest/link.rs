//! One guest's channel, as their own thread sees it: signals in, bytes out.

use std::{io, net::IpAddr, sync::Arc};

use parking_lot::{Condvar, Mutex, MutexGuard};

use super::limits;
use crate::{environment::Environment, identity::Identity};

/// The only variables that are taken from a client.
const VARIABLES: [&str; 8] = ["TERM", "LANG", "LANGUAGE", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "COLORTERM", "NO_COLOR"];

/// What a client has said of itself. All text in it is the client's own.
#[derive(Clone, Debug)]
pub struct Visitor {
    /// For the limits and the log. It says nothing of who they are.
    pub address: IpAddr,
    /// Who they have proved to be.
    pub identity: Option<Identity>,
    /// For the log: the key that they proved to own, or else the first that was refused.
    pub shown_key: Option<Identity>,
    /// What the owner's list of keys calls them.
    pub listed_name: Option<String>,
    /// The columns and rows of their terminal, if they have one.
    pub window: Option<(u32, u32)>,
    /// Empty for a shell.
    pub command: Vec<u8>,
    variables: [String; VARIABLES.len()],
}

impl Visitor {
    pub fn new(address: IpAddr) -> Self {
        Self {
            address: address.to_canonical(),
            identity: None,
            shown_key: None,
            listed_name: None,
            window: None,
            command: Vec::new(),
            variables: Default::default(),
        }
    }

    pub fn variable(&self, name: &str) -> String {
        VARIABLES.iter().position(|known| *known == name).map(|index| self.variables[index].clone()).unwrap_or_default()
    }

    pub fn environment(&self) -> Environment {
        Environment::of(|name| self.variable(name))
    }

    pub fn set_variable(&mut self, name: &str, value: &str) {
        let index = VARIABLES.iter().position(|known| *known == name);
        if let Some(index) = index.filter(|_| value.len() <= limits::VARIABLE_BYTES) {
            value.clone_into(&mut self.variables[index]);
        }
    }
}

/// Why a visit ends, when it is not the guest who ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Farewell {
    Dropped,
    Idle,
    Flood,
    Closing,
    /// The same person has come in again.
    Replaced,
    Removed,
    Blocked,
    CodeReplaced,
    /// Their key has been taken off the club's list.
    Unlisted,
    Crashed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Signal {
    Bytes(Vec<u8>),
    Resized(u32, u32),
    /// The guest reads again, after output was held back.
    Drained,
    /// No more input will come.
    End,
}

pub enum Output {
    Bytes(Vec<u8>),
    Echo(Vec<u8>),
    Message(Vec<u8>),
    Exit(u8),
}

enum Listener {
    /// What has come so far.
    Awaited(Vec<Signal>),
    Present(Box<dyn FnMut(Signal) + Send>),
}

struct State {
    listener: Listener,
    backlog: usize,
    farewell: Option<Farewell>,
}

struct Shared {
    visitor: Visitor,
    state: Mutex<State>,
    has_room: Condvar,
    output: Arc<dyn Fn(Output) + Send + Sync>,
}

#[derive(Clone)]
pub struct Link(Arc<Shared>);

impl Link {
    /// `output` hands on what is for the guest, and must not wait.
    pub fn new(visitor: Visitor, output: impl Fn(Output) + Send + Sync + 'static) -> Self {
        let state = Mutex::new(State { listener: Listener::Awaited(Vec::new()), backlog: 0, farewell: None });
        Self(Arc::new(Shared { visitor, state, has_room: Condvar::new(), output: Arc::new(output) }))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.state.lock()
    }

    pub fn visitor(&self) -> &Visitor {
        &self.0.visitor
    }

    /// Hands `listener` every signal, those that came before included. It runs on the server's thread, under a lock,
    /// so it only passes them on.
    pub fn listen(&self, mut listener: impl FnMut(Signal) + Send + 'static) {
        let mut state = self.state();
        if let Listener::Awaited(early) = &mut state.listener {
            early.drain(..).for_each(&mut listener);
        }
        state.listener = Listener::Present(Box::new(listener));
    }

    pub fn signal(&self, signal: Signal) {
        let mut state = self.state();
        let is_dismissed = state.farewell.is_some();
        match &mut state.listener {
            _ if is_dismissed && signal != Signal::End => {}
            Listener::Awaited(early) => early.push(signal),
            Listener::Present(listener) => listener(signal),
        }
    }

    /// Ends the visit. The first reason stands.
    pub fn dismiss(&self, why: Farewell) {
        self.state().farewell.get_or_insert(why);
        self.0.has_room.notify_all();
        self.signal(Signal::End);
    }

    pub fn farewell(&self) -> Option<Farewell> {
        self.state().farewell
    }

    /// Whether the guest has stopped reading. [`Signal::Drained`] follows once they read again.
    pub fn is_backed_up(&self) -> bool {
        self.state().backlog > limits::BACKLOG
    }

    /// Never waits.
    pub fn send(&self, bytes: &[u8]) {
        self.state().backlog += bytes.len();
        self.put(Output::Bytes(bytes.to_vec()));
    }

    /// Sends without the link's lock, and so may be called by the listener. What is typed is rationed, and so is this.
    pub fn echo(&self) -> impl Fn(&[u8]) + Send + use<> {
        let output = Arc::clone(&self.0.output);
        move |bytes| output(Output::Echo(bytes.to_vec()))
    }

    /// A line on the guest's standard error.
    pub fn warn(&self, message: &str) {
        self.put(Output::Message(self.with_line_ends(format!("gridcade: {message}\n").as_bytes())));
    }

    pub fn put(&self, output: Output) {
        (self.0.output)(output);
    }

    pub fn note_sent(&self, bytes: usize) {
        let was_backed_up = self.is_backed_up();
        self.state().backlog -= bytes;
        if was_backed_up && !self.is_backed_up() {
            self.0.has_room.notify_all();
            self.signal(Signal::Drained);
        }
    }

    /// A client with a terminal has put it into raw mode, where a line feed does not return the cursor.
    fn with_line_ends(&self, bytes: &[u8]) -> Vec<u8> {
        match self.visitor().window {
            Some(_) => bytes.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(&b"\r\n"[..]),
            None => bytes.to_vec(),
        }
    }
}

/// Printed lines must not be dropped, so a write waits for the guest to read, and holds up nobody else.
impl io::Write for Link {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let must_wait = |state: &mut State| state.backlog > limits::BACKLOG && state.farewell.is_none();
        let mut state = self.state();
        self.0.has_room.wait_while(&mut state, must_wait);
        if state.farewell.is_some() {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        drop(state);
        let piece = &bytes[..bytes.len().min(limits::BACKLOG)];
        self.send(&self.with_line_ends(piece));
        Ok(piece.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    #[test]
    fn early_keys_are_kept_and_a_backlog_ends_with_a_signal() {
        let (link, (sender, signals)) = (Link::new(Visitor::new([127, 0, 0, 1].into()), drop), channel());
        link.signal(Signal::Bytes(b"a".to_vec()));
        link.listen(move |signal| sender.send(signal).unwrap());
        link.send(&[0; limits::BACKLOG + 1]);
        assert!(link.is_backed_up());
        link.note_sent(1);
        link.dismiss(Farewell::Idle);
        link.signal(Signal::Bytes(b"late".to_vec()));
        assert_eq!(
            signals.try_iter().collect::<Vec<_>>(),
            [Signal::Bytes(b"a".to_vec()), Signal::Drained, Signal::End]
        );
    }

    #[test]
    fn only_the_variables_of_a_terminal_are_taken() {
        let mut visitor = Visitor::new([127, 0, 0, 1].into());
        for (name, value) in [("LANG", "zh_CN.UTF-8"), ("GRIDCADE_HOME", "/"), ("TERM", &"x".repeat(65))] {
            visitor.set_variable(name, value);
        }
        assert_eq!(["LANG", "GRIDCADE_HOME", "TERM"].map(|name| visitor.variable(name)), ["zh_CN.UTF-8", "", ""]);
    }
}
