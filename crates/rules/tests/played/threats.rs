use gridcade_rules::stones::threats::{open_threes, winning_points};
use gridcade_rules::{Game, gomoku::Gomoku};
use gridcade_rules::{Point, stones::*};
use records::testing::game;

/// Black's winning points, and the open threes of the last stone.
fn threats(rule: &str, moves: &str) -> (String, Vec<String>) {
    let mut session = game::<Gomoku>(&format!("rule={rule} opponent=human"), 1);
    session.play_all(moves).unwrap();
    let game = session.game();
    let names = |points: Vec<Point>| {
        points.into_iter().map(|point| game.notation(Gomoku::placing(point))).collect::<Vec<_>>().join(" ")
    };
    let threes = open_threes(game, game.goban().last().unwrap());
    (names(winning_points(game, Stone::X)), threes.into_iter().map(names).collect())
}

#[test]
fn a_three_is_open_only_with_room_for_an_open_four() {
    assert_eq!(threats("freestyle", "h8 a1 i8 a3 k8").1, ["h8 i8 k8"]);
    assert_eq!(threats("freestyle", "g8 a1 f8 a3 h9 a5 h10 a7 h8").1, ["f8 g8 h8", "h10 h9 h8"]);
    for closed in ["h8 g8 i8 a3 j8", "h8 f8 i8 l8 j8", "a8 a1 b8 a3 c8"] {
        assert!(threats("freestyle", closed).1.is_empty(), "{closed}");
    }
}

#[test]
fn the_rule_decides_what_is_a_threat() {
    let overline = "d8 a1 e8 a3 f8 a5 h8 a7 i8";
    assert_eq!([threats("freestyle", overline).0, threats("standard", overline).0], ["g8", ""]);
    // The gap of the three is a double four.
    let barred = "j5 j4 j6 a3 j7 a5 h8 a7 i8 a9 k8";
    assert_eq!([threats("standard", barred).1.len(), threats("renju", barred).1.len()], [1, 0]);
}
