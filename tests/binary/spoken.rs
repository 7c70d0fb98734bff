//! What plain mode says for a screen reader, and its menus.

use std::fs;

use crate::home::Home;

#[track_caller]
fn assert_says(printed: &str, lines: &[&str]) {
    let mut rest = printed.lines();
    for line in lines {
        assert!(rest.any(|said| said.contains(line)), "no {line:?}, in this order, in\n{printed}");
    }
}

#[test]
fn a_slide_is_told_with_its_merges_and_the_new_tile() {
    let home = Home::new();
    let printed = home.print("2048 --position 2,2,8,8/0,0,0,0/0,0,0,4 --seed 1", "left\nrow 1\ncol 4\nrow 4\n");
    assert_says(
        &printed,
        &["Merged into 4 at row 1, column 1. Merged into 16 at row 1, column 2. New ", "Row 1: 4, 16,"],
    );
    assert_says(&printed, &["Column 4: ", "Ask for row 1 to row 3."]);
    let told = printed.split(". New ").nth(1).unwrap().lines().next().unwrap();
    let numbers: Vec<usize> = told.split([' ', ',', '.']).filter_map(|word| word.parse().ok()).collect();
    assert!(![[1, 1], [1, 2], [3, 1]].contains(&[numbers[1], numbers[2]]));
    assert_eq!(home.json("show 2048 --saved")["board"][numbers[1] - 1][numbers[2] - 1], numbers[0]);
}

#[test]
fn threats_are_told_and_questions_cost_no_turn() {
    let home = Home::new();
    let typed = "h8\ng7\ni8\na1\nj8\ng8\nk8\nlast\nrow 8\ncolumn b\nat G7\ndiagonals h8\nat z9\n第8行\n";
    assert_says(
        &home.print("gomoku --opponent human", typed),
        &[
            "Black has an open three: h8 i8 j8.",
            "Black threatens to win at l8.",
            "Black threatens to win at l8.",
            "Row 8: White g8; Black h8 i8 j8 k8",
            "Column b: empty",
            "g7: White",
            "Diagonal a15 to o1: Black h8",
            "Diagonal o15 to a1: Black h8; White g7 a1",
            "no such point",
            "Row 8: White g8",
        ],
    );
    let game = home.json("show gomoku --saved");
    assert_eq!(game["moves"], 7);
}

#[test]
fn the_computers_move_is_followed_by_its_threat() {
    let printed = Home::new().print("tictactoe --level max --moves 1,1_2,2", "1 2\n");
    assert_says(&printed, &["X threatens to win at 1,3.", "The computer played 1,3.", "O threatens to win at 3,1."]);
}

#[test]
fn the_snake_hears_of_food_and_danger_without_a_board() {
    let typed = format!("brief\n{}{}at 9,12\n{}", "down\n".repeat(4), "right\n".repeat(3), "right\n".repeat(6));
    let printed = Home::new().print("snake --seed 2", typed);
    let (_, after) = printed.split_once("Boards are left out").unwrap();
    assert_says(
        after,
        &["The food is 3 down, 3 right.", "Eaten: the length is 2.", "9,12: head", "Fatal next: right."],
    );
    assert!(!after.contains('#'), "{after}");
}

#[test]
fn the_menu_leads_to_every_entry_and_back() {
    let home = Home::new();
    let typed = "tictactoe --opponent human\n2 2\nmenu\nstats\ndaily 2048\nmenu\npuzzle\nmenu\nstudy\nmenu\npractice\n\
                 gomoku --size 99\ngomoku --sise\nserve\nhelp\n3\n1 1\nquit\n3\n3 3\n";
    let menu = "history: History.";
    let said = [
        "O to move",
        menu,
        "No finished games",
        "Daily 2",
        menu,
        "Puzzle ",
        menu,
        menu,
        "not valid for size",
        "--sise",
    ];
    let printed = home.print("", typed);
    assert_says(&printed, &said);
    assert_says(&printed, &["There is no choice \"serve\"", "one command to a line"]);
    assert_eq!(home.json("show tictactoe --saved")["moves"], 2);
}

