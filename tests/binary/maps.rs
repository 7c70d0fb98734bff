//! Snake's maps and campaign on the command line.

use std::fs;

use serde_json::{Value, json};

use crate::home::Home;

const YARD: &str = "goal 6\n########\n#@.....#\n#.##.#.#\n#......#\n#......#\n########\n";

/// The moves with which `max` clears a map from seed 1, one to a line.
pub fn solution(home: &Home, map: &str) -> String {
    assert_eq!(home.json(&format!("bench snake --map {map} --games 1 --records out"))["cleared"], 1.0);
    let record: Value = serde_json::from_slice(&fs::read(home.path().join("out/snake-1.json")).unwrap()).unwrap();
    record["moves"].as_array().unwrap().iter().map(|played| format!("{}\n", played.as_str().unwrap())).collect()
}

#[test]
fn a_record_replays_without_the_file_of_its_map() {
    let home = Home::new();
    fs::write(home.path().join("Yard.txt"), format!("\u{feff}{}", YARD.replace('\n', " \r\n"))).unwrap();
    assert_eq!(home.json("show snake --map Yard.txt")["board"][1].as_str().unwrap().replace('*', "."), ".##.#.");
    assert!(home.json("hint snake --map Yard.txt")["best"].is_string());
    assert!(home.print("snake --map Yard.txt --seed 1", solution(&home, "Yard.txt")).contains("goal is reached"));
    fs::remove_file(home.path().join("Yard.txt")).unwrap();
    fs::write(home.path().join("game.json"), home.print("export snake --last", "")).unwrap();
    assert_eq!(home.json("show game.json")["cleared"], true);
    assert_eq!(home.json("review game.json")["accuracy"], 1.0);
}

#[test]
fn a_bad_map_is_refused_with_its_cause() {
    let home = Home::new();
    fs::write(home.path().join("bad.txt"), YARD.replace(".##", "\x1b##")).unwrap();
    fs::write(home.path().join("huge.txt"), "\n".repeat(70_000)).unwrap();
    for (arguments, code, words) in [
        ("snake --map bad.txt", 1, r#"bad.txt, line 4: "\u{1b}" in column 2"#),
        ("show snake --map huge.txt", 1, "at most 64 KiB"),
        ("show snake --map 13", 1, "neither a stage nor a file"),
        ("snake --map garden --size 9", 2, "The map decides --size"),
        ("snake --map garden --opponent computer", 2, "no option --map"),
    ] {
        let output = home.run(arguments, "");
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(code) && message.contains(words), "{arguments}: {message}");
    }
}

#[test]
fn the_campaign_is_played_in_plain_mode() {
    let home = Home::new();
    let printed = home.print("", "campaign\n2\ngarden\n");
    assert!(printed.contains("Clear stage 1 first.") && printed.contains("The goal is 10 points."), "{printed}");
    let moves = solution(&home, "garden");
    let printed = home.print("snake --map 1 --seed 1", format!("at 6,7\nrow 13\n{moves}next\n"));
    assert!(
        ["6,7: wall", "to row 12", "The bonus is ", "got the bonus", "Stage 2: Pillars"]
            .iter()
            .all(|words| printed.contains(words)),
        "{printed}"
    );
    let stages = &home.json("campaign")["stages"];
    // The snake waited for each line, so it has set no time.
    assert_eq!(json!([stages[0]["best_ms"], stages[0]["fewest_steps"]]), json!([null, moves.lines().count()]));
    assert_eq!(
        json!([stages[1]["unlocked"], stages[1]["cleared"], stages[2]["unlocked"]]),
        json!([true, false, false])
    );
}
