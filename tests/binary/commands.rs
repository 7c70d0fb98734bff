use std::{
    fs,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

use crate::home::{Home, PROGRAM};

#[test]
fn show_prints_the_promised_keys() {
    let expected = json!({
        "game": "tictactoe", "board": ["x.o", "xo.", "x.."], "status": "over", "moves": 1, "legal": [],
        "to_move": null, "winner": "x", "ending": "board", "players": { "x": null, "o": null },
        "options": { "size": 3, "connect": 3, "opponent": "computer", "side": "x", "level": "medium", "seed": 1 },
    });
    let home = Home::new();
    assert_eq!(home.json("show tictactoe --position x.o/xo./... --moves 3,1 --lang zh"), expected);
    let steps = home.print("show gomoku --moves H8g6 --steps --json", "");
    let last = steps.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["last"].clone());
    assert_eq!(last.collect::<Value>(), json!([null, "h8", "g6"]));
}

#[test]
fn a_bad_line_in_a_batch_does_not_stop_the_rest() {
    let output = Home::new().run("hint tictactoe --position - --json", "\u{feff}XX./oo./...\r\n\nx\nxxx/oo./...\n");
    let answers: Vec<Value> =
        String::from_utf8_lossy(&output.stdout).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((output.status.code(), answers.len()), (Some(1), 3));
    assert_eq!(
        [&answers[0]["best"], &answers[0]["forced"], &answers[2]["best"]],
        [&json!("1,3"), &json!("win"), &json!(null)]
    );
    assert!(answers[1]["error"].is_string());
}

#[test]
fn bad_input_gets_its_cause_and_its_exit_code() {
    let home = Home::new();
    for (arguments, code, cause) in [
        ("show gomoku --moves h8_h8", 1, "Move 2 (h8)"),
        ("show 2048 --position 3,0,0/0,0,0/0,0,0", 1, "\"3\" is not a tile"),
        ("show snake --position x", 1, "no positions"),
        ("show 2048 --size -1", 1, "from 2 to 8"),
        ("show 2048 --saved", 1, "no unfinished game"),
        ("show \x1b[2J.json", 1, r"\u{1b}[2J.json"),
        ("2048 --theme neon", 1, "default, light, high-contrast, classic"),
        ("2048 --lang fr", 1, "en, zh"),
        ("export 2048 --format sgf", 1, "only Gomoku"),
        ("bench 2048 --games 0", 1, "--games"),
        ("bench 2048 --games 1 --nodes 0", 1, "--nodes"),
        ("bench 2048 --games 1 --records config.toml/x", 1, "Cannot write"),
        ("daily --date 2026-02-30", 1, "--date"),
        ("puzzle 0", 1, "from 1 to"),
        ("hint 2048 --nodes 5 --time 5", 2, "only one"),
        ("2048 --walls wrap", 2, "no option --walls"),
        ("--\x1b[2J", 2, "unexpected argument"),
    ] {
        let output = home.run(arguments, "");
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(code), "{arguments}: {message}");
        assert!(
            message.contains(cause) && !message.contains('\x1b') && output.stdout.is_empty(),
            "{arguments}: {message}"
        );
    }
}

#[test]
fn an_exported_game_reads_back_under_an_upper_case_extension() {
    let home = Home::new();
    for format in ["json", "sgf", "psq", "pos"] {
        let name = format!("game.{}", format.to_uppercase());
        fs::write(home.path().join(&name), home.print(&format!("export gomoku --moves h8g6f6 --format {format}"), ""))
            .unwrap();
        assert_eq!(
            home.json(&format!("show {name} --rule freestyle"))["board"],
            home.json("show gomoku --moves h8g6f6")["board"]
        );
    }
}

#[test]
fn review_judges_every_move() {
    let review = Home::new().json("review tictactoe --moves 1,1_2,2_3,3_1,3_3,1");
    let is_fault = |entry: &&Value| entry["verdict"] == "mistake" || entry["verdict"] == "blunder";
    let faults: Vec<&Value> = review["moves"].as_array().unwrap().iter().filter(is_fault).collect();
    assert_eq!((review["moves"].as_array().unwrap().len(), faults.len(), &faults[0]["number"]), (5, 1, &json!(4)));
    assert!(["1,2", "2,1", "2,3", "3,2"].contains(&faults[0]["better"].as_str().unwrap()));
}

#[test]
fn bench_gives_the_same_on_any_threads_and_stays_out_of_the_statistics() {
    let home = Home::new();
    for game in
        ["2048 --size 3 --level easy", "snake --size 6", "tictactoe", "gomoku --size 9 --level easy --against easy"]
    {
        let [one, two] = [1, 2].map(|threads| {
            let mut report = home.json(&format!("bench {game} --games 4 --seed 10 --threads {threads} --records out"));
            assert!(report["ms_per_move"].take().is_number());
            report
        });
        assert_eq!((&one["games"], &one), (&json!(4), &two));
    }
    assert_eq!(home.json("show out/snake-13.json")["score"], 35);
    assert_eq!(home.json("stats")["groups"], json!([]));
}

#[test]
fn help_completions_and_the_manual_page_know_the_commands() {
    let home = Home::new();
    assert!(home.print("--help", "").contains("Examples:"));
    assert!(home.print("snake --help --lang zh", "").contains("蛇尾"));
    assert!(!home.print("snake --help", "").contains("--rule"));
    assert!(home.print("completions bash", "").contains("freestyle standard renju"));
    assert!(home.print("man", "").contains("gridcade review"));
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Command::new(PROGRAM)
        .arg("man")
        .stdout(writer)
        .stderr(Stdio::piped())
        .env("GRIDCADE_HOME", Home::new().path())
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn the_engine_starts_in_two_ways_and_reads_no_settings() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    fs::write(folder.path().join("config.toml"), "theme = 7").unwrap();
    let link = |program: &str, name: &str| {
        let link = folder.path().join(format!("{name}{}", std::env::consts::EXE_SUFFIX));
        fs::hard_link(program, &link).unwrap();
        link
    };
    let starts = [(link(env!("CARGO_BIN_EXE_pbrain-gridcade"), "engine"), None), (PROGRAM.into(), Some("engine"))];
    for (program, argument) in starts {
        let mut engine = assert_cmd::Command::new(program);
        engine.args(argument).env("GRIDCADE_HOME", folder.path()).write_stdin("START 15\r\nBEGIN\r\nEND\r\n");
        engine.assert().success().stdout("OK\n7,7\n").stderr("");
    }
}
