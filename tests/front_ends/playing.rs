//! A game, its form, a table and a club's lobby.

use serde_json::{Value, json};

use crate::{
    home::Home,
    scenario::Scenario,
    ssh::{CODE, Server},
};

#[test]
fn a_game_is_played_taken_back_and_resigned() {
    Scenario::new()
        .on_screen("gomoku --opponent human --opening swap2 --seed 1", |screen| {
            screen.keys("enter up enter :").types("i9").keys("2 :").types("a1").keys("u :").types("g7");
            screen.keys("g").shows("Resign this game?").keys("y").shows("resigned")
        })
        .in_lines("gomoku --opponent human --opening swap2 --seed 1", "h8\nh9\ni9\n2\na1\nundo\ng7\nresign\nyes\n")
        .both_leave("h8 h9 i9 white g7");
}

#[test]
fn help_in_a_losing_rated_game_is_asked_about_and_loses_it() {
    let game = "gomoku --level hard --seed 1";
    Scenario::new()
        .given(game, "a1\no1\na15\n")
        .on_screen(game, |screen| screen.keys("t").shows("Take help").keys("n u y").shows("counts as a loss"))
        .in_lines(game, "hint\nno\nundo\nyes\n")
        .both_leave("ending=lost");
}

#[test]
fn the_form_starts_what_a_line_of_the_menu_does() {
    Scenario::new()
        .ignoring("seed")
        .ignoring("checksum")
        .on_screen("", |screen| {
            screen.keys("3").shows("Opponent").keys("4 n").shows("X to move").keys("enter").shows("O to move")
        })
        .in_lines("--plain", "tictactoe --opponent human\n2 2\n")
        .both_leave(r#""opponent":"human""#);
}

/// What two games must share, whatever their seeds.
fn outline(game: &Value) -> Value {
    json!(["board", "ending", "winner", "players"].map(|key| &game[key]))
}

#[test]
fn a_member_joins_from_the_lobby_and_leaving_resigns() {
    let [by_keys, by_lines] = [true, false].map(|has_screen| {
        let home = Home::new();
        let server = Server::with_code(&home, "serve");
        let mut ann = server.join_with("-t -o SetEnv=TERM=dumb", "ann", "");
        ann.shows("lobby").send("lobby\rname Ann\ropen tictactoe --side o\r").shows("Waiting for an opponent");
        if has_screen {
            let mut bo = server.join("bo", "");
            bo.shows("Play a friend").send("\x1b[B\x1b[B\x1b[B\x1b[B\r").shows("Ann: Tic-tac-toe").send("1");
            bo.shows("Your turn")
                .send(&format!("i{}Bo\r\r", "\x7f".repeat(16)))
                .shows("Waiting for Ann")
                .send("qy")
                .shows("Lobby");
        } else {
            assert!(server.run(CODE, "bo", "", "", "lobby\n1\nname Bo\n2 2\nquit\nyes\n").status.success());
        }
        ann.shows("You win");
        outline(&server.exported("bo"))
    });
    assert_eq!(by_keys, by_lines);
    assert_eq!(by_keys, json!([["...", ".x.", "..."], "resigned", "o", { "x": "Bo", "o": "Ann" }]));
}

/// In a club, since at home the form's server would listen on every address.
#[test]
fn the_form_for_two_opens_the_same_table() {
    let [by_keys, by_lines] = [true, false].map(|has_screen| {
        let home = Home::new();
        let server = Server::with_code(&home, "serve");
        let mut ann = server.join_with(if has_screen { "-t" } else { "-t -o SetEnv=TERM=dumb" }, "ann", "");
        if has_screen {
            ann.shows("Play a friend").send("\x1b[B\x1b[B\x1b[B\x1b[B\r").shows("Lobby").send("H").shows("Opening");
            ann.send("\x1b[B\x1b[C").shows("Line to win").send("\x1b[B\x1b[C\x1b[B\x1b[B\x1b[CH");
        } else {
            ann.shows("lobby").send("lobby\ropen\rgame tictactoe\rsize 4\rside o\ropen\r");
        }
        ann.shows("Waiting for an opponent");
        assert!(server.run(CODE, "bo", "", "", "lobby\n1\n4 4\nresign\nyes\n").status.success());
        ann.shows("You win");
        outline(&server.exported("bo"))
    });
    assert_eq!(by_keys, by_lines);
    assert_eq!((&by_keys[0], &by_keys[2]), (&json!(["....", "....", "....", "...x"]), &json!("o")));
}
