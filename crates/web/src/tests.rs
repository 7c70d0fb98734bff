//! The server alone, with a client that need not behave as the page's script does.

use std::{
    io::{Read, Write},
    net::{TcpListener, TcpStream},
    sync::Arc,
    time::Duration,
};

use app::{
    club::Club,
    guest::{Door, Gate, House, limits},
    identity::Code,
    pool::Pool,
};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket, client::IntoClientRequest};

use crate::{Audience, Owner, Server, Site, Url};

const CODE: &str = "pear-lamp";
const PATIENCE: Option<Duration> = Some(Duration::from_secs(45));

struct Served {
    port: u16,
    server: Option<Server>,
    folder: TempDir,
}

struct Client {
    socket: WebSocket<TcpStream>,
    stamp: Value,
}

fn club(most_guests: usize, url: &str) -> Served {
    let mut served = Served { port: 0, server: None, folder: tempfile::tempdir().unwrap() };
    served.start(CODE, most_guests, url);
    served
}

impl Served {
    fn start(&mut self, code: &str, most_guests: usize, url: &str) {
        self.server = None;
        let house = House::Club(Club::open(self.folder.path(), Arc::new(|_| ())).unwrap());
        let (jobs, gate) = (Arc::<Pool>::default().share(None), Gate::new(most_guests));
        let door = Door { house, jobs, code: Code::parse(code), is_by_invitation: false, gate, log: None };
        self.serve(Site { url: Url::parse(url), tls: None }, Audience::Guests(Arc::new(door)));
    }

    fn serve(&mut self, site: Site, audience: Audience) {
        let listener = TcpListener::bind(("127.0.0.1", self.port)).unwrap();
        self.port = listener.local_addr().unwrap().port();
        self.server = Some(Server::start(listener, site, audience).unwrap());
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.set_read_timeout(PATIENCE).unwrap();
        stream
    }

    /// `headers` may name a host of its own.
    fn get(&self, path: &str, headers: &str) -> String {
        let (mut stream, mut response) = (self.connect(), Vec::new());
        let host = if headers.contains("host:") { String::new() } else { format!("host: 127.0.0.1:{}\r\n", self.port) };
        let headers: String = headers.lines().map(|line| format!("{line}\r\n")).collect();
        let _ = stream.write_all(format!("GET {path} HTTP/1.1\r\n{host}{headers}connection: close\r\n\r\n").as_bytes());
        let _ = stream.read_to_end(&mut response);
        String::from_utf8_lossy(&response).into_owned()
    }

    fn status(&self, path: &str, headers: &str) -> u16 {
        self.get(path, headers)[9..12].parse().unwrap()
    }

    /// Those of a new browser that has come by the link.
    fn cookies(&self) -> String {
        let response = self.get(&format!("/{CODE}"), "");
        let pairs = response.lines().filter_map(|line| line.strip_prefix("set-cookie: ")?.split(';').next());
        pairs.collect::<Vec<_>>().join("; ")
    }

    fn socket(&self, cookies: &str, origin: Option<&str>) -> Option<Client> {
        self.socket_with("", cookies, origin)
    }

    fn socket_with(&self, ticket: &str, cookies: &str, origin: Option<&str>) -> Option<Client> {
        let mut request = format!("ws://127.0.0.1:{}/-/socket?{ticket}", self.port).into_client_request().unwrap();
        request.headers_mut().insert("cookie", cookies.parse().unwrap());
        request.headers_mut().extend(origin.map(|origin| (hyper::header::ORIGIN, origin.parse().unwrap())));
        let socket = tungstenite::client(request, self.connect()).ok()?.0;
        Some(Client { socket, stamp: json!({ "number": 0, "page": 0, "beat": 0, "shown": 0 }) })
    }

    fn enter(&self, cookies: &str) -> Client {
        self.socket(cookies, Some(&format!("http://127.0.0.1:{}", self.port))).unwrap()
    }

