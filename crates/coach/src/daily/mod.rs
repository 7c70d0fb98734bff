//! The games and the puzzle of a day. Everyone must get the same from every version, so nothing here may change.

mod par;

use std::{collections::BTreeMap, ops::Range};

use jiff::{Timestamp, civil::Date, tz::TimeZone};
pub use par::Pars;

use records::{Seed, Setup, hash_words};
use rules::{Chance, Kind, Named, OptionName, OptionValue, typed};

pub const GAMES: &[Kind] = &[Kind::Twenty48, Kind::Snake];
/// The games, and the puzzle.
pub const CHALLENGES: usize = GAMES.len() + 1;
/// The indices of the puzzles that take turns: neither the easiest nor the longest.
const PUZZLES: Range<usize> = 320..1_120;
/// Shares no factor with their number, so that each comes once in a round.
const PUZZLE_STRIDE: i64 = 307;

pub fn today() -> Date {
    TimeZone::UTC.to_datetime(Timestamp::now()).date()
}

/// Keeps the year to four digits.
pub const FIRST_DAY: Date = Date::constant(1000, 1, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadDay {
    NoDate,
    /// Whoever played it now would know it when it counts.
    ToCome,
}

pub fn read_date(typed: &str) -> Result<Date, BadDay> {
    let date = Date::strptime("%Y-%m-%d", typed::normalise(typed)).ok().filter(|&date| date >= FIRST_DAY);
    date.ok_or(BadDay::NoDate).and_then(|date| if date > today() { Err(BadDay::ToCome) } else { Ok(date) })
}

pub fn setup(kind: Kind, date: Date) -> Setup {
    let options: &[(OptionName, &str)] = match kind {
        Kind::Snake => &[
            (OptionName::Size, "18"),
            (OptionName::Speed, "3"),
            (OptionName::Walls, "solid"),
            (OptionName::Tail, "free"),
        ],
        _ => &[(OptionName::Size, "4")],
    };
    let seed = Chance::scramble(hash_words([kind.name(), &date.to_string()])) >> 16;
    Setup {
        options: options.iter().map(|&(name, value)| (name, OptionValue::parse(value))).collect(),
        seed: seed.into(),
        position: None,
    }
}

/// The games of a day, as they are dealt in one place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub date: Date,
    /// A club's own, which nobody can rehearse elsewhere. A game without one has everybody's.
    pub seeds: BTreeMap<Kind, Seed>,
}

impl Deal {
    pub fn public(date: Date) -> Self {
        Self { date, seeds: BTreeMap::new() }
    }

    pub fn setup(&self, kind: Kind) -> Setup {
        let public = setup(kind, self.date);
        Setup { seed: self.seeds.get(&kind).copied().unwrap_or(public.seed), ..public }
    }
}

/// The index of the day's puzzle.
pub fn puzzle(date: Date) -> usize {
    let days = date.duration_since(Date::ZERO).as_hours() / 24;
    PUZZLES.start + (days * PUZZLE_STRIDE).rem_euclid(PUZZLES.len() as i64) as usize
}
