//! Positions for the engine's tests.

use rules::{
    Chance, Game, Point,
    gomoku::{Gomoku, Move, Opening, Options, Rule},
    stones::StoneGame,
};

/// Freestyle positions that the side to move wins, and loses, by a long chain of threats.
pub const WON: [&str; 3] = ["j8g9m5f8m4g5", "e10e11d7d10f7e9e6", "i13l9h12n9i12m8m10"];
pub const LOST: [&str; 3] = ["j8g9l6f8m5g5m4", "e10e11d7d10f7c9e6e9", "i13l9h12n9i12m8m10l7"];

/// Renju on a board of 6: Black's only point, c4, makes six, and White makes five there.
pub const BLOCKED: &str = "xooxox/ooooxo/xx.xxx/oooxoo/xoooxx/oxxxoo x";

pub fn start(size: u8, rule: Rule, opening: Opening) -> Gomoku {
    Gomoku::start(Options { size, rule, opening }, &mut Chance::new(0))
}

pub fn after(position: &Gomoku, played: Move) -> Gomoku {
    let mut next = position.clone();
    next.play_recorded(played, &mut Chance::new(0)).unwrap();
    next
}

/// The position after moves such as `h8i9`, on a board of 15.
pub fn played(rule: Rule, moves: &str) -> Gomoku {
    played_from(start(15, rule, Opening::Free), moves)
}

/// The same in Renju, by the rule of an opening.
pub fn opened(opening: Opening, moves: &str) -> Gomoku {
    played_from(start(15, Rule::Renju, opening), moves)
}

fn played_from(start: Gomoku, moves: &str) -> Gomoku {
    let words = Gomoku::split_moves(moves).into_iter();
    words.fold(start, |position, word| after(&position, position.parse_move(word).unwrap()))
}

/// Each unfinished position of a game of random moves that crowd together, and so make many threats.
/// Those in which Black can only pass are left out.
pub fn random_game(size: u8, rule: Rule, seed: u64) -> Vec<Gomoku> {
    let (mut chance, mut position, mut positions) = (Chance::new(seed), start(size, rule, Opening::Free), Vec::new());
    let focus = chance.pick(Point::all(size)).unwrap();
    let distance = |played: &Move| Gomoku::point_of(*played).map(|point| point.distance(focus));
    while position.outcome().is_none() {
        if position.must_pass() {
            position = after(&position, Move::Pass);
        }
        let legal = position.legal_moves();
        let nearest = (0..1 + size / 4).map(|_| legal[chance.below(legal.len())]).min_by_key(distance).unwrap();
        let next = after(&position, nearest);
        positions.push(std::mem::replace(&mut position, next));
    }
    positions
}
