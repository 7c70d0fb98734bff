//! The stones as the protocol knows them: by owner, not by colour.

use std::cmp::Ordering;

use super::{
    Objection,
    command::{Owner, Turn},
};
use players::gomoku::board::{Board, Ruleset};
use rules::{Point, stones::Stone};

#[derive(Clone)]
pub struct Position {
    size: u8,
    /// A pass counts like a stone in telling the colours.
    turns: Vec<(Turn, Owner)>,
}

pub fn notation(point: Point) -> String {
    format!("{},{}", point.column, point.row)
}

impl Position {
    pub fn new(size: u8) -> Self {
        Self { size, turns: Vec::new() }
    }

    pub fn cleared(&self) -> Self {
        Self::new(self.size)
    }

    pub fn points(&self) -> Vec<Point> {
        self.turns.iter().filter_map(|&(turn, _)| turn).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.turns.is_empty()
    }

    pub fn with(mut self, turns: impl IntoIterator<Item = (Turn, Owner)>) -> Result<Self, Objection> {
        for (turn, owner) in turns {
            match turn {
                Some(point) if !point.is_on(self.size) => {
                    return Err(Objection::OffBoard(point.column.into(), point.row.into()));
                }
                Some(point) if self.place_of(turn).is_some() => return Err(Objection::Occupied(point)),
                _ => self.turns.push((turn, owner)),
            }
        }
        Ok(self)
    }

    /// With stones whose owners alternate, from `first` on.
    pub fn with_turns(self, points: &[Point], first: Owner) -> Result<Self, Objection> {
        let second = if first == Owner::Engine { Owner::Opponent } else { Owner::Engine };
        self.with(points.iter().copied().map(Some).zip([first, second].into_iter().cycle()))
    }

    pub fn without(mut self, turn: Turn) -> Result<Self, Objection> {
        self.turns.remove(self.place_of(turn).ok_or(turn.map_or(Objection::NoPass, Objection::NoStone))?);
        Ok(self)
    }

    fn place_of(&self, turn: Turn) -> Option<usize> {
        self.turns.iter().rposition(|&(taken, _)| taken == turn)
    }

    /// How the engine's count of turns compares with the opponent's.
    fn balance(&self) -> Ordering {
        (2 * self.turns.iter().filter(|(_, owner)| *owner == Owner::Engine).count()).cmp(&self.turns.len())
    }

    /// Black has had more turns, or else the first.
    fn colour_of(&self, owner: Owner) -> Stone {
        let black = match self.balance() {
            Ordering::Greater => Owner::Engine,
            Ordering::Less => Owner::Opponent,
            Ordering::Equal => self.turns.first().map_or(Owner::Engine, |&(_, owner)| owner),
        };
        if owner == black { Stone::X } else { Stone::O }
    }

    fn board(&self, rules: Ruleset, mover: Stone) -> Board {
        let colours = [Owner::Engine, Owner::Opponent].map(|owner| self.colour_of(owner));
        let stones = self.turns.iter().filter_map(|&(turn, owner)| Some((turn?, colours[owner as usize])));
        Board::with_stones(self.size, rules, stones, mover)
    }

    pub fn engine_to_move(&self, rules: Ruleset) -> Board {
        self.board(rules, self.colour_of(Owner::Engine))
    }

    /// The board with the side to move that the counts of turns imply.
    pub fn in_turn(&self, rules: Ruleset) -> Board {
        self.board(rules, if self.balance() == Ordering::Equal { Stone::X } else { Stone::O })
    }
}

/// An answer to the opening of Swap2.
#[derive(Clone, Copy)]
pub enum Swap2 {
    Black,
    White,
    Add([Point; 2]),
}
