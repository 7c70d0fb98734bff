//! `gridcade homework`, in a club that is not running.

use std::fs;

use serde_json::json;

use crate::home::Home;

#[track_caller]
fn assert_refused(home: &Home, arguments: &str, reason: &str) {
    let output = home.run(arguments, "");
    assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains(reason), "{output:?}");
}

#[test]
fn homework_is_set_shown_and_removed_and_a_slip_changes_nothing() {
    let home = Home::new();
    assert_eq!(home.json("homework show"), json!({ "homework": [] }));
    home.json("profiles --invite Ann 李明 @Bo");
    fs::write(home.path().join("trap.sgf"), "\u{feff}(;GM[4]SZ[15]AB[hh]\r\n(;W[ih];B[ii];W[gg])(;W[jj]))\r\n")
        .unwrap();
    home.print("homework set =Week_1 --puzzles 12,40-42", "");
    home.print("homework set Traps --study trap.sgf --rule renju --for ann,李明", "");
    let before = home.json("homework show");
    for (arguments, reason) in [
        ("set traps --puzzles 1", "already"),
        ("set A", "some puzzles"),
        ("set A --puzzles 1-999", "at most 50"),
        ("set A --puzzles -3", "names no puzzles"),
        ("set A --puzzles 1 --due 2020-01-01", "from today"),
        ("set A --puzzles 1 --due soon", "YYYY-MM-DD"),
        ("set A --puzzles 1 --for Ann,Cy", "\"Cy\""),
        ("set A --puzzles 1 --for ,", "No pupil"),
        ("set A --study none.sgf", "none.sgf"),
        ("show A", "No homework is called"),
        ("remove A", "No homework is called"),
    ] {
        assert_refused(&home, &format!("homework {arguments}"), reason);
    }
    assert_eq!(home.json("homework show"), before);

    let [traps, week] = [0, 1].map(|place| &before["homework"][place]);
    assert_eq!((&traps["lines"], &week["puzzles"]), (&json!(2), &json!([12, 40, 41, 42])));
    assert_eq!([traps, week].map(|homework| homework["pupils"].as_array().unwrap().len()), [2, 3]);
    assert!(home.print("homework show traps", "").contains("done by 0 of 2\n  Ann               not begun\n"));
    let (csv, due) = (home.print("homework show =week_1 --csv", ""), week["due"].as_str().unwrap());
    assert_eq!(csv.lines().nth(1), Some(format!("'=Week 1,{due},'@Bo,0,4,,0,0,").as_str()));
    home.print("homework remove Traps", "");
    assert_eq!(home.json("homework show"), json!({ "homework": [week] }));
}
