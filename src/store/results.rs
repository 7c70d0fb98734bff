//! Best scores and tallies, derived from the stored games.

use rusqlite::params;
use serde::Serialize;

use super::{
    Store,
    games::{count, named, to_json},
};
use crate::{
    rules::{Kind, Named, OptionMap},
    session::Ending,
};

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
        const CLASS: &str = "FROM games WHERE game = ? AND variant = ? AND assisted = ?";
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
