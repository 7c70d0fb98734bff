//! The History, statistics and the settings.

use crate::scenario::Scenario;

fn with_two_games() -> Scenario {
    Scenario::new()
        .given("2048 --seed 1", "left\ndown\n")
        .given("tictactoe --opponent human --seed 1", "1,1\n2,1\n1,2\n2,2\n1,3\n")
}

#[test]
fn games_of_the_history_are_named_deleted_and_studied() {
    with_two_games()
        .on_screen("", |screen| {
            screen.keys("end up up enter").shows("All games").keys("x y").shows("is deleted").keys("i").types("First");
            screen.keys("b").shows("Study: 2048")
        })
        .in_lines("", "history\ndelete 2\ny\ntitle 1 First\nstudy 1\n")
        .both_leave("assisted=1");
}

#[test]
fn statistics_are_read_and_change_nothing() {
    let scenario = with_two_games().on_screen("", |screen| screen.keys("end up enter").shows("X won 1, O won 0"));
    assert!(scenario.lines_home.print("", "stats\n").contains("X won 1, O won 0"));
    scenario.both_leave("ending=x");
}

#[test]
fn a_setting_and_an_option_of_a_game_are_written_down() {
    with_two_games()
        .on_screen("", |screen| {
            screen.keys("end enter").shows("Motion").keys("3 9").shows("Walls").keys("2").shows("4")
        })
        .in_lines("", "settings\n3 off\n10 4\n")
        .both_leave("[snake]\nspeed = 4");
}

#[test]
fn a_screen_saves_beside_other_files_what_lines_print() {
    let scenario = Scenario::new().given("gomoku --opponent human --seed 1", "h8\n");
    let file = |number: u8| format!("gridcade-gomoku-{number}.sgf");
    std::fs::write(scenario.screen_home.path().join(file(1)), "mine").unwrap();
    let scenario =
        scenario.on_screen("", |screen| screen.keys("end up up enter e").shows("format").keys("2").shows(&file(2)));
    let [old, new] =
        [1, 2].map(|number| std::fs::read_to_string(scenario.screen_home.path().join(file(number))).unwrap());
    assert!(old == "mine" && new.contains("B[hh]"), "{new}");
    assert!(scenario.lines_home.print("", "history\nexport 1 sgf\n").contains(new.trim()));
}