    /// A new guest, in a new game of 2048.
    fn player(&self) -> Client {
        let mut client = self.enter(&self.cookies());
        client.until("Gomoku");
        client.ask(json!({ "Choose": 0 }));
        assert!(client.ask(json!({ "Do": "new" })).contains("data-slide"));
        client
    }
}

impl Client {
    /// `None` once the socket is closed.
    fn next(&mut self) -> Option<Value> {
        loop {
            let Message::Text(text) = self.socket.read().ok()? else { continue };
            let message: Value = serde_json::from_str(&text).unwrap();
            if let Some(beat) = message.get("beat") {
                self.stamp["beat"] = beat.clone();
                continue;
            }
            self.stamp["page"] = message["page"].clone();
            self.count("shown");
            return Some(message);
        }
    }

    fn count(&mut self, name: &str) {
        self.stamp[name] = (self.stamp[name].as_u64().unwrap() + 1).into();
    }

    fn until(&mut self, words: &str) {
        while !self.next().unwrap_or_else(|| panic!("closed before {words}")).to_string().contains(words) {}
    }

    fn send(&mut self, intent: Value) {
        self.count("number");
        self.stamp["intent"] = intent;
        let _ = self.socket.send(self.stamp.to_string().into());
    }

    /// The markup of the frame that answers it.
    fn ask(&mut self, intent: Value) -> String {
        self.send(intent);
        let number = self.stamp["number"].clone();
        let answer = std::iter::from_fn(|| self.next()).find(|frame| frame["done"] == number).unwrap();
        answer["html"].as_str().unwrap_or_default().to_owned()
    }

    /// Whether one of three slides changes the board.
    fn slides(&mut self) -> bool {
        ["left", "up", "right"].iter().any(|way| self.ask(json!({ "Steer": [way, "Arrows"] })).contains("\"made\""))
    }

    fn is_closed(&mut self) -> bool {
        while self.next().is_some() {}
        !matches!(self.socket.read(), Err(tungstenite::Error::Io(why)) if why.kind() == std::io::ErrorKind::WouldBlock)
    }
}

#[test]
fn the_link_sets_cookies_and_leaves_the_address_bar() {
    let club = club(9, "");
    let response = club.get("/Pear-Lamp/", "");
    assert!(response.starts_with("HTTP/1.1 303") && response.contains("location: /\r\n") && !response.contains("pear"));
    assert_eq!((response.matches("; HttpOnly; SameSite=Lax\r\n").count(), response.contains("Secure")), (2, false));
    for response in [response, club.get("/", &format!("cookie: {}", club.cookies())), club.get("/", "")] {
        for rule in ["default-src 'none'", "frame-ancestors 'none'", "referrer-policy: no-referrer", "nosniff"] {
            assert!(response.contains(rule) && !response.contains("unsafe-"), "{rule} in {response}");
        }
    }
}

#[test]
fn only_the_code_or_its_pass_lets_in() {
    let mut club = club(9, "");
    let [one, other] = [(); 2].map(|()| club.cookies());
    let mixed = format!("{}; {}", one.split("; ").next().unwrap(), other.split("; ").last().unwrap());
    let status = |club: &Served, cookies: &str| club.status("/", &format!("cookie: {cookies}"));
    assert_eq!([&one, &mixed, "", "gridcade=x"].map(|cookies| status(&club, cookies)), [200, 403, 403, 403]);
    club.enter(&mixed).until("ends in a code");
    club.start(CODE, 9, "");
    assert_eq!(status(&club, &one), 200, "a pass outlives a restart");
    club.start("another-code", 9, "");
    assert_eq!(status(&club, &one), 403);
}

