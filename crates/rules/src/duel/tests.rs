//! Rounds that no moves lead to. The rest of the duel is in `tests/played`.

use super::*;
use crate::{Direction::*, OptionMap, OptionName, OptionValue, snake::Tail};

/// On this field `x` starts at row 2, and `o` below it at row 3, with their heads in columns 2 and 3.
fn played(moves: &str) -> Duel {
    let wished = [(OptionName::Size, OptionValue::Number(6)), (OptionName::Opponent, OptionValue::parse("human"))];
    let options = Duel::read_options(&mut OptionReader::new(&wished.into(), &OptionMap::new()));
    let mut chance = Chance::new(1);
    let mut duel = Duel::start(options, &mut chance);
    for word in moves.split_whitespace() {
        duel.play(duel.parse_move(word).unwrap(), &mut chance).unwrap();
    }
    duel
}

fn round_after(moves: &str, change: impl FnOnce(&mut Round), directions: [Direction; 2]) -> Option<Outcome> {
    let mut round = Round { food: [None; 2], ..played(moves).round().clone() };
    change(&mut round);
    round.step(directions);
    round.outcome()
}

#[test]
fn the_rivals_tail_may_be_followed_unless_it_stays() {
    let follow = |change: fn(&mut Round)| {
        round_after(
            "right,left right,down",
            |round| {
                round.snakes[1].body = [(4, 3), (4, 4), (3, 4)].map(|(row, column)| Point::new(row, column)).into();
                change(round);
            },
            [Down, Down],
        )
    };
    assert_eq!(follow(|_| ()), None);
    assert_eq!(follow(|round| round.options.tail = Tail::Solid), Some(Outcome::Won(Stone::O)));
    assert_eq!(follow(|round| round.food[1] = Some(Point::new(5, 3))), Some(Outcome::Won(Stone::O)));
}

#[test]
fn the_longer_snake_wins_when_the_steps_run_out() {
    let last_step = |food| round_after("", |round| (round.steps, round.food) = (119, [food, None]), [Up, Down]);
    assert_eq!([last_step(None), last_step(Some(Point::new(1, 2)))], [Outcome::Draw, Outcome::Won(Stone::X)].map(Some));
}

#[test]
fn a_snake_that_runs_into_its_rival_loses() {
    assert_eq!(round_after("right,left", |_| (), [Down, Down]), Some(Outcome::Won(Stone::O)));
}
