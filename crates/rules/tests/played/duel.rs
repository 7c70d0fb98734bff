use gridcade_rules::duel::*;
use gridcade_rules::{Direction, Direction::*, Game, Outcome, stones::Stone};
use records::{Session, testing::game};

/// On this field `x` starts at row 2, and `o` below it at row 3, with their heads in columns 2 and 3.
fn played(moves: &str) -> Session<Duel> {
    let mut session = game::<Duel>("size=6 opponent=human", 1);
    session.play_all(moves).unwrap();
    session
}

const HEAD_ON: &str = "right,up";
const X_WINS: &str = "up,down right,down right,down";
const O_WINS: &str = "up,down up,down up,right";

#[test]
fn the_survivor_wins_and_two_crashes_draw() {
    let results =
        [X_WINS, O_WINS, HEAD_ON, "up,down up,down up,down"].map(|moves| played(moves).game().round().outcome());
    assert_eq!(results, [Outcome::Won(Stone::X), Outcome::Won(Stone::O), Outcome::Draw, Outcome::Draw].map(Some));
}

#[test]
fn the_duel_ends_once_the_lead_cannot_be_made_up() {
    let outcome = |rounds: &[&str]| played(&rounds.join(" next ")).outcome();
    assert_eq!(outcome(&[X_WINS, X_WINS, O_WINS, HEAD_ON]), None);
    assert_eq!(outcome(&[O_WINS; 3]), Some(Outcome::Won(Stone::O)));
    assert_eq!(outcome(&[X_WINS, HEAD_ON, X_WINS, HEAD_ON]), Some(Outcome::Won(Stone::X)));
    assert_eq!(outcome(&[X_WINS, X_WINS, O_WINS, HEAD_ON, O_WINS]), Some(Outcome::Draw));
}

#[test]
fn every_field_starts_the_same_for_both() {
    for size in 6..=60 {
        let field =
            game::<Duel>(&format!("size={size}"), size).game().rows().concat().replace('o', "x").replace('O', "X");
        assert_eq!((field.matches('*').count(), field.chars().rev().collect::<String>()), (2, field));
    }
}

#[test]
fn queued_turns_come_one_to_a_step_and_never_reverse() {
    let (mut session, mut turns) = (game::<Duel>("opponent=human", 1), <[Turns; 2]>::default());
    let mut step = |x: &[Direction], o: &[Direction]| {
        turns.iter_mut().zip([x, o]).for_each(|(turns, keys)| keys.iter().for_each(|&key| turns.push(key)));
        let played = session.game().steered(&mut turns).unwrap();
        session.play(played).unwrap();
        session.game().notation(played)
    };
    assert_eq!(step(&[Down, Up], &[Right]), "up,left");
    assert_eq!(step(&[Up, Up, Up, Right, Down], &[Right, Down, Up]), "right,down");
    assert_eq!(step(&[], &[]), "down,down");
}
