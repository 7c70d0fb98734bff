//! The games and the puzzle of the day: each day's first attempt, the streak and the calendar.

use std::collections::BTreeMap;

use jiff::civil::Date;
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::Serialize;

use super::{
    Entry, Saved, Store,
    games::{ENTRY, entry},
    rows::Day,
};
use coach::{
    daily::{self, Deal},
    puzzle::Mark,
};
use records::{Refusal, Session};
use rules::{Game, Kind, Named};

/// Looking at the board is no attempt yet. A move or a hint is.
const BEGUN: &str = "(moves > 0 OR assisted)";
/// The columns of [`ENTRY`], for a first attempt whose game is deleted.
const DELETED: &str = "SELECT id, game, variant, assisted, ending, moves, score, updated, milestone, daily, 0, 0, NULL FROM deleted_dailies";

#[derive(Clone, Debug, PartialEq)]
pub struct DailyResult {
    pub date: Date,
    pub first_attempt: Entry,
    pub streak: u32,
}

/// How the puzzle of a day went on that day, up to its solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct PuzzleResult {
    pub misses: u32,
    pub hints: u32,
    pub solved: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DayResults {
    pub date: Date,
    pub streak: u32,
    pub games: Vec<DailyResult>,
    pub puzzle: Option<PuzzleResult>,
}

impl DayResults {
    pub fn of(&self, kind: Kind) -> Option<&DailyResult> {
        self.games.iter().find(|result| result.first_attempt.kind == kind)
    }
}

pub(super) fn mark_puzzle(connection: &Connection, day: Date, mark: Mark) -> rusqlite::Result<()> {
    let add = "INSERT INTO daily_puzzles VALUES (?1, ?2, ?3, ?4)
        ON CONFLICT DO UPDATE SET misses = misses + ?2, hints = hints + ?3, solved = ?4 WHERE NOT solved";
    connection
        .execute(add, params![day.to_string(), mark == Mark::Miss, mark == Mark::Hint, mark.is_solved()])
        .map(drop)
}

fn read_date(row: &Row) -> Option<Date> {
    row.get_ref(0).ok()?.as_str().ok()?.parse().ok()
}

impl Store {
    pub fn day_results(&mut self, date: Date) -> DayResults {
        let games = daily::GAMES.iter().filter_map(|&kind| self.daily_result(kind, date)).collect();
        let result = |row: &Row| {
            Some(PuzzleResult { misses: row.get(0).ok()?, hints: row.get(1).ok()?, solved: row.get(2).ok()? })
        };
        let query = "SELECT misses, hints, solved FROM daily_puzzles WHERE day = ?";
        let puzzle = self.rows(query, [date.to_string()], result).pop();
        DayResults { date, streak: self.streak(date), games, puzzle }
    }

    /// For each day of `date`'s month: how many of its challenges were played on that day, if any.
    pub fn month_of(&mut self, date: Date) -> BTreeMap<Date, usize> {
        let query = format!(
            "SELECT daily, game FROM games WHERE daily BETWEEN ?1 AND ?2 AND {BEGUN} AND NOT off_day
             UNION SELECT daily, game FROM deleted_dailies WHERE daily BETWEEN ?1 AND ?2
             UNION SELECT day, NULL FROM daily_puzzles WHERE day BETWEEN ?1 AND ?2"
        );
        let ends = [date.first_of_month(), date.last_of_month()].map(|day| day.to_string());
        let mut month = BTreeMap::new();
        self.rows(&query, ends, read_date).into_iter().for_each(|day| *month.entry(day).or_default() += 1);
        month
    }

    fn daily_entry(&mut self, entries: &str, kind: Kind, date: Date, choice: &str) -> Option<Entry> {
        let query = format!("{entries} WHERE daily = ? AND game = ? {choice} LIMIT 1");
        self.read(|connection| connection.query_row(&query, params![date.to_string(), kind.name()], entry).optional())?
    }

    /// The attempt that counts, even if its game is deleted. For another day that has none, its first practice.
    pub fn daily_result(&mut self, kind: Kind, date: Date) -> Option<DailyResult> {
        let first_attempt = (self.daily_entry(DELETED, kind, date, ""))
            .or_else(|| self.daily_entry(ENTRY, kind, date, &format!("AND {BEGUN} ORDER BY off_day, id")));
        let first_attempt = first_attempt.filter(|entry| !entry.is_off_day || date != daily::today())?;
        Some(DailyResult { date, first_attempt, streak: self.streak(date) })
    }

    /// The days in a row with an attempt, up to `date`. That day itself may still be to play.
    pub fn streak(&mut self, date: Date) -> u32 {
        let query = format!(
            "SELECT daily FROM games WHERE daily <= ?1 AND {BEGUN} AND NOT off_day
             UNION SELECT daily FROM deleted_dailies WHERE daily <= ?1
             UNION SELECT day FROM daily_puzzles WHERE day <= ?1 ORDER BY 1 DESC"
        );
        let days = self.rows(&query, [date.to_string()], read_date);
        let is_played = days.first() == Some(&date);
        let expected = std::iter::successors(Some(date), |day| day.yesterday().ok()).skip((!is_played).into());
        expected.zip(days).take_while(|(expected, played)| expected == played).count() as u32
    }
}

impl<G: Game> Saved<G> {
    /// Continues the attempt that counts, else the latest, or begins another. The game to continue is not disturbed.
    pub fn of_the_day(store: &mut Store, deal: &Deal) -> Result<Self, Refusal> {
        Self::of_day(store, deal, deal.date != daily::today())
    }

    pub(super) fn of_day(store: &mut Store, deal: &Deal, is_off: bool) -> Result<Self, Refusal> {
        let day = Day { date: deal.date, is_off };
        let first = store.daily_result(G::KIND, day.date).map(|result| result.first_attempt);
        let latest =
            store.daily_entry(ENTRY, G::KIND, day.date, &format!("AND off_day = {} ORDER BY id DESC", day.is_off));
        let unfinished = first.into_iter().chain(latest).find(|entry| entry.ending.is_none());
        match unfinished.and_then(|entry| Self::load(store, &entry)) {
            Some(saved) => Ok(saved),
            None => Ok(Self::start_on(store, Session::new(deal.setup(G::KIND))?, Some(day))),
        }
    }
}
