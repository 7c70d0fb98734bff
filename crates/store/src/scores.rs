//! The scores that may stand on a club's leaderboards.

use jiff::civil::Date;

use super::{
    Store,
    games::{count, json, named},
};
use records::Seed;
use rules::{Kind, OptionMap};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub kind: Kind,
    pub variant: OptionMap,
    /// The day, if this is the attempt at its game that counts.
    pub day: Option<Date>,
    pub seed: Seed,
    pub points: u64,
}

impl Store {
    /// Of games played alone, from the usual start, to their end and without help.
    pub fn unassisted_scores(&mut self) -> Vec<Score> {
        let query = "SELECT game, variant, daily, seed, score FROM games AS one
            WHERE state = 'over' AND NOT assisted AND score > 0 AND position ISNULL AND NOT off_day
            AND variant NOT LIKE '%goal%' AND variant NOT LIKE '%opponent%'
            AND (daily ISNULL OR id = (
                SELECT min(id) FROM games WHERE daily = one.daily AND game = one.game AND (moves > 0 OR assisted)))";
        let score = |row: &rusqlite::Row| {
            let (kind, day) = (named(row, 0).ok()??, row.get::<_, Option<String>>(2).ok()?);
            let (day, seed) = (day.and_then(|day| day.parse().ok()), count(row, 3).ok()??.into());
            Some(Score { kind, variant: json(row, 1).ok()?, day, seed, points: count(row, 4).ok()?? })
        };
        self.rows(query, [], score)
    }
}
