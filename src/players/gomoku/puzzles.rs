//! "Win in N" problems, easiest first, as `gridcade train gomoku puzzles` finds them.

use crate::rules::{
    Chance, Game,
    gomoku::{Gomoku, Opening, Options, Rule},
};

/// A line for each puzzle: N, then the moves that lead to it.
const PUZZLES: &str = include_str!("../../../assets/gomoku-puzzles.txt");
pub const OPTIONS: Options = Options { size: 15, rule: Rule::Freestyle, opening: Opening::Free };

pub struct Puzzle {
    pub position: Gomoku,
    /// The solver's own moves against the longest defence, the five included.
    pub moves_to_win: u16,
}

pub fn count() -> usize {
    PUZZLES.lines().count()
}

pub fn get(index: usize) -> Option<Puzzle> {
    let (moves_to_win, moves) = PUZZLES.lines().nth(index)?.split_once(' ')?;
    let chance = &mut Chance::new(0);
    let mut position = Gomoku::start(OPTIONS, chance);
    for word in Gomoku::split_moves(moves) {
        position.play(position.parse_move(word).ok()?, chance).ok()?;
    }
    Some(Puzzle { position, moves_to_win: moves_to_win.parse().ok()? })
}