#[test]
fn guesses_are_counted_and_what_a_browser_asks_for_unbidden_is_none() {
    let club = club(9, "");
    let cookies = format!("cookie: {}", club.cookies());
    for _ in 0..limits::WRONG_CODES_A_MINUTE {
        assert_eq!([club.status("/favicon.ico", ""), club.status("/pear", "sec-fetch-dest: image")], [404, 404]);
        assert!(club.get("/pear", "accept-language: zh-CN,en").contains("口令不对"));
    }
    assert_eq!([club.status("/pear", ""), club.status("/pear-lamp", ""), club.status("/", &cookies)], [429, 429, 200]);
}

#[test]
fn another_site_gets_neither_the_page_nor_the_socket() {
    let club = club(9, "");
    let cookies = club.cookies();
    assert!(club.get("/pear-lamp", "host: rebound.example").contains("--url"));
    assert_eq!(club.status("/", &format!("cookie: {cookies}\norigin: http://other.example")), 403);
    let other_port = format!("http://127.0.0.1:{}", club.port - 1);
    for origin in [None, Some("null"), Some("http://other.example"), Some(&other_port)] {
        assert!(club.socket(&cookies, origin).is_none(), "{origin:?}");
    }
    club.enter(&cookies).until("Gomoku");
}

#[test]
fn behind_a_proxy_cookies_are_secure_and_guesses_are_each_clients_own() {
    let club = club(9, "https://club.example");
    let from = |client: &str| format!("host: club.example\nx-forwarded-for: {client}");
    assert_eq!(club.get("/pear-lamp", &from("192.0.2.1")).matches("set-cookie: __Host-").count(), 2);
    assert_eq!(club.get("/pear-lamp", &from("192.0.2.1")).matches("; Secure\r\n").count(), 2);
    (0..limits::WRONG_CODES_A_MINUTE).for_each(|_| assert_eq!(club.status("/x", &from("192.0.2.1")), 403));
    assert_eq!(["192.0.2.1", "192.0.2.2"].map(|client| club.status("/pear-lamp", &from(client))), [429, 303]);
    club.socket(&club.cookies(), Some("https://club.example")).unwrap().until("Gomoku");
}

#[test]
fn a_bad_or_huge_message_closes_its_own_socket_only() {
    let club = club(9, "");
    let mut bystander = club.player();
    let unknown = r#"{"number":1,"page":1,"beat":0,"shown":0,"intent":{"Do":"nothing"}}"#;
    for message in
        [Message::from("{"), unknown.into(), vec![0xff; 9].into(), " ".repeat(2 * limits::UPLOAD_BYTES).into()]
    {
        let mut client = club.player();
        let _ = client.socket.send(message);
        assert!(client.is_closed());
    }
    let response = club.get("/", &format!("padding: {}", "x".repeat(2 * limits::HEADER_BYTES)));
    assert!(response.is_empty() || response.starts_with("HTTP/1.1 431"), "{response}");
    assert!(bystander.slides());
}

#[test]
fn what_the_page_has_not_offered_or_was_meant_for_another_does_nothing() {
    let club = club(9, "");
    let mut client = club.player();
    let unoffered =
        [json!({ "Sure": "new" }), json!({ "Do": "delete" }), json!({ "Point": { "row": 200, "column": 0 } })];
    for intent in unoffered.into_iter().chain([json!({ "Write": ["export", "json"] }), json!({ "Choose": 0 })]) {
        assert_eq!(client.ask(intent.clone()), "", "{intent}");
    }
    for way in ["left", "up", "right"] {
        client.stamp["page"] = 1.into();
        assert_eq!(client.ask(json!({ "Steer": [way, "Arrows"] })), "");
    }
    assert!(client.slides());
}

#[test]
fn a_flood_ends_its_visit_and_a_full_club_says_so() {
    let club = club(2, "");
    let [mut bystander, mut flooder] = [(); 2].map(|()| club.player());
    club.enter(&club.cookies()).until("Every place is taken");
    (0..20).for_each(|_| flooder.send(json!({ "Draft": ["find", "x".repeat(30_000)] })));
    flooder.until("input came faster");
    assert!(bystander.slides() && club.player().slides());
}

