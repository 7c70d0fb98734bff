//! Reads a console line by line: standard input, or what a guest sends.

use std::{
    collections::VecDeque,
    io::{self, BufRead, Read},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, Sender, SyncSender, channel, sync_channel},
    },
    thread,
    time::Instant,
};

use unicode_width::UnicodeWidthStr;

use app::{
    guest::{Link, Signal},
    table::Wake,
};

pub const MAX_LINE_KIB: usize = 64;
const LONGEST: usize = MAX_LINE_KIB << 10;

#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    /// As it was typed.
    Typed(String),
    TooLong,
    /// No line: a deadline has come, or a table has news.
    Wake,
    End,
}

pub struct Lines {
    sender: Sender<Line>,
    receiver: Receiver<Line>,
    /// Those that came while an answer was awaited.
    early: VecDeque<Line>,
    /// Asks for the next line of standard input, which is not read ahead.
    ask: Option<SyncSender<()>>,
    is_asked: bool,
    link: Option<Link>,
    is_interrupted: Arc<AtomicBool>,
}

pub fn from_stdin() -> io::Result<Line> {
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    if input.by_ref().take(LONGEST as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(Line::End);
    }
    if bytes.len() > LONGEST && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Line::TooLong);
    }
    Ok(Line::Typed(String::from_utf8_lossy(&bytes).into_owned()))
}

impl Lines {
    pub(crate) fn new() -> Self {
        let ((sender, receiver), early) = (channel(), VecDeque::new());
        Self { sender, receiver, early, ask: None, is_asked: false, link: None, is_interrupted: Arc::default() }
    }

    /// It is read by a thread, since a read cannot be interrupted.
    pub fn of_stdin() -> Self {
        let (lines, (ask, asked)) = (Self::new(), sync_channel(1));
        let typed = lines.sender.clone();
        thread::spawn(move || asked.iter().try_for_each(|()| typed.send(from_stdin().unwrap_or(Line::End))));
        Self { ask: Some(ask), ..lines }
    }

    pub fn of_guest(link: &Link) -> Self {
        let lines = Self::new();
        let mut editor = Editor { is_interrupted: Arc::clone(&lines.is_interrupted), ..Editor::default() };
        let (typed, echo) = (lines.sender.clone(), link.visitor().window.map(|_| link.echo()));
        link.listen(move |signal| {
            let lines = match signal {
                Signal::Bytes(bytes) => editor.feed(&bytes),
                Signal::End => editor.finish(),
                Signal::Resized(..) | Signal::Drained => Vec::new(),
            };
            let echoed = std::mem::take(&mut editor.echo);
            echo.iter().filter(|_| !echoed.is_empty()).for_each(|echo| echo(&echoed));
            let _ = lines.into_iter().try_for_each(|line| typed.send(line));
        });
        Self { link: Some(link.clone()), ..lines }
    }

    pub(crate) fn waker(&self) -> Wake {
        let sender = self.sender.clone();
        Arc::new(move || drop(sender.send(Line::Wake)))
    }

    /// Whether the guest has gone or pressed Ctrl-C, and did not merely come to the end of their input.
    pub(crate) fn is_cut_off(&self) -> bool {
        self.is_interrupted.load(Ordering::Relaxed) || self.link.as_ref().is_some_and(|link| link.farewell().is_some())
    }

    /// Sleeps until something happens, and keeps a line for later.
    pub(crate) fn wait(&mut self, deadline: Option<Instant>) {
        let line = match deadline {
            Some(deadline) => self.receiver.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok(),
            None => self.receiver.recv().ok(),
        };
        self.early.extend(line.filter(|line| *line != Line::Wake));
    }

    pub(crate) fn next(&mut self, deadline: Option<Instant>) -> Line {
        if self.early.is_empty() {
            self.is_asked = self.is_asked || self.ask.as_ref().is_some_and(|ask| ask.send(()).is_ok());
            self.wait(deadline);
        }
        // The end stays the end for whoever reads next.
        let line = if self.early.front() == Some(&Line::End) { Some(Line::End) } else { self.early.pop_front() };
        self.is_asked &= line.is_none();
        line.unwrap_or(Line::Wake)
    }
}

/// What a terminal's driver would do for a line, since a client with a terminal sends each key as it is pressed.
#[derive(Default)]
struct Editor {
    line: Vec<u8>,
    is_too_long: bool,
    follows_return: bool,
    is_interrupted: Arc<AtomicBool>,
    echo: Vec<u8>,
}

impl Editor {
    fn feed(&mut self, bytes: &[u8]) -> Vec<Line> {
        bytes.iter().filter_map(|&byte| self.take(byte)).collect()
    }

    fn take(&mut self, byte: u8) -> Option<Line> {
        const CONTROL_C: u8 = 3;
        const CONTROL_D: u8 = 4;
        const BACKSPACE: u8 = 8;
        const DELETE: u8 = 127;
        let follows_return = std::mem::replace(&mut self.follows_return, byte == b'\r');
        match byte {
            b'\n' if follows_return => {}
            b'\r' | b'\n' => {
                self.echo.extend(b"\r\n");
                return Some(self.complete());
            }
            CONTROL_C | CONTROL_D => {
                self.is_interrupted.fetch_or(byte == CONTROL_C, Ordering::Relaxed);
                return Some(Line::End);
            }
            BACKSPACE | DELETE => self.erase(),
            _ if byte.is_ascii_control() && byte != b'\t' => {}
            _ if self.line.len() >= LONGEST => self.is_too_long = true,
            _ => {
                self.line.push(byte);
                self.echo.push(byte);
            }
        }
        None
    }

    fn erase(&mut self) {
        let start = self.line.iter().rposition(|&byte| byte & 0xc0 != 0x80).unwrap_or(0);
        let columns = String::from_utf8_lossy(&self.line.split_off(start)).width();
        self.echo.extend(b"\x08 \x08".repeat(columns));
    }

    fn complete(&mut self) -> Line {
        let line = String::from_utf8_lossy(&std::mem::take(&mut self.line)).into_owned();
        if std::mem::take(&mut self.is_too_long) { Line::TooLong } else { Line::Typed(line) }
    }

    fn finish(&mut self) -> Vec<Line> {
        (!self.line.is_empty()).then(|| self.complete()).into_iter().chain([Line::End]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guests_lines_are_edited_and_echoed() {
        let (mut editor, typed) = (Editor::default(), |line: &str| Line::Typed(line.to_owned()));
        assert_eq!(editor.feed("h五\x7f8\x1b\r\nsay 好\n".as_bytes()), [typed("h8"), typed("say 好")]);
        assert_eq!(String::from_utf8_lossy(&editor.echo), "h五\x08 \x08\x08 \x088\r\nsay 好\r\n");
        assert_eq!(editor.feed(&[vec![b'a'; LONGEST + 1], b"\rq".to_vec()].concat()), [Line::TooLong]);
        assert_eq!(editor.finish(), [typed("q"), Line::End]);
    }
}
