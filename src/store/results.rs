//! Best scores and tallies, derived from the stored games.

use rusqlite::params;
use serde::Serialize;

use super::{
    DailyResult, Saved, Store,
    games::{count, named, to_json},
};
use crate::{
    rules::{Game, Kind, Named, OptionMap},
    session::Ending,
};

const CLASS: &str = "FROM games WHERE game = ? AND variant = ? AND assisted = ?";

/// Between two people, `wins` are those of `x` and `losses` those of `o`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    pub fn add(&mut self, ending: Ending, games: u32) {
        match ending {
            Ending::Won | Ending::XWon => self.wins += games,
            Ending::Lost | Ending::OWon => self.losses += games,
            Ending::Drawn => self.draws += games,
            Ending::Over => {}
        }
    }
}

/// How somebody stands in one variant of a game: a best score where it has scores, else a tally.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub best: Option<u64>,
    pub tally: Tally,
}

impl Store {
    /// Unfinished games count toward the best score, so that a record is kept as it is made.
    pub fn standing(&mut self, kind: Kind, variant: &OptionMap, assisted: bool) -> Standing {
        let class = params![kind.name(), to_json(variant), assisted];
        let standing = self.read(|connection| {
            let best = connection.query_row(&format!("SELECT max(score) {CLASS}"), class, |row| count(row, 0))?;
            let mut tally = Tally::default();
            if best.is_none() {
                let mut endings = connection
                    .prepare(&format!("SELECT ending, count(*) {CLASS} AND score IS NULL GROUP BY ending"))?;
                let mut endings = endings.query(class)?;
                while let Some(row) = endings.next()? {
                    if let Some(ending) = named(row, 0)? {
                        tally.add(ending, row.get(1)?);
                    }
                }
            }
            Ok(Standing { best, tally })
        });
        standing.unwrap_or_default()
    }
}

/// How one game stands among those that it is compared with.
#[derive(Clone, Debug, Default)]
pub struct Ranking {
    pub standing: Standing,
    pub is_new_best: bool,
    pub daily: Option<DailyResult>,
    /// Whether this is a later attempt at a day's game, which does not count.
    pub is_practice: bool,
}

impl<G: Game> Saved<G> {
    pub fn ranking(&self, store: &mut Store) -> Ranking {
        let (variant, assisted) = (self.session.setup().variant(), self.session.is_assisted());
        let best_of_the_rest = self.id.filter(|_| self.session.ending().is_some()).and_then(|id| {
            let (query, rest) = (
                format!("SELECT max(score) {CLASS} AND id != ?"),
                params![G::KIND.name(), to_json(&variant), assisted, id.0],
            );
            store.read(|connection| connection.query_row(&query, rest, |row| count(row, 0)))?
        });
        let daily = self.daily.and_then(|date| store.daily_result(G::KIND, date));
        Ranking {
            standing: store.standing(G::KIND, &variant, assisted),
            is_new_best: best_of_the_rest.is_some() && self.session.game().score() > best_of_the_rest,
            is_practice: daily.as_ref().is_some_and(|result| Some(result.first_attempt.id) != self.id),
            daily,
        }
    }
}
