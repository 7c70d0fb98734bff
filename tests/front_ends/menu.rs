//! The menu.

use crate::scenario::Scenario;

#[test]
fn the_game_in_progress_goes_on_from_the_menu() {
    Scenario::new()
        .given("2048 --seed 1", "left\n")
        .on_screen("", |screen| screen.shows("Continue").keys("enter").shows("Score").keys("down right"))
        .in_lines("--plain", "continue\ndown\nright\n")
        .both_leave("left down right");
}
