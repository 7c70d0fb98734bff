//! Best scores and tallies, derived from the stored games.

use rusqlite::{Connection, params};
use serde::Serialize;

use super::{
    DailyResult, GameId, Saved, StageRecord, Store,
    games::{count, named, to_json},
};
use coach::{campaign, rating::Change};
use records::Ending;
use rules::{Game, Kind, Named, OptionMap, snake::Stage};

const CLASS: &str = "FROM games WHERE game = ? AND variant = ? AND assisted = ? AND imported ISNULL";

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
pub struct TrackRecord {
    pub best: Option<u64>,
    pub tally: Tally,
}

/// Unfinished games count, so that a record is kept as it is made. So does the score before any help.
fn best_score(
    connection: &Connection,
    (kind, variant, assisted): (Kind, &OptionMap, bool),
    except: Option<GameId>,
) -> rusqlite::Result<Option<u64>> {
    let query = format!(
        "SELECT (SELECT max(score) {CLASS} AND id IS NOT ?4 AND typeof(score) = 'integer' AND score NOTNULL),
         (SELECT max(unaided_score) FROM games WHERE game = ?1 AND variant = ?2 AND unaided_score NOTNULL
          AND typeof(unaided_score) = 'integer' AND NOT ?3)"
    );
    let class = params![kind.name(), to_json(variant), assisted, except.map(|id| id.0)];
    connection.query_row(&query, class, |row| Ok(count(row, 0)?.max(count(row, 1)?)))
}

impl Store {
    pub fn track_record(&mut self, kind: Kind, variant: &OptionMap, assisted: bool) -> TrackRecord {
        let class = params![kind.name(), to_json(variant), assisted];
        let track_record = self.read(|connection| {
            let best = best_score(connection, (kind, variant, assisted), None)?;
            let mut tally = Tally::default();
            if best.is_none() {
                let mut endings = connection
                    .prepare(&format!("SELECT ending, count(*) {CLASS} AND score IS NULL GROUP BY ending"))?;
                let mut endings = endings.query(class)?;
                while let Some(row) = endings.next()? {
                    if let Ok(Some(ending)) = named(row, 0) {
                        tally.add(ending, row.get(1)?);
                    }
                }
            }
            Ok(TrackRecord { best, tally })
        });
        track_record.unwrap_or_default()
    }
}

/// How one game stands among those that it is compared with.
#[derive(Clone, Debug, Default)]
pub struct Ranking {
    pub track_record: TrackRecord,
    pub is_new_best: bool,
    pub daily: Option<DailyResult>,
    /// What a finished game did to the Gomoku rating.
    pub rating: Option<Change>,
    /// Whether this is a later attempt at a day's game, or one on another day, which does not count.
    pub is_practice: bool,
    pub stage: Option<StageRanking>,
}

/// A stage of the campaign is ranked by its time, or by its steps where the snake waited for them.
#[derive(Clone, Copy, Debug)]
pub struct StageRanking {
    pub best: Option<StageRecord>,
    pub is_new_best: bool,
}

impl<G: Game> Saved<G> {
    fn stage_ranking(&self, stage: Stage, store: &mut Store) -> StageRanking {
        let is_alike = |record: &_| matches!(record, StageRecord::Steps(_)) == self.session.details().stepwise;
        let [best, of_the_rest] = [None, self.id()].map(|id| store.campaign_without(id).records(stage).find(is_alike));
        StageRanking { best, is_new_best: of_the_rest.is_some() && best < of_the_rest }
    }

    /// Whether help would now spoil a result that counts: a rating, a stage's record, or a day's first attempt.
    pub fn is_at_stake(&self, store: &mut Store) -> bool {
        let session = &self.session;
        let is_under_way = !session.is_assisted() && !session.moves().is_empty() && session.ending().is_none();
        let is_stage = campaign::stage_of(&session.setup().options).is_some();
        is_under_way && (self.is_rated() || is_stage || (self.daily.is_some() && !self.ranking(store).is_practice))
    }

    pub fn ranking(&self, store: &mut Store) -> Ranking {
        let (variant, assisted) = (self.session.variant(), self.session.is_assisted());
        let best_of_the_rest = self
            .id()
            .filter(|_| self.session.ending().is_some())
            .and_then(|id| store.read(|connection| best_score(connection, (G::KIND, &variant, assisted), Some(id)))?);
        let daily = self.daily.and_then(|date| store.daily_result(G::KIND, date));
        let stage = campaign::stage_of(&self.session.setup().options).map(|stage| self.stage_ranking(stage, store));
        let may_be_rated = G::KIND == Kind::Gomoku && self.session.ending().is_some();
        Ranking {
            rating: self.id().filter(|_| may_be_rated).and_then(|id| store.gomoku_career().change_by(&id)),
            track_record: store.track_record(G::KIND, &variant, assisted),
            is_new_best: stage.is_none()
                && best_of_the_rest.is_some()
                && self.session.game().score() > best_of_the_rest,
            is_practice: self.day().is_some_and(|day| day.is_off)
                || daily.as_ref().is_some_and(|result| Some(result.first_attempt.id) != self.id()),
            daily,
            stage,
        }
    }
}