#[test]
fn the_history_is_paged_searched_and_acted_on() {
    let home = Home::new();
    home.print("tictactoe --opponent human", "2 2\nnew\n".repeat(12));
    let id = |index: usize| home.json("history")["games"][index]["id"].to_string();
    let (newest, oldest) = (id(0), id(11));
    let typed = format!(
        "历史\nmore\ntitle {oldest} My First\nfind first\n{oldest}\nshow 999\ndelete {newest}\ny\ncontinue {oldest}\n1 1\n"
    );
    let said = ["10 of 12.", "12 of 12.", "My First", "1 of 1.", "O to move", "no choice \"999", "is deleted"];
    assert_says(&home.print("", typed), &said);
    assert_eq!(home.json(&format!("show tictactoe --id {oldest}"))["moves"], 2);
    assert_eq!(home.json("history")["games"].as_array().unwrap().len(), 11);
}

#[test]
fn a_script_deletes_no_game_by_silence() {
    let home = Home::new();
    home.print("2048 --seed 1", "left\ndown\n");
    assert_says(&home.print("", "history\ndelete 1\nlist\ndelete 1\n"), &["Delete this game?", "Delete this game?"]);
    assert_eq!(home.json("history")["games"][0]["id"], 1);
}

#[test]
fn a_setting_is_explained_changed_and_written_down() {
    let home = Home::new();
    let printed = home.print("", "settings\n3 maybe\n3 off\n1 zh\n2 浅色\n菜单\n");
    assert_says(&printed, &["3. Motion: on", "Values: on, off", "Motion: off", "主题：浅色", "历史记录。回放"]);
    let file = fs::read_to_string(home.path().join("config.toml")).unwrap();
    assert_eq!(file, "language = \"zh\"\nmotion = false\ntheme = \"light\"\n");
}

#[test]
fn help_speaks_of_no_mouse_or_key_and_teaches_each_word_once() {
    let pages = ["", "2048", "snake", "snake --opponent human", "tictactoe", "daily", "learn 2048", "study gomoku"];
    for page in pages {
        let printed = Home::new().print(&format!("{page} --plain"), "help\n");
        let help = printed.split_once("Help: ").unwrap().1;
        let devices = ["mouse", "arrows", " key", "click", "cursor", "Enter", "Aim "];
        assert!(!devices.iter().any(|word| help.contains(word)), "{help}");
        assert_eq!(help.lines().filter(|line| line.starts_with("leave")).count(), 1, "{help}");
        assert!(help.lines().filter(|line| line.starts_with("back")).count() <= 1, "{help}");
    }
}

#[test]
fn the_chinese_menu_has_no_english_word_and_its_labels_choose() {
    let printed = Home::new().print("--plain --lang zh", "贪吃蛇闯关\n菜单\n五子棋残局 12\n");
    let mut menu = printed.lines().take_while(|line| !line.contains("--level"));
    assert!(menu.all(|line| !line.starts_with(|first: char| first.is_ascii_alphabetic())), "{printed}");
    assert_says(&printed, &["1. 花园", "第 12 题"]);
}

#[test]
fn a_game_that_ended_off_the_board_is_not_called_unfinished() {
    let home = Home::new();
    home.print("tictactoe --opponent human", "1 1\n1 2\nresign\n取消\n2 2\nresign\nyes\n");
    let (hint, review) = (home.print("hint tictactoe --last", ""), home.print("review tictactoe --last", ""));
    assert!(hint.contains("O resigned") && !hint.contains("unfinished"), "{hint}");
    assert_says(&review, &["O resigned", "X's chances: It goes from 50% to 100%."]);
    assert_says(&home.print("--plain", "history\nshow\n"), &["1 of 1.", "show NUMBER", "show NUMBER"]);
}
