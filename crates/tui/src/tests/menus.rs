use std::fs;

use super::*;
use rules::twenty48::Twenty48;

fn menu() -> Rig {
    Rig::open(|_| Opening::Menu)
}

#[test]
fn quitting_asks_first_and_a_wrong_digit_says_so() {
    let mut rig = menu();
    rig.press("0").shows("There is no choice 0.").press("q").shows("Quit gridcade?");
    assert!(!rig.press("n").app.is_over());
    assert!(rig.press("q enter").app.is_over());
}

#[test]
fn a_game_is_set_up_left_and_continued() {
    let mut rig = menu();
    rig.press("1 down right").shows("5x5").press("up enter left up right down");
    let played = rig.stored::<Twenty48>();
    assert_eq!(played.game().size(), 5);
    rig.press("q").click("2048").click("Continue").shows(&format!("Moves {}", played.moves().len()));
}

#[test]
fn a_setting_applies_at_once_and_is_written_down() {
    let mut rig = menu();
    rig.click("Settings").press("right").shows("设置");
    assert_eq!(fs::read_to_string(rig.folder.path().join("config.toml")).unwrap(), "language = \"zh\"\n");
}

#[test]
fn the_key_line_and_the_help_follow_the_bindings() {
    let mut rig = menu();
    fs::write(rig.folder.path().join("config.toml"), "[keys]\nundo = \"z\"").unwrap();
    rig.context.config.bindings = rig.context.config_file.load().0.bindings;
    rig.press("1 enter").shows("z Undo").press("z").shows("nothing to undo").press("?").shows("z Undo");
}

#[test]
fn an_earlier_game_is_continued_from_the_history() {
    let mut rig = menu();
    let first = rig.press("1 enter left up right down").stored::<Twenty48>();
    rig.press("n y q").click("History").press("c");
    assert_eq!(rig.stored::<Twenty48>().record(), first.record());
}

#[test]
fn the_result_of_a_daily_game_is_kept_for_sharing() {
    let today = coach::daily::today();
    let mut rig = Rig::open(|_| crate::daily(today));
    rig.press("2 up").wait(10_000).shows(&format!("gridcade Snake {today}: score")).shows("1-day streak");
    rig.press("enter").shows("practice");
    assert_eq!(rig.context.shared.len(), 1);
}
