//! `gridcade tournament`, with no club running.

use serde_json::json;

use crate::home::Home;

#[track_caller]
fn assert_fails(home: &Home, arguments: &str, code: i32, words: &str) {
    let output = home.run(&format!("tournament {arguments}"), "");
    assert!(
        output.status.code() == Some(code) && String::from_utf8_lossy(&output.stderr).contains(words),
        "{output:?}"
    );
}

#[test]
fn a_tournament_over_the_board_runs_from_the_first_entry_to_the_standings() {
    let home = Home::new();
    let run = |arguments: &str| home.print(&format!("tournament {arguments}"), "");
    run("new Spring_Cup gomoku --rule renju --clock 5+3 --system Swiss --rounds 2 --players Ann,李明,@Cy");
    let first =
        json!({ "round": 1, "games": [{ "x": "Ann", "o": "李明", "result": null }], "bye": "@Cy", "byes": ["@Cy"] });
    assert_eq!(home.json("tournament pair spring_cup"), first);
    assert_fails(&home, "pair Spring_Cup", 1, "no result yet: Ann - 李明");
    assert_fails(&home, "result Spring_Cup Ann won", 1, "win, loss, draw, absent");
    run("result Spring_Cup ann WIN");
    run("enter Spring_Cup Di");
    assert!(run("pair Spring_Cup").contains("@Cy - Ann: over the board"));
    run("result Spring_Cup Ann draw");
    assert!(run("result Spring_Cup Di absent").contains("The tournament is over"));
    run("result Spring_Cup Ann loss --round 1");
    let shown = home.json("tournament show Spring_Cup");
    let leader =
        json!({ "place": 1, "name": "李明", "points": 2.0, "buchholz": 0.5, "direct": 0.0, "withdrawn": false });
    assert_eq!((&shown["standings"][0], &shown["finished"]), (&leader, &json!(true)));
    assert!(run("show --csv").contains("\r\n2,2,'@Cy,1.5,0.5,0,bye,3x=\r\n"));
    assert!(run("show").contains("Spring Cup: Gomoku, Renju, 5+3, Swiss, players: 4, Finished"));
    assert!(run("show Spring_Cup --lang zh").contains("对手分"));
    assert_fails(&home, "show Spring_Cup --sgf", 1, "no game for an SGF");
    assert_fails(&home, "delete Spring_Cup", 2, "--yes");
    run("delete Spring_Cup --yes");
    assert_fails(&home, "pair Spring_Cup", 1, "no tournament called");
}

#[test]
fn any_game_for_two_can_be_played_and_flags_that_do_not_fit_are_refused() {
    let home = Home::new();
    home.print("profiles --invite Ann Bob", "");
    for (name, game) in ["2048 --goal 512", "snake", "tic-tac-toe", "gomoku --clock 3d"].iter().enumerate() {
        home.print(&format!("tournament new {name} {game} --system round-robin --double --players all"), "");
        assert!(home.print(&format!("tournament pair {name}"), "").contains("Ann - Bob: playing"), "{game}");
    }
    assert_fails(&home, "new x gomoku --system knockout", 1, "swiss, round-robin");
    assert_fails(&home, "new x gomoku --system swiss --rounds 0", 1, "from 1 to 50");
    assert_fails(&home, "new x gomoku --system swiss --double", 2, "for a round robin");
    assert_fails(&home, "new x 2048 --system swiss --players computer:easy", 1, "people only");
    assert_eq!(home.json("tournament show")["tournaments"].as_array().unwrap().len(), 4);
}

#[cfg(unix)]
#[test]
fn keys_and_typed_lines_run_the_same_tournament_and_a_pupil_can_do_neither() {
    let [by_keys, by_lines] = [true, false].map(|has_screen| {
        let home = Home::new();
        let code = |command| home.json(command)["invited"][0]["code"].as_str().unwrap().to_owned();
        let (tess, ann) = (code("profiles --invite Tess --teacher"), code("profiles --invite Ann"));
        home.print("tournament new Cup gomoku --system swiss --over-the-board --players Tess,Ann,Zed", "");
        let (server, lines) =
            (crate::ssh::Server::with_code(&home, "serve"), "tournament\npair\nresult Ann win\nquit\n");
        assert!(String::from_utf8_lossy(&server.run(&ann, "", "-T", "", lines).stdout).contains("Cup: Not begun"));
        assert!(server.run(&ann, "", "-T", "tournament pair Cup", "").status.code() == Some(2));
        assert_eq!(home.json("tournament show Cup")["rounds"], json!([]));
        if has_screen {
            let mut screen = server.join_as(&tess, "-t", "", "");
            screen.shows("Cup").send("\r").shows("5 Pair round 1").send("5").shows("1 to finish");
            screen
                .send("3")
                .shows("Tess - Ann")
                .send("1")
                .shows("4 Ann won")
                .send("4")
                .shows("Round 1, Tess - Ann: Ann won");
        } else {
            assert!(server.run(&tess, "", "-T", "", lines).status.success());
        }
        home.json("tournament show Cup")
    });
    assert_eq!(by_keys["rounds"][0]["games"], json!([{ "x": "Tess", "o": "Ann", "result": "o" }]));
    assert_eq!(by_keys, by_lines);
}
