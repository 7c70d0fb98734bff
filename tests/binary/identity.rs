//! Who gets in, and whose seat is whose, through OpenSSH's client.

use std::fs;

use rustix::process::Signal;

use crate::{
    home::Home,
    ssh::{CODE, Server, assert_refused, make_key},
};

fn public_key(home: &Home, name: &str, comment: &str) -> String {
    let line = fs::read_to_string(make_key(home, name) + ".pub").unwrap();
    format!("{} {comment}\n", line.split(' ').take(2).collect::<Vec<_>>().join(" "))
}

fn log_has(server: &mut Server, words: &str) -> String {
    let terminal = server.terminal.until(|terminal| String::from_utf8_lossy(&terminal.output).contains(words));
    String::from_utf8_lossy(&terminal.output).into_owned()
}

#[test]
fn the_file_of_keys_is_followed_and_names_its_people() {
    let home = Home::new();
    let (file, ann, bo) =
        (home.path().join("keys"), public_key(&home, "ann", "Ann@school"), public_key(&home, "bo", ""));
    fs::write(&file, &ann).unwrap();
    let mut server = Server::start(&home, &format!("serve --keys {}", file.display()));
    log_has(&mut server, "Keys admitted: 1");
    let mut visit = server.join("ann", "");
    visit.shows("Snake");
    assert_refused(&server.run("john.smith", "bo", "", "", ""), "Permission denied");
    assert!(!log_has(&mut server, "why=UnknownKey").contains("key=none"));

    fs::write(&file, format!("{ann}verify-required {bo}")).unwrap();
    server.terminal.signal(Signal::HUP);
    assert!(log_has(&mut server, "verify-required").contains("Line 2"));
    assert_refused(&server.run("ann", "ann", "", "export", ""), "no game here");
    fs::write(&file, &bo).unwrap();
    visit.shows("taken off the club's list").exit();
    assert!(server.run("john.smith", "bo", "", "", "quit\n").status.success());
    let profiles = &home.json("profiles")["profiles"];
    assert_eq!([profiles[0]["name"].as_str(), profiles[1]["name"].as_str()], [Some("Ann"), None]);
}

#[test]
fn a_neighbours_typos_keep_no_member_out_and_let_none_in_without_the_code() {
    let home = Home::new();
    let mut server = Server::with_code(&home, "serve");
    let passing = String::from_utf8(server.run(CODE, "", "", "", "quit\n").stderr).unwrap();
    let seat_code = passing.split_whitespace().find(|word| word.matches('-').count() == 4).unwrap();
    assert!(server.run(CODE, "ann", "", "", "quit\n").status.success());
    [CODE, seat_code].iter().for_each(|code| assert_refused(&server.run(CODE, "", "", code, ""), "Only these"));
    (0..10).for_each(|_| assert_refused(&server.run(seat_code, "", "", "", ""), "Wrong code"));
    assert!(server.run(CODE, "ann", "", "", "quit\n").status.success());
    assert_refused(&server.run("pear-lump", "ann", "", "", ""), "Wrong code");
    assert_refused(&server.run(CODE, "bo", "", "", ""), "Too many wrong codes");
    let log = log_has(&mut server, "why=TooManyWrongCodes");
    assert!(!log.contains(CODE) && !log.contains(seat_code), "{log}");
}

#[test]
fn a_window_larger_than_the_backlog_is_painted_once() {
    let home = Home::new();
    let server = Server::with_code(&home, "serve");
    let mut guest = server.join("ann", "snake");
    guest.shows("Snake").resize(400, 150).until(|guest| guest.output.len() > app::guest::limits::BACKLOG);
    guest.send("q").shows("Gomoku");
    let clearings = guest.output.windows(4).filter(|bytes| bytes == b"\x1b[2J").count();
    assert!(clearings <= 2, "{clearings}");
}
