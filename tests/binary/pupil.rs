//! A member's device: OpenSSH's client without a terminal, or a browser's socket. Both keep all that they are told.

use std::{
    io::{BufRead, BufReader, ErrorKind, Write},
    net::TcpStream,
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, Sender, TryRecvError, channel},
    thread,
    time::{Duration, Instant},
};

use app::{Intent, Verb};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket, client::IntoClientRequest};

use crate::ssh::Server;

/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

enum Device {
    Ssh(Child),
    Phone(Sender<Intent>),
}

pub struct Pupil {
    pub name: String,
    device: Device,
    incoming: Receiver<String>,
    heard: String,
    /// How much of that has been waited for.
    known: usize,
}

/// Opens the link on a card, and returns the cookies that it gives.
fn scan(address: &str, code: &str) -> String {
    let mut stream = TcpStream::connect(address).unwrap();
    write!(stream, "GET /{code} HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n").unwrap();
    let lines: Vec<String> = BufReader::new(stream).lines().map(Result::unwrap).collect();
    assert!(lines[0].contains("303"), "{lines:?}");
    let cookies = lines.iter().filter_map(|line| line.strip_prefix("set-cookie: ")?.split(';').next());
    cookies.collect::<Vec<_>>().join("; ")
}

/// Does what the page's script does, until either end has gone.
fn carry(mut socket: WebSocket<TcpStream>, intents: &Receiver<Intent>, heard: &Sender<String>) -> Option<()> {
    let mut request = json!({ "number": 0, "page": 0, "beat": 0, "shown": 0 });
    let count = |value: &mut Value| *value = (value.as_u64().unwrap() + 1).into();
    socket.get_ref().set_read_timeout(Some(Duration::from_millis(10))).ok()?;
    loop {
        let mut is_due = false;
        match socket.read() {
            Ok(Message::Text(words)) => {
                let frame: Value = serde_json::from_str(&words).unwrap();
                if let Some(beat) = frame.get("beat") {
                    request["beat"] = beat.clone();
                } else if let Some(page) = frame.get("page") {
                    (request["page"], is_due) = (page.clone(), true);
                    count(&mut request["shown"]);
                    let effects = frame["effects"].as_array().into_iter().flatten().map(|effect| &effect["words"]);
                    let words: Vec<_> = effects.chain([&frame["html"]]).filter_map(Value::as_str).collect();
                    heard.send(words.join("\n")).ok()?;
                }
            }
            Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {}
            other => drop(other.ok()?),
        }
        request["intent"] = match intents.try_recv() {
            Ok(intent) => {
                count(&mut request["number"]);
                json!(intent)
            }
            Err(TryRecvError::Empty) if is_due => Value::Null,
            Err(TryRecvError::Empty) => continue,
            Err(TryRecvError::Disconnected) => return None,
        };
        socket.send(request.to_string().into()).ok()?;
    }
}

impl Pupil {
    fn new(name: &str, device: Device, incoming: Receiver<String>) -> Self {
        Self { name: name.to_owned(), device, incoming, heard: String::new(), known: 0 }
    }

    pub fn by_ssh(server: &Server, name: &str, code: &str) -> Self {
        let mut ssh = Command::new("ssh");
        let mut child = ssh
            .args(server.arguments(code, "", "-T", ""))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let ((sender, incoming), lines) = (channel(), BufReader::new(child.stdout.take().unwrap()).lines());
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self::new(name, Device::Ssh(child), incoming)
    }

    pub fn by_phone(address: &str, name: &str, code: &str) -> Self {
        let mut request = format!("ws://{address}/-/socket").into_client_request().unwrap();
        request.headers_mut().insert("origin", format!("http://{address}").parse().unwrap());
        request.headers_mut().insert("cookie", scan(address, code).parse().unwrap());
        let (socket, _) = tungstenite::client(request, TcpStream::connect(address).unwrap()).unwrap();
        let ((taps, intents), (heard, incoming)) = (channel(), channel());
        thread::spawn(move || carry(socket, &intents, &heard));
        Self::new(name, Device::Phone(taps), incoming)
    }

    /// Types `line`, or on a phone sends `intents`.
    pub fn does(&mut self, line: &str, intents: &[Intent]) -> &mut Self {
        match &mut self.device {
            Device::Ssh(child) => writeln!(child.stdin.as_ref().unwrap(), "{line}").unwrap(),
            Device::Phone(taps) => intents.iter().for_each(|intent| taps.send(intent.clone()).unwrap()),
        }
        self
    }

    pub fn types(&mut self, line: &str) -> &mut Self {
        self.does(line, &[Intent::Write(Verb::Type, line.to_owned())])
    }

    /// Waits for `words`, among what has come since the last ones waited for.
    #[track_caller]
    pub fn hears(&mut self, words: &str) -> &mut Self {
        let end = Instant::now() + PATIENCE;
        loop {
            if let Some(place) = self.heard[self.known..].find(words) {
                self.known += place + words.len();
                return self;
            }
            let Ok(more) = self.incoming.recv_timeout(end.saturating_duration_since(Instant::now())) else {
                let lines: Vec<&str> = self.heard.lines().map(|line| &line[..line.floor_char_boundary(120)]).collect();
                let latest = lines[lines.len().saturating_sub(200)..].join("\n");
                panic!("{} has not heard {words:?}, but lastly\n{latest}", self.name);
            };
            self.heard.extend([&more, "\n"]);
        }
    }

    /// Types a row's `word`, or on a phone waits for its `label` and taps that.
    #[track_caller]
    pub fn chooses(&mut self, word: &str, label: &str) -> &mut Self {
        if matches!(self.device, Device::Ssh(_)) {
            return self.types(word);
        }
        self.hears(&format!(">{label}</span>"));
        let row = self.heard[..self.known].rsplit("data-row=\"").next().and_then(|rest| rest.split('"').next());
        let row = row.and_then(|row| row.parse().ok()).unwrap();
        self.does("", &[Intent::Choose(row)])
    }
}

impl Drop for Pupil {
    fn drop(&mut self) {
        if let Device::Ssh(child) = &mut self.device {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}
