//! Statistics for each game and set of options.

use std::collections::BTreeMap;

use rusqlite::Row;

use super::{
    Store, Tally,
    games::{count, named},
};
use records::Ending;
use rules::{Kind, Level, Named, OptionMap, OptionName};

/// The games of one variant, either all assisted or none.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub kind: Kind,
    pub variant: OptionMap,
    pub assisted: bool,
    /// Unfinished games count here and nowhere else, as do the scores from before help was taken.
    pub best: Option<u64>,
    /// Each finished game, the oldest first: its score, or 1, ½ or 0 for a win, a draw or a loss.
    pub results: Vec<f64>,
    pub tally: Tally,
    /// How many finished games had each best tile.
    pub milestones: BTreeMap<u64, u32>,
}

impl Group {
    pub fn mean(&self) -> Option<f64> {
        (!self.results.is_empty()).then(|| self.results.iter().sum::<f64>() / self.results.len() as f64)
    }

    fn add(&mut self, game: &Played) {
        self.best = self.best.max(game.score);
        let Some(ending) = game.ending else { return };
        self.tally.add(ending, 1);
        self.results.push(game.score.map_or(ending.points(), |score| score as f64));
        if let Some(milestone) = game.milestone {
            *self.milestones.entry(milestone).or_default() += 1;
        }
    }
}

struct Played {
    ending: Option<Ending>,
    score: Option<u64>,
    milestone: Option<u64>,
    serial: i64,
}

/// The game, whether it was assisted, and its variant.
type Class = (Kind, bool, String);

fn read_played(row: &Row) -> rusqlite::Result<(Class, Played)> {
    let kind = named(row, 0)?.ok_or(rusqlite::Error::InvalidQuery)?;
    let played =
        Played { ending: named(row, 3)?, score: count(row, 4)?, milestone: count(row, 5)?, serial: row.get(6)? };
    Ok(((kind, row.get(1)?, row.get(2)?), played))
}

impl Store {
    /// In the order of the games, then of their options, with assisted groups last.
    pub fn statistics(&mut self) -> Vec<Group> {
        let classes = self.read(|connection| {
            let mut games = connection.prepare(
                "SELECT game, assisted, variant, ending, score, milestone, serial FROM games
                 WHERE (ending NOTNULL OR score > 0) AND imported ISNULL
                 UNION ALL SELECT game, 0, variant, NULL, unaided_score, NULL, 0 FROM games WHERE unaided_score NOTNULL",
            )?;
            let mut rows = games.query([])?;
            let mut classes = BTreeMap::<Class, Vec<Played>>::new();
            while let Some(row) = rows.next()? {
                if let Ok((class, played)) = read_played(row) {
                    classes.entry(class).or_default().push(played);
                }
            }
            Ok(classes)
        });
        let mut groups: Vec<Group> = classes.into_iter().flatten().filter_map(summarise).collect();
        groups.sort_by_cached_key(|group| (group.kind, group.assisted, sort_key(&group.variant)));
        groups
    }
}

/// Orders levels by strength rather than by name.
fn sort_key(variant: &OptionMap) -> (OptionMap, Option<Level>) {
    let mut rest = variant.clone();
    let level = rest.remove(&OptionName::Level).and_then(|level| Level::named(&level.to_string()));
    (rest, level)
}

fn summarise(((kind, assisted, variant), mut games): (Class, Vec<Played>)) -> Option<Group> {
    let variant = serde_json::from_str(&variant).ok()?;
    let (results, tally, milestones) = Default::default();
    let mut group = Group { kind, variant, assisted, best: None, results, tally, milestones };
    games.sort_by_key(|game| game.serial);
    games.iter().for_each(|game| group.add(game));
    Some(group)
}
