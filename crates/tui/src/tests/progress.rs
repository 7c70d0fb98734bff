use jiff::civil::date;

use super::*;
use coach::{
    daily::today,
    puzzle::{Attempt, Selection},
};
use rules::gomoku::Gomoku;

fn follow_hints(rig: &mut Rig) {
    while !rig.screen().contains("Solved!") {
        let screen = rig.press("t").until("Hint: ").screen();
        let point = screen.split("Hint: ").nth(1).unwrap().split_whitespace().next().unwrap();
        rig.press(&format!(": {} enter", point.chars().map(String::from).collect::<Vec<_>>().join(" ")));
        while rig.screen().contains("Checking") {
            rig.context.events.recv().unwrap();
            rig.send(Event::Tick);
        }
    }
}

fn clipboard(rig: &mut Rig) -> String {
    let sent = String::from_utf8(std::mem::take(&mut rig.context.asides)).unwrap();
    let code = sent.split_once("\x1b]52;c;").unwrap().1.strip_suffix('\x07').unwrap();
    String::from_utf8(data_encoding::BASE64.decode(code.as_bytes()).unwrap()).unwrap()
}

#[test]
fn a_puzzle_refutes_a_wrong_move_and_stores_a_solution() {
    let mut rig = Rig::open(|_| crate::puzzle(Attempt::new(0).unwrap(), Selection::InOrder));
    rig.shows("none yet").press(": a 1 enter").until("Try again").shows("(-").press("enter").shows("to win in 3");
    follow_hints(&mut rig);
    rig.shows("1 of").press("enter").shows("Puzzle 2 of");
    assert!(rig.context.store.puzzle_standing().solved.contains(&0));
    rig.press("q").click("Statistics").shows("Trend: Puzzle rating");
}

#[test]
fn a_theme_is_picked_from_the_menu() {
    let mut rig = Rig::open(|_| crate::menu());
    rig.click("Gomoku puzzles").click("Defence").shows("to defend");
    follow_hints(&mut rig);
    rig.press("enter").shows("to defend").press("+").shows("to defend").press("q").shows("Defence 1 of");
    rig.click("Forbidden").shows("White to win in");
    follow_hints(&mut rig);
}

#[test]
fn the_menu_starts_a_newcomer_at_auto_and_shows_what_a_game_did_to_the_rating() {
    let mut rig = Rig::open(|_| crate::menu());
    rig.press("4").shows("auto").press("n").shows("vs 896").press("enter").until("Moves");
    rig.press("g y").shows("Your rating: ").shows("(-");
    assert!(rig.stored::<Gomoku>().setup().fits(&records::testing::options("level=auto"), None));
    rig.press("q 4").shows("auto").shows("Your rating: ");
}

#[test]
fn one_key_copies_the_day_and_gives_nothing_away() {
    let mut rig = Rig::open(|_| crate::daily(today()));
    rig.until("par ").press("c").shows("Nothing to copy").press("3");
    follow_hints(&mut rig);
    rig.press("q 2").until("Par").press("up").wait(10_000).click("Copy results");
    let copied = clipboard(&mut rig);
    let lines: Vec<&str> = copied.lines().collect();
    assert_eq!(lines[0], format!("gridcade Daily {}, 1-day streak", today()));
    assert!(
        lines[1].starts_with("Snake: □□□") && lines[2].starts_with("Puzzle: solved, ") && lines.len() == 3,
        "{copied}"
    );
    rig.press("q").click("Daily").until("gridcade Daily").shows(&format!(" {}+", today().day())).press("c");
    assert_eq!(clipboard(&mut rig), copied);
}

#[test]
fn the_calendar_turns_by_keys_and_mouse_and_stops_at_today() {
    let mut rig = Rig::open(|_| crate::daily(date(2026, 3, 1)));
    rig.press("left").shows("Daily 2026-02-28").shows("February 2026").click("17").shows("Daily 2026-02-17");
    rig.click("‹").shows("Daily 2026-01-17").press("pagedown right").shows("Daily 2026-02-18");
    Rig::open(|_| crate::daily(today())).press("right pagedown").shows(&format!("Daily {}", today()));
}