#[test]
fn a_browser_that_shows_nothing_is_sent_little_and_holds_up_nobody() {
    let club = club(9, "");
    let [mut bystander, mut stalled] = [(); 2].map(|()| club.player());
    let shown = stalled.stamp["shown"].clone();
    for way in ["left", "up", "right", "down"].repeat(10) {
        stalled.send(json!({ "Steer": [way, "Arrows"] }));
        assert!(bystander.ask(json!({ "Do": "help" })).contains("Help"));
        bystander.ask(json!({ "Do": "back" }));
    }
    stalled.stamp["shown"] = 1_000.into();
    stalled.send(json!("LookAway"));
    stalled.stamp["shown"] = shown;
    let last = stalled.stamp["number"].clone();
    assert!(std::iter::from_fn(|| stalled.next()).position(|frame| frame["done"] == last).unwrap() <= 8);
}

#[test]
fn a_visit_that_waits_for_its_browser_keeps_nobody_out() {
    let club = club(1, "");
    let mut gone = club.player();
    gone.socket.close(None).unwrap();
    assert!(gone.is_closed());
    let gets_in = |_| club.enter(&club.cookies()).next().unwrap()["html"].is_string();
    assert!((0..100).any(gets_in));
}

#[test]
fn a_slow_sender_is_cut_off_and_holds_up_nobody() {
    let club = club(9, "");
    let mut slow = club.connect();
    slow.write_all(b"GET / HTTP/1.1\r\nhost").unwrap();
    assert!(club.player().slides());
    slow.read_to_end(&mut Vec::new()).expect("closed before the read timed out");
}

#[test]
fn a_second_tab_takes_the_visit_over_where_it_stands() {
    let club = club(1, "");
    let cookies = club.cookies();
    let mut first = club.enter(&cookies);
    first.until("Gomoku");
    first.ask(json!({ "Do": "help" }));
    club.enter(&cookies).until("Help");
    first.until("another tab");
}

#[test]
fn the_link_that_starts_a_browser_works_once() {
    let owner = Owner::new(|_| app::testing::visit(app::Medium::Browser).0).unwrap();
    let [printed, single] =
        [owner.code().clone(), owner.single_code().unwrap()].map(|code| format!("/{}", code.reveal()));
    let mut served = Served { port: 0, server: None, folder: tempfile::tempdir().unwrap() };
    served.serve(Site::default(), Audience::Owner(owner));
    assert_eq!(
        [&single, &single, &printed, &printed, "/"].map(|path| served.status(path, "")),
        [303, 403, 303, 303, 403]
    );
}

#[test]
fn the_owners_cookies_alone_open_nothing_for_another_server_of_the_machine() {
    let owner = Owner::new(|_| app::testing::visit(app::Medium::Browser).0).unwrap();
    let link = format!("/{}", owner.code().reveal());
    let mut served = Served { port: 0, server: None, folder: tempfile::tempdir().unwrap() };
    served.serve(Site::default(), Audience::Owner(owner));
    let response = served.get(&link, "");
    let ticket = response.lines().find_map(|line| line.strip_prefix("location: /#ticket=")).unwrap();
    let cookies: Vec<_> =
        response.lines().filter_map(|line| line.strip_prefix("set-cookie: ")?.split(';').next()).collect();
    let (pass, cookies) = (cookies[1].split_once('=').unwrap().1, cookies.join("; "));
    let origin = format!("http://127.0.0.1:{}", served.port);
    let gets_in =
        |ticket| served.socket_with(ticket, &cookies, Some(&origin)).unwrap().next().unwrap()["html"].is_string();
    assert_eq!(["", pass, ticket].map(gets_in), [false, false, true]);
    assert!(!served.get("/", &format!("cookie: {cookies}")).contains(ticket));
}
