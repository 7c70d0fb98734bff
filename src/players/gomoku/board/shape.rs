//! What one more stone would make: along one line, and over its four lines together.

use super::lines::REACH;
use crate::rules::{gomoku::Rule, stones::Stone};

/// How a rule treats one side's lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terms {
    FiveOrMore,
    ExactlyFive,
    /// Exactly five, with fouls.
    RenjuBlack,
}

impl Terms {
    pub const fn of(rule: Rule, stone: Stone) -> Self {
        match (rule, stone) {
            (Rule::Freestyle, _) | (Rule::Renju, Stone::O) => Self::FiveOrMore,
            (Rule::Standard, _) => Self::ExactlyFive,
            (Rule::Renju, Stone::X) => Self::RenjuBlack,
        }
    }

    const fn wins(self, length: u32) -> bool {
        length == 5 || (length > 5 && matches!(self, Self::FiveOrMore))
    }
}

/// One side's view from a point in one sense, as far as the first enemy stone or wall. The highest
/// set bit marks that end; the bits below it are the side's stones, nearest lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ray(pub u8);

impl Ray {
    pub const COUNT: usize = 2 << REACH;

    pub const fn length(self) -> u32 {
        self.0.ilog2()
    }

    pub const fn stones(self) -> u8 {
        self.0 ^ (1 << self.length())
    }

    pub fn gaps(self) -> impl Iterator<Item = u32> {
        (0..self.length()).filter(move |at| self.0 >> at & 1 == 0)
    }

    pub const fn with_stone(self, at: u32) -> Self {
        Self(self.0 | 1 << at)
    }

    pub const fn cut(self, at: u32) -> Self {
        if at < self.length() { Self(self.0 & ((1 << at) - 1) | 1 << at) } else { self }
    }

    /// The stones that touch the point.
    const fn run(self) -> u32 {
        self.stones().trailing_ones()
    }

    /// The run after a stone on its end, if that is empty.
    fn extended_run(self) -> Option<u32> {
        (self.run() < self.length()).then(|| self.with_stone(self.run()).run())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Nothing,
    /// One stone short of a four.
    ClosedThree,
    /// One stone short of an open four.
    OpenThree,
    Four,
    /// Two ways to make five, so that it cannot be blocked.
    OpenFour,
    Five,
    /// Renju: an overline, or two fours on the line.
    Foul,
}

impl Shape {
    pub const BITS: u32 = 3;

    pub const fn from_bits(bits: u16) -> Self {
        match bits % (1 << Self::BITS) {
            0 => Self::Nothing,
            1 => Self::ClosedThree,
            2 => Self::OpenThree,
            3 => Self::Four,
            4 => Self::OpenFour,
            5 => Self::Five,
            _ => Self::Foul,
        }
    }

    /// The shape of a stone between two rays.
    pub fn between(behind: Ray, ahead: Ray, terms: Terms) -> Self {
        let forcing = Self::forcing(behind, ahead, terms);
        if forcing != Self::Nothing {
            return forcing;
        }
        let extend = |ray: Ray, other| ray.gaps().map(move |at| Self::forcing(ray.with_stone(at), other, terms));
        let threes = extend(behind, ahead).chain(extend(ahead, behind)).map(|next| match next {
            Self::Nothing => Self::Nothing,
            Self::OpenFour => Self::OpenThree,
            _ => Self::ClosedThree,
        });
        threes.max().unwrap_or(Self::Nothing)
    }

    /// The shape if it is a four or more.
    fn forcing(behind: Ray, ahead: Ray, terms: Terms) -> Self {
        let run = behind.run() + 1 + ahead.run();
        let completes = |ray: Ray, other: Ray| ray.extended_run().is_some_and(|run| terms.wins(run + 1 + other.run()));
        match (completes(behind, ahead), completes(ahead, behind)) {
            _ if terms.wins(run) => Self::Five,
            _ if terms == Terms::RenjuBlack && run > 5 => Self::Foul,
            (true, true) if terms == Terms::RenjuBlack && run < 4 => Self::Foul,
            (true, true) => Self::OpenFour,
            (false, false) => Self::Nothing,
            _ => Self::Four,
        }
    }
}

/// The threat that a stone would make, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Power {
    Quiet,
    DoubleThree,
    Four,
    /// A four, and a closed three that promises another.
    FourAndMore,
    FourThree,
    /// An open four or two fours. Never a foul.
    OpenFour,
    Five,
    /// Renju: surely forbidden. A `DoubleThree` or a `FourThree` may be so too.
    Foul,
}

impl Power {
    pub const COUNT: usize = Self::Foul as usize + 1;

    pub fn of(shapes: [Shape; 4], terms: Terms) -> Self {
        let count = |shape| shapes.iter().filter(|&&other| other == shape).count();
        let (threes, fours) = (count(Shape::OpenThree), count(Shape::Four) + count(Shape::OpenFour));
        let fouls_apply = terms == Terms::RenjuBlack;
        match fours {
            _ if count(Shape::Five) > 0 => Self::Five,
            _ if count(Shape::Foul) > 0 || (fouls_apply && fours > 1) => Self::Foul,
            0 if threes > 1 => Self::DoubleThree,
            0 => Self::Quiet,
            _ if fouls_apply && threes > 1 => Self::FourThree,
            _ if fours > 1 || count(Shape::OpenFour) > 0 => Self::OpenFour,
            _ if threes > 0 => Self::FourThree,
            _ if count(Shape::ClosedThree) > 0 => Self::FourAndMore,
            _ => Self::Four,
        }
    }

    pub fn is_four(self) -> bool {
        (Self::Four..=Self::OpenFour).contains(&self)
    }
}
