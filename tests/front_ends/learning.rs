//! Replay and review, trying again, practice, puzzles, lessons, the dailies and the campaign.

use crate::scenario::Scenario;

/// O's second move, the fourth of the game, loses.
fn after_a_game() -> Scenario {
    Scenario::new().given("tictactoe --opponent human --seed 1", "1,1\n2,2\n3,3\n1,3\n3,1\n2,1\n3,2\n")
}

#[test]
fn a_replay_is_stepped_through_and_played_on() {
    after_a_game()
        .on_screen("replay tictactoe --last", |screen| {
            screen.keys("right right right left").shows("2/7").keys("c").shows("whom").keys("2");
            screen.shows("to move").types("2,3").shows("3. 2,3")
        })
        .in_lines("--plain", "history\nreplay 1\nnext\nnext\nnext\nback\nplay\n2\n2,3\n")
        .both_leave("text=1,1 2,2 2,3");
}

#[test]
fn a_mistake_of_a_review_is_tried_again_and_played_on() {
    after_a_game()
        .on_screen("review tictactoe --last", |screen| {
            screen.shows("Moves that mattered").keys("enter").shows("Find a").types("1,2").shows("Yes, 1,2");
            screen.keys("enter .").shows("Move 4").keys("c").shows("whom").keys("2");
            screen.shows("to move").types("1,2").shows("4. 1,2")
        })
        .in_lines("--plain", "history\nreview 1\nretry\n1,2\nmistake\nplay\n2\n1,2\n")
        .both_leave("text=1,1 2,2 3,3 1,2");
}

#[test]
fn a_review_is_help_to_an_unfinished_game() {
    Scenario::new()
        .given("2048 --seed 1", "left\ndown\n")
        .on_screen("review 2048 --saved", |screen| screen.shows("Review"))
        .in_lines("--plain", "history\nreview 1\n")
        .both_leave("assisted=1");
}

#[test]
fn practice_learns_a_mistake_that_is_got_right() {
    after_a_game()
        .on_screen("practice", |screen| screen.shows("1 to practise").keys("enter").types("1,2").shows("Yes, 1,2"))
        .in_lines("practice", "1,2\n")
        .both_leave("due=Null");
}

#[test]
fn a_missed_puzzle_is_rated() {
    Scenario::new()
        .on_screen("puzzle 1", |screen| screen.shows("Freestyle").keys(":").types("a1").shows("Try again"))
        .in_lines("puzzle 1", "a1\n")
        .both_leave("points=Real(0.0)");
}

#[test]
fn a_lesson_leaves_the_saved_game_alone() {
    Scenario::new()
        .given("2048 --seed 1", "down\n")
        .on_screen("learn", |screen| screen.keys("1 left").shows("Right!").keys("enter").shows("2 of 3"))
        .in_lines("learn", "1\nleft\n")
        .both_leave("text=down");
}

#[test]
fn a_day_of_the_calendar_is_played() {
    Scenario::new()
        .on_screen("daily --date 2026-03-02", |screen| {
            screen.keys("left").shows("2026-03-01").keys("1").shows("Score").keys("left down right")
        })
        .in_lines("daily --plain", "2026-03-01\n2048\nleft\ndown\nright\n")
        .both_leave("daily=2026-03-01");
}

#[test]
fn the_campaign_opens_only_its_first_stage() {
    Scenario::new()
        .ignoring("seed")
        .ignoring("checksum")
        .on_screen("campaign", |screen| screen.keys("2").shows("Clear stage 1").keys("1").shows("Stage 1"))
        .in_lines("campaign", "2\ngarden\n")
        .both_leave("garden");
}
