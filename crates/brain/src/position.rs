//! The stones as the protocol knows them: by owner, not by colour.

use std::cmp::Ordering;

use super::{Objection, command::Owner};
use players::gomoku::board::{Board, Ruleset};
use rules::{Point, stones::Stone};

#[derive(Clone)]
pub struct Position {
    size: u8,
    stones: Vec<(Point, Owner)>,
}

pub fn notation(point: Point) -> String {
    format!("{},{}", point.column, point.row)
}

impl Position {
    pub fn new(size: u8) -> Self {
        Self { size, stones: Vec::new() }
    }

    pub fn cleared(&self) -> Self {
        Self::new(self.size)
    }

    pub fn points(&self) -> Vec<Point> {
        self.stones.iter().map(|&(point, _)| point).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.stones.is_empty()
    }

    pub fn with(mut self, stones: impl IntoIterator<Item = (Point, Owner)>) -> Result<Self, Objection> {
        for (point, owner) in stones {
            if point.row.max(point.column) >= self.size {
                return Err(Objection::OffBoard(point.column.into(), point.row.into()));
            }
            if self.place_of(point).is_some() {
                return Err(Objection::Occupied(point));
            }
            self.stones.push((point, owner));
        }
        Ok(self)
    }

    /// With stones whose owners alternate, from `first` on.
    pub fn with_turns(self, points: &[Point], first: Owner) -> Result<Self, Objection> {
        let second = if first == Owner::Engine { Owner::Opponent } else { Owner::Engine };
        self.with(points.iter().copied().zip([first, second].into_iter().cycle()))
    }

    pub fn without(mut self, point: Point) -> Result<Self, Objection> {
        self.stones.remove(self.place_of(point).ok_or(Objection::NoStone(point))?);
        Ok(self)
    }

    fn place_of(&self, point: Point) -> Option<usize> {
        self.stones.iter().position(|&(taken, _)| taken == point)
    }

    /// How the engine's count of stones compares with the opponent's.
    fn balance(&self) -> Ordering {
        (2 * self.stones.iter().filter(|(_, owner)| *owner == Owner::Engine).count()).cmp(&self.stones.len())
    }

    /// Black has more stones, or else the first.
    fn colour_of(&self, owner: Owner) -> Stone {
        let black = match self.balance() {
            Ordering::Greater => Owner::Engine,
            Ordering::Less => Owner::Opponent,
            Ordering::Equal => self.stones.first().map_or(Owner::Engine, |&(_, owner)| owner),
        };
        if owner == black { Stone::X } else { Stone::O }
    }

    fn board(&self, rules: Ruleset, mover: Stone) -> Board {
        let colours = [Owner::Engine, Owner::Opponent].map(|owner| self.colour_of(owner));
        let stones = self.stones.iter().map(|&(point, owner)| (point, colours[owner as usize]));
        Board::with_stones(self.size, rules, stones, mover)
    }

    pub fn engine_to_move(&self, rules: Ruleset) -> Board {
        self.board(rules, self.colour_of(Owner::Engine))
    }

    /// The board with the side to move that the counts of stones imply.
    pub fn in_turn(&self, rules: Ruleset) -> Board {
        self.board(rules, if self.balance() == Ordering::Equal { Stone::X } else { Stone::O })
    }
}
