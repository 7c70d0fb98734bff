//! What the commands say about the files that they read and write.

use std::fs;

use serde_json::json;

use crate::home::Home;

#[test]
fn the_computer_passes_when_it_must() {
    let (home, position) = (Home::new(), "xooxox/ooooxo/xx.xxx/oooxoo/xoooxx/oxxxo._o");
    home.print(&format!("gomoku --rule renju --side o --level easy --position {position}"), "f1\nc4\n");
    let record: serde_json::Value =
        serde_json::from_str(&home.print("export gomoku --last --format json", "")).unwrap();
    assert_eq!(record["moves"], json!(["f1", "pass", "c4"]));
}

#[test]
fn an_export_has_the_day_of_play_and_names_what_it_leaves_out() {
    let home = Home::new();
    home.print("gomoku --opponent human", "h8\ni9\nresign\n");
    assert!(home.print("export gomoku --last --format sgf", "").contains("DT[20"));
    let note = String::from_utf8(home.run("export gomoku --last --format psq", "").stderr).unwrap();
    assert!(note.contains("no place for the result, the date."), "{note}");
}

#[test]
fn moves_given_by_hand_go_on_from_a_stated_result() {
    let home = Home::new();
    fs::write(home.path().join("game.sgf"), "(;RU[renju]RE[B+];B[hh];W[ig])").unwrap();
    assert_eq!(home.json("show game.sgf")["ending"], "stated");
    assert_eq!(home.json("show game.sgf --moves a1")["status"], "playing");
    assert!(home.print("export game.sgf --moves a1_0-1 --format sgf", "").contains("RE[W+]"));
}

#[test]
fn a_tab_survives_the_export_of_a_study() {
    let home = Home::new();
    fs::write(home.path().join("game.sgf"), "(;RU[renju];B[hh]C[a\tb])").unwrap();
    assert!(home.print("study game.sgf", "export\n").contains("C[a\tb]"));
}

#[test]
fn a_puzzle_says_its_rule() {
    let home = Home::new();
    assert!(home.print("puzzle 1", "").contains("Freestyle: no fouls."));
    assert!(home.print("puzzle forbidden", "").contains("Renju: Black has fouls."));
}

#[test]
fn an_import_names_the_game_whose_board_contradicts_its_result() {
    let home = Home::new();
    fs::write(home.path().join("games.txt"), "black h8 i9\nwhite h8 a1 i8 a3 j8 a5 k8 a7 l8\n").unwrap();
    let output = home.run("import games.txt --rule renju", "");
    assert!(
        String::from_utf8(output.stderr).unwrap().contains("games.txt #2: Its stated result, a win for White, stands")
    );
    assert_eq!(home.json("history")["games"][0]["winner"], "o");
}
