//! The leaderboards, and the seeds that keep a game off them.

use coach::daily::{self, Deal};
use jiff::civil::Date;
use records::{Seed, fresh_seed};
use rules::{Kind, Named, OptionMap};
use rusqlite::{OptionalExtension, params};
use store::Score;

use super::{Done, Ledger};
use crate::club::profile::ProfileId;

const PLACES_ON_A_BOARD: i64 = 10;

/// The best scores in one variant of a game, or in one day's game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leaderboard {
    pub kind: Kind,
    pub variant: OptionMap,
    pub day: Option<Date>,
    pub places: Vec<(String, u64)>,
}

impl Ledger {
    /// Today's seeds are drawn now if they have not been. A day on which nobody asked has none.
    pub fn deal(&self, date: Date) -> Done<Deal> {
        let (day, mut deal) = (date.to_string(), Deal::public(date));
        for &kind in daily::GAMES {
            if date == daily::today() {
                let drawn = params![day, kind.name(), Seed::from(fresh_seed()).stored()];
                self.connection.execute("INSERT OR IGNORE INTO daily_seeds VALUES (?, ?, ?)", drawn)?;
            }
            let query = "SELECT seed FROM daily_seeds WHERE day = ? AND game = ?";
            let seed: Option<i64> =
                self.connection.query_row(query, [&day, kind.name()], |row| row.get(0)).optional()?;
            deal.seeds.extend(seed.map(|seed| (kind, seed.cast_unsigned().into())));
        }
        Ok(deal)
    }

    /// From now on, this profile's games from `seed` stay off the leaderboards.
    pub fn note_known_seed(&self, id: ProfileId, seed: Seed) -> Done {
        if self.list_known_seed(id, seed)? {
            self.folders.note_known_seeds(id, &[seed])?;
        }
        Ok(())
    }

    /// Whether it is new.
    pub(super) fn list_known_seed(&self, ProfileId(id): ProfileId, seed: Seed) -> Done<bool> {
        let seed = seed.stored();
        Ok(self.connection.execute("INSERT OR IGNORE INTO known_seeds VALUES (?, ?)", [id, seed])? > 0)
    }

    pub(super) fn copy_known_seeds_to_folder(&self, id: ProfileId) -> Done {
        let mut query = self.connection.prepare_cached("SELECT seed FROM known_seeds WHERE profile = ?")?;
        let seeds = query.query_map([id.0], |row| row.get(0).map(|seed: i64| seed.cast_unsigned().into()))?;
        Ok(self.folders.note_known_seeds(id, &seeds.collect::<Result<Vec<_>, _>>()?)?)
    }

    pub fn post(&self, id: ProfileId, scores: &[Score]) -> Done {
        let transaction = self.begin()?;
        self.list_scores(id, scores)?;
        Ok(transaction.commit()?)
    }

    pub(super) fn list_scores(&self, ProfileId(id): ProfileId, scores: &[Score]) -> Done {
        let mut post = self.connection.prepare_cached(
            "INSERT INTO scores SELECT ?1, ?2, ?3, ?4, ?5
             WHERE EXISTS (SELECT 1 FROM profiles WHERE id = ?4)
             AND NOT EXISTS (SELECT 1 FROM known_seeds WHERE profile = ?4 AND seed = ?6)
             ON CONFLICT DO UPDATE SET score = excluded.score WHERE excluded.score > score",
        )?;
        // Everybody's daily game may have been rehearsed elsewhere.
        let is_public = |score: &Score| score.day.is_some_and(|day| daily::setup(score.kind, day).seed == score.seed);
        for Score { kind, variant, day, seed, points } in scores.iter().filter(|score| !is_public(score)) {
            let (day, variant) =
                (day.map(|day| day.to_string()).unwrap_or_default(), serde_json::json!(variant).to_string());
            post.execute(params![day, kind.name(), variant, id, points.cast_signed(), seed.stored()])?;
        }
        Ok(())
    }

    /// Those of `today`'s games, then the others, the most played first.
    pub fn leaderboards(&self, today: Date) -> Done<Vec<Leaderboard>> {
        let mut query = self.connection.prepare_cached(
            "SELECT day, game, variant, name, profile, score FROM (
                SELECT *, row_number() OVER (board ORDER BY score DESC, profile) AS place, count(*) OVER board AS players
                FROM scores WHERE day IN ('', ?) WINDOW board AS (PARTITION BY day, game, variant)
             ) JOIN profiles ON id = profile WHERE place <= ? ORDER BY day DESC, players DESC, game, variant, place",
        )?;
        let (mut rows, mut boards) =
            (query.query(params![today.to_string(), PLACES_ON_A_BOARD])?, Vec::<Leaderboard>::new());
        while let Some(row) = rows.next()? {
            let [day, game, variant] = [0, 1, 2].map(|column| row.get::<_, String>(column).unwrap_or_default());
            let (Some(kind), Ok(variant)) = (Kind::named(&game), serde_json::from_str(&variant)) else { continue };
            let name = row.get::<_, Option<String>>(3)?.unwrap_or(ProfileId(row.get(4)?).neutral_name());
            let (day, place) = (day.parse().ok(), (name, row.get::<_, i64>(5)?.cast_unsigned()));
            match boards.last_mut().filter(|board| (board.kind, &board.variant, board.day) == (kind, &variant, day)) {
                Some(board) => board.places.push(place),
                None => boards.push(Leaderboard { kind, variant, day, places: vec![place] }),
            }
        }
        Ok(boards)
    }
}
