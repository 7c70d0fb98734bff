//! What one more stone would make: along one line, and over its four lines together.

use super::{lines::REACH, terms::Terms};

/// One side's view from a point in one sense, as far as the first enemy stone or wall. The highest
/// set bit marks that end; the bits below it are the side's stones, nearest lowest. Where ends count,
/// a further bit above all these tells that the end is an enemy stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ray(pub u8);

impl Ray {
    pub const COUNT: usize = 2 << REACH;
    pub const AT_ENEMY: u8 = Self::COUNT as u8;

    pub const fn length(self) -> u32 {
        self.plain().0.ilog2()
    }

    pub const fn stones(self) -> u8 {
        self.plain().0 ^ (1 << self.length())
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

    /// The ray with nothing said of what ends it.
    pub const fn plain(self) -> Self {
        Self(self.0 % Self::AT_ENEMY)
    }

    /// The ray after an enemy stone on one of its gaps, or just past its end.
    pub const fn blocked_at(self, at: u32, terms: Terms) -> Self {
        Self(self.cut(at).0 | if terms.ends_count { Self::AT_ENEMY } else { 0 })
    }

    /// Whether an enemy stone touches the end of the run.
    const fn is_capped(self) -> bool {
        self.0 & Self::AT_ENEMY != 0 && self.run() == self.length()
    }

    /// The stones that touch the point.
    const fn run(self) -> u32 {
        self.stones().trailing_ones()
    }

    /// The ray after a stone on the end of its run, if that is empty.
    fn extended(self) -> Option<Self> {
        (self.run() < self.length()).then(|| self.with_stone(self.run()))
    }
}

/// Whether a stone between two rays wins.
fn wins(one: Ray, other: Ray, terms: Terms) -> bool {
    match one.run() + 1 + other.run() {
        5 => !(one.is_capped() && other.is_capped()),
        run => run > 5 && terms.overline_wins,
    }
}

/// Whether one more stone, on the end of `ray`'s run, would win.
fn completes(ray: Ray, other: Ray, terms: Terms) -> bool {
    ray.extended().is_some_and(|ray| wins(ray, other, terms))
}

/// Whether an enemy stone on the end of `ray`'s run leaves a way to win at the other end.
fn survives_block(ray: Ray, other: Ray, terms: Terms) -> bool {
    completes(other, ray.blocked_at(ray.run(), terms), terms)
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
        match (completes(behind, ahead, terms), completes(ahead, behind, terms)) {
            _ if wins(behind, ahead, terms) => Self::Five,
            _ if terms.has_fouls && run > 5 => Self::Foul,
            (true, true) if terms.has_fouls && run < 4 => Self::Foul,
            (true, true) if survives_block(behind, ahead, terms) && survives_block(ahead, behind, terms) => {
                Self::OpenFour
            }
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
        match fours {
            _ if count(Shape::Five) > 0 => Self::Five,
            _ if count(Shape::Foul) > 0 || (terms.has_fouls && fours > 1) => Self::Foul,
            0 if threes > 1 => Self::DoubleThree,
            0 => Self::Quiet,
            _ if terms.has_fouls && threes > 1 => Self::FourThree,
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
