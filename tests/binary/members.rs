//! Personal codes by SSH and by link, the owner's commands, a kill, and a backup.

use std::{
    fs,
    io::{Read, Write},
    net::TcpStream,
};

use rustix::process::Signal;
use serde_json::json;

use crate::{
    home::{Home, PROGRAM},
    ssh::{CODE, Server, assert_refused, make_key},
};

fn code_from(home: &Home, arguments: &str) -> String {
    home.json(&format!("profiles {arguments}"))["invited"][0]["code"].as_str().unwrap().to_owned()
}

/// The status, and the cookies to send next.
fn get(host: &str, path: &str, cookies: &str) -> (u16, String) {
    let (mut stream, mut answer) = (TcpStream::connect(host).unwrap(), String::new());
    write!(stream, "GET /{path} HTTP/1.1\r\nHost: {host}\r\nCookie: {cookies}\r\nConnection: close\r\n\r\n").unwrap();
    stream.read_to_string(&mut answer).unwrap();
    let cookies = answer.lines().filter_map(|line| line.strip_prefix("set-cookie: ")?.split(';').next());
    (answer[9..12].parse().unwrap(), cookies.collect::<Vec<_>>().join("; "))
}

#[test]
fn a_personal_code_works_under_every_kind_of_access_until_it_is_replaced() {
    for access in ["--invited", "--keys", "--code"] {
        let home = Home::new();
        let value = match access {
            "--keys" => make_key(&home, "listed") + ".pub",
            "--code" => CODE.to_owned(),
            _ => String::new(),
        };
        let server = Server::start(&home, &format!("serve {access} {value} --web 127.0.0.1:0"));
        let card = &home.json("profiles --invite Ann")["invited"][0];
        let (host, code) = card["link"].as_str().unwrap().strip_prefix("http://").unwrap().split_once('/').unwrap();
        let enters = |user: &str, key: &str| server.run(user, key, "", "2048", "left\ndown\nquit\n").status.success();
        assert_eq!(
            [enters("ann", ""), enters("ann", "laptop"), enters(code, ""), enters(code, "laptop")],
            [false, false, true, true]
        );
        let user = if access == "--code" { CODE } else { "ann" };
        assert!(server.run(user, "laptop", "", "export", "").status.success(), "{access}");
        assert_eq!([get(host, "", "").0, get(host, "pear-lump", "").0], [403, 403], "{access}");
        let (status, phone) = get(host, code, "");
        assert_eq!((status, get(host, "", &phone).0), (303, 200));
        assert_eq!(home.json("profiles")["profiles"].as_array().unwrap().len(), 1);

        home.print("profiles --block ann", "");
        assert_refused(&server.run(code, "", "", "", ""), "blocked");
        assert_refused(&server.run(user, "laptop", "", "export", ""), "blocked");
        home.print("profiles --unblock 1", "");
        let renewed = get(host, "", &phone).1;
        let new = code_from(&home, "--new-code 1");
        assert_eq!([enters(code, ""), enters("ann", "laptop"), enters(&new, "")], [false, false, true], "{access}");
        assert_eq!([get(host, code, "").0, get(host, "", &renewed).0], [403, 403], "{access}");
    }
}

#[test]
fn the_owner_looks_after_members_without_a_server_and_a_guest_cannot() {
    let home = Home::new();
    let teacher = code_from(&home, "--invite Ms_Li --teacher");
    assert!(home.print("profiles --invite Ann 李明 --cards cards.html", "").contains("3  李明"));
    assert!(fs::read_to_string(home.path().join("cards.html")).unwrap().contains("李明"));
    let before = home.json("profiles");
    for (arguments, why) in [
        ("--invite Bo ANN", "is taken"),
        ("--invite Bo bo", "is taken"),
        ("--invite guest7", "is taken"),
        ("--invite Bo --cards cards.html", "cards.html"),
        ("--rename 2 李明", "is taken"),
        ("--block 9", "no profile 9"),
        ("--role 2 king", "teacher"),
        ("--block 2 --mute 3", "--mute"),
    ] {
        assert_refused(&home.run(&format!("profiles {arguments}"), ""), why);
    }
    assert_eq!(home.json("profiles"), before);
    ["--rename Ann Anna", "--mute 2", "--role 2 teacher", "--chat off"]
        .iter()
        .for_each(|it| drop(home.print(&format!("profiles {it}"), "")));
    let ann = &home.json("profiles")["profiles"][1];
    assert_eq!(json!([ann["name"], ann["muted"], ann["role"], ann["invited"]]), json!(["Anna", true, "teacher", true]));

    let (server, pupil) = (Server::start(&home, "serve --invited"), code_from(&home, "--invite Bo"));
    let said = |code: &str, lines: &str| String::from_utf8(server.run(code, "", "", "", lines).stdout).unwrap();
    let lines = "lobby\nchat\nmembers\ninvite Cy\nleave\n";
    assert!(said(&pupil, &format!("profiles --invite Cy\nbackup copy\n{lines}")).contains("Only a teacher"));
    ["profiles --invite Cy", "backup copy"]
        .iter()
        .for_each(|line| assert_refused(&server.run(&teacher, "", "", line, ""), "Only these"));
    assert_eq!(home.json("profiles")["profiles"].as_array().unwrap().len(), 4);
    let transcript = said(&teacher, &format!("{lines}Bo\naccess blocked\n"));
    assert!(transcript.contains("Chat: on") && transcript.contains("ssh -p"), "{transcript}");
    assert_refused(&server.run(&pupil, "", "", "", ""), "blocked");
    assert!(!home.path().join("copy").exists());
}

#[test]
fn a_game_goes_on_after_a_kill_and_in_a_backup() {
    let (home, other) = (Home::new(), tempfile::tempdir().unwrap());
    home.print("tictactoe", "2 2\n");
    let mut server = Server::with_code(&home, "serve");
    let [mut ann, mut bo] = ["ann", "bo"].map(|key| server.join(key, "-- --plain"));
    ann.shows("lobby").send("lobby\ropen gomoku --clock 10+5\r").shows("Waiting for an opponent");
    bo.shows("lobby").send("lobby\r1\r").shows("Black");
    ann.send("h8\r");
    bo.shows("h8");
    let copy = other.path().join("copy");
    assert!(home.run(&format!("backup {}", copy.display()), "").status.success());
    assert_refused(&home.run(&format!("backup {}", copy.display()), ""), "not empty");
    server.terminal.signal(Signal::KILL).exit();

    let in_copy = |arguments: &[&str]| {
        assert_cmd::Command::new(PROGRAM).args(arguments).env("GRIDCADE_HOME", &copy).output().unwrap()
    };
    assert_eq!(in_copy(&["history", "--json"]).stdout, home.run("history --json", "").stdout);
    assert!(in_copy(&["profiles"]).stderr.is_empty() && copy.join("host_key").exists());
    for is_restored in [false, true] {
        if is_restored {
            fs::remove_dir_all(home.path().join("club")).unwrap();
            fs::rename(copy.join("club"), home.path().join("club")).unwrap();
        }
        let mut server = Server::with_code(&home, "serve");
        server.join("bo", "-- --plain").shows("The clocks wait").send("i9\r").shows("[2 moves");
        server.join("ann", "-- --plain").shows("[2 moves");
        assert_eq!(server.exported("ann")["moves"], 2);
        server.terminal.signal(Signal::KILL).exit();
    }
}
