//! `gridcade host`, visited through OpenSSH's client.

use rustix::process::Signal;
use serde_json::json;

use crate::{
    home::Home,
    ssh::{CODE, Server, assert_refused},
    terminal::Terminal,
};

#[test]
fn a_friend_plays_a_whole_game_while_another_watches() {
    let home = Home::new();
    let mut server = Server::with_code(&home, "host gomoku --name Ann --clock 5+3");
    let mut friend = server.join("", "");
    friend.shows("Waiting for Ann").send("iBo\r").shows("White Bo");
    let mut watcher = server.join("", "");
    watcher.shows("You are watching");
    for column in ["a", "b", "c", "d"] {
        server.terminal.shows("Watching 1").send(&format!(":{column}8\r"));
        friend.shows(&format!("{column}8")).send(&format!(":{column}1\r"));
        server.terminal.shows(&format!("{column}1"));
    }
    server.terminal.send(":e8\r").shows("You win");
    watcher.shows("Ann wins");
    let (last, exported) = (home.json("show gomoku --last"), server.exported(""));
    assert_eq!((&last["ending"], &last["players"]), (&json!("board"), &json!({ "x": "Ann", "o": "Bo" })));
    assert_eq!(exported, last);
    assert!(friend.shows("Ann wins").output.contains(&7), "the bell rings for a turn");

    server.terminal.send("qy").exit();
    friend.shows("The host has closed").exit();
    assert!(friend.is_restored());
}

#[test]
fn a_friend_without_a_terminal_plays_in_plain_mode() {
    let home = Home::new();
    let mut server = Server::with_code(&home, "host tictactoe --side o");
    let output = server.run(CODE, "", "", "", "say Hello THERE\r\n2 2\n1 1\nhint\nresign\n");
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(
        ["Your turn", "not your turn", "no help", "X resigned"].iter().all(|words| printed.contains(words)),
        "{printed}"
    );
    server.terminal.shows("Friend: Hello THERE").shows("Friend resigned");
    assert_eq!(home.json("show tictactoe --last")["ending"], "resigned");
    assert_refused(&server.run(CODE, "", "", "2048", ""), "join the table");
}

#[test]
fn a_race_is_given_out_only_when_it_is_over() {
    let home = Home::new();
    let mut server = Server::with_code(&home, "host 2048 --seed 7");
    let mut friend = server.join("", "");
    friend.shows("The race starts").send("asd");
    assert_refused(&server.run(CODE, "", "", "export", ""), "only when it is over");
    server.terminal.shows("Friend").send("gy");
    friend.shows("You win");
    let race = server.exported("");
    assert_eq!(
        (&race["options"]["seed"], &race["ending"], &race["winner"]),
        (&json!(7), &json!("resigned"), &json!("o"))
    );
}

#[test]
fn a_signal_to_the_host_gives_the_friend_a_usable_terminal() {
    let home = Home::new();
    let mut server = Server::with_code(&home, "host tictactoe");
    let mut friend = server.join("", "");
    friend.shows("Waiting for Host");
    server.terminal.signal(Signal::TERM).exit();
    friend.shows("The host has closed").exit();
    assert!(friend.is_restored());
}

fn last_move_shown(terminal: &Terminal) -> u64 {
    terminal.words().split(' ').filter_map(|word| word.strip_suffix('.')?.parse().ok()).max().unwrap_or(0)
}

/// Points in an order in which no side makes five before the board is nearly full.
fn quiet_point(number: u64) -> String {
    let (row, column) = (number / 22, number % 22);
    let is_shifted = row % 4 >= 2;
    format!("{}{}", char::from(b'a' + ((column + u64::from(is_shifted)) % 22) as u8), row + 1)
}

/// `GRIDCADE_KILLS=100` makes this the long form.
#[test]
fn no_kill_of_host_or_friend_loses_a_move_that_either_saw() {
    let (home, mut stored) = (Home::new(), 0);
    let host = || Server::with_code(&home, "host gomoku --size 22 --clock 180+0");
    let mut server = host();
    for round in 0..std::env::var("GRIDCADE_KILLS").map_or(4, |kills| kills.parse::<u64>().unwrap()) {
        let mut friend = server.join("", "");
        for terminal in [&mut friend, &mut server.terminal] {
            terminal.until(|terminal| {
                ["Your turn", "Waiting for Host", "Waiting for Friend", "is here"]
                    .iter()
                    .any(|words| terminal.words().contains(words))
            });
            terminal.until(|terminal| last_move_shown(terminal) == stored && !terminal.words().contains("lost the"));
        }
        // One move is seen by both. The next is in flight, further along each round, when the kill lands.
        for (number, is_awaited) in [(stored, true), (stored + 1, false)] {
            let mover = if number % 2 == 0 { &mut server.terminal } else { &mut friend };
            mover.send(&format!(":{}\r", quiet_point(number)));
            for terminal in [&mut friend, &mut server.terminal].into_iter().filter(|_| is_awaited) {
                terminal.until(|terminal| last_move_shown(terminal) == number + 1);
            }
        }
        std::thread::sleep(std::time::Duration::from_micros(round * 137 % 3_000));
        if round % 2 == 0 {
            server.terminal.signal(Signal::KILL).exit();
            friend.exit();
        } else {
            friend.signal(Signal::KILL).exit();
            server.terminal.shows("lost the connection");
        }
        let seen = last_move_shown(&friend).max(last_move_shown(&server.terminal)).max(stored + 1);
        stored = home.json("show gomoku --saved")["moves"].as_u64().unwrap();
        assert!(stored >= seen, "round {round}: {stored} stored, {seen} seen");
        if round % 2 == 0 {
            server = host();
        }
    }
}

#[test]
fn the_invitation_is_copied_with_its_link() {
    let printed =
        Home::new().print(&format!("host gomoku --code {CODE} --listen 127.0.0.1:0 --web 127.0.0.1:0"), "copy\n");
    let copied: Vec<&str> = printed.lines().rev().take(2).collect();
    assert!(copied[1].starts_with("http://127.0.0.1:") && copied[0].starts_with("ssh -p "), "{printed}");
}
