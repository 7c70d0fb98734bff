//! Ratings, puzzles and dailies, from the command line.

use serde_json::{Value, json};

use crate::home::Home;

#[test]
fn a_game_at_auto_is_rated_and_its_record_states_the_strength() {
    let home = Home::new();
    assert_eq!(home.json("stats")["rating"], Value::Null);
    let strength = || home.json("show gomoku --last")["options"]["strength"].as_u64().unwrap();
    assert!(home.print("gomoku --level auto", "h8\nresign\n").contains("Your rating: "));
    let first = strength();
    home.print("gomoku --level auto", "h8\nresign\n");
    assert!(strength() < first);
    let rating = &home.json("stats gomoku")["rating"];
    assert!(rating["value"].as_i64() < Some(900) && rating["deviation"].as_i64() < Some(350), "{rating}");
    home.print("gomoku", "h8\n");
    assert_eq!(home.json("show gomoku --saved")["options"]["level"], "auto", "a fresh home has one level");
}

#[test]
fn a_puzzle_is_printed_as_json_and_solved_in_plain_mode() {
    let home = Home::new();
    let puzzle = home.json("puzzle defence");
    assert_eq!(
        [&puzzle["theme"], &puzzle["win_in"], &puzzle["solved"]],
        [&json!("defence"), &Value::Null, &json!(false)]
    );
    let command = format!("puzzle {}", puzzle["number"]);
    let hinted = Home::new().print(&command, "hint\n");
    let point = hinted.split("Hint: ").nth(1).unwrap().lines().next().unwrap();
    let said = home.print(&command, format!("{point}\nforbidden\n"));
    assert!(["Solved!", "Puzzle rating: ", "Forbidden points"].iter().all(|words| said.contains(words)), "{said}");
    assert_eq!(home.json(&command)["solved"], true);
    assert!(home.json("stats")["puzzle_rating"]["value"].as_i64() > Some(900));
}

#[test]
fn a_day_is_printed_as_json() {
    let home = Home::new();
    let before = home.json("daily");
    assert_eq!(
        [&before["share"], &before["games"][0]["result"], &before["calendar"]],
        [&Value::Null, &Value::Null, &json!({})]
    );
    home.print("daily 2048", "left\ndown\nright\nup\n");
    assert!(home.print("daily puzzle", "hint\n").contains("Puzzle: not solved, 1 hint"));
    let after = home.json("daily");
    assert_eq!(after["calendar"][after["date"].as_str().unwrap()], 2);
    assert_eq!(after["puzzle"]["result"], json!({ "misses": 0, "hints": 1, "solved": false }));
    assert_eq!((&after["games"][0]["par"], &after["streak"]), (&before["games"][0]["par"], &json!(1)));
    assert!(home.print("daily", "").contains(&format!("\n{}\n", after["share"].as_str().unwrap())));
}

#[test]
fn the_daily_is_followed_to_its_game_and_no_day_is_played_early() {
    let home = Home::new();
    let overview = home.print("daily", "2048\nleft\nright\ndown\n");
    assert!(overview.contains("par ") && overview.ends_with("gridcade daily puzzle.\n"), "{overview}");
    assert_eq!(home.json("daily")["streak"], 0, "a script's input is not the daily's");
    home.print("daily --plain", "2048\nleft\nright\ndown\n");
    let day = home.json("daily");
    assert_eq!((&day["games"][0]["result"]["practice"], &day["streak"]), (&json!(false), &json!(1)));
    let coming = day["date"].as_str().unwrap().parse::<jiff::civil::Date>().unwrap() + jiff::Span::new().days(2);
    for command in ["daily", "daily 2048", "daily puzzle", "daily --json"] {
        let output = home.run(&format!("{command} --date {coming}"), "left\n");
        assert!(output.status.code() == Some(1) && output.stdout.is_empty(), "{output:?}");
    }
}
