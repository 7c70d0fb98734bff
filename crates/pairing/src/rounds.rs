//! Games, results and points.

use std::{fmt, iter::Sum};

/// Counted from 0 in the order of entry, which is also the seeding.
pub type Player = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Swiss,
    RoundRobin,
    DoubleRoundRobin,
}

/// In quarters, since half of an opponent's half point can count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(pub u32);

impl Points {
    pub const HALF: Self = Self(2);
    pub const ONE: Self = Self(4);

    pub fn value(self) -> f64 {
        f64::from(self.0) / f64::from(Self::ONE.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self(all.map(|points| points.0).sum())
    }
}

impl fmt::Display for Points {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.value().fmt(out)
    }
}

/// How a game has ended for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Won,
    Drew,
    Lost,
    WonByForfeit,
    Absent,
}

impl Fate {
    pub fn points(self) -> Points {
        match self {
            Self::Won | Self::WonByForfeit => Points::ONE,
            Self::Drew => Points::HALF,
            Self::Lost | Self::Absent => Points(0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    XWon,
    OWon,
    Drawn,
    XAbsent,
    OAbsent,
    BothAbsent,
}

impl Outcome {
    pub const ALL: [Self; 6] = [Self::XWon, Self::Drawn, Self::OWon, Self::XAbsent, Self::OAbsent, Self::BothAbsent];

    /// `None` if both have come.
    pub fn of_absence(is_absent: [bool; 2]) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|it| is_absent.contains(&true) && it.fates().map(|it| it == Fate::Absent) == is_absent)
    }

    /// That of x, and that of o.
    pub fn fates(self) -> [Fate; 2] {
        match self {
            Self::XWon => [Fate::Won, Fate::Lost],
            Self::OWon => [Fate::Lost, Fate::Won],
            Self::Drawn => [Fate::Drew; 2],
            Self::XAbsent => [Fate::Absent, Fate::WonByForfeit],
            Self::OAbsent => [Fate::WonByForfeit, Fate::Absent],
            Self::BothAbsent => [Fate::Absent; 2],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    /// x, who begins, and o.
    pub players: [Player; 2],
    pub outcome: Option<Outcome>,
}

impl Game {
    pub fn between(x: Player, o: Player) -> Self {
        Self { players: [x, o], outcome: None }
    }

    /// 0 for x, and 1 for o.
    pub fn side_of(&self, player: Player) -> Option<usize> {
        self.players.iter().position(|&it| it == player)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    pub games: Vec<Game>,
    /// There are several only where a round robin makes up the games of a late entrant.
    pub byes: Vec<Player>,
}

impl Round {
    /// The index of the player's game.
    pub fn board_of(&self, player: Player) -> Option<usize> {
        self.games.iter().position(|game| game.players.contains(&player))
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &Game> {
        self.games.iter().filter(|game| game.outcome.is_none())
    }
}
