//! Statistics for each game and set of options.

use std::collections::BTreeMap;

use rusqlite::Row;

use super::{
    GameId, Inspector, Store, Tally,
    games::{count, details, named},
};
use records::{Ending, Session};
use rules::{
    Game, Kind, Level, Named, Opponent, OptionMap, OptionName, OptionValue, Seat,
    gomoku::{Gomoku, Opening},
    stones::Stone,
};

/// The games of one variant, either all assisted or none.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub kind: Kind,
    pub variant: OptionMap,
    pub assisted: bool,
    /// Against a person at another console. These are counted for whoever sat here, whichever side that was.
    pub is_at_table: bool,
    /// Unfinished games count here and nowhere else, as do the scores from before help was taken.
    pub best: Option<u64>,
    /// Each finished game, the oldest first: its score, or 1, ½ or 0 for a win, a draw or a loss.
    pub results: Vec<f64>,
    pub tally: Tally,
    /// How many finished games had each best tile.
    pub milestones: BTreeMap<u64, u32>,
}

impl Group {
    /// Whether the results are the person's own, and not the first side's at a shared keyboard.
    pub fn is_yours(&self) -> bool {
        self.is_at_table || self.variant.get(&OptionName::Opponent) != Some(&OptionValue::word(Opponent::Human))
    }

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
    id: GameId,
    seat: Option<Seat>,
}

/// The game, whether it was assisted, its variant, and whether it was at a table.
type Class = (Kind, bool, String, bool);

fn read_played(row: &Row) -> rusqlite::Result<(Class, Played)> {
    let kind = named(row, 0)?.ok_or(rusqlite::Error::InvalidQuery)?;
    let (ending, score, milestone) = (named(row, 3)?, count(row, 4)?, count(row, 5)?);
    let seat = score.is_none().then(|| details(row, 8).ok()?.seat).flatten();
    let played = Played { ending, score, milestone, serial: row.get(6)?, id: GameId(row.get(7)?), seat };
    Ok(((kind, row.get(1)?, row.get(2)?, seat.is_some()), played))
}

impl Store {
    /// In the order of the games, then of their options, with assisted groups last.
    pub fn statistics(&mut self) -> Vec<Group> {
        let classes = self.read(|connection| {
            let mut games = connection.prepare(
                "SELECT game, assisted, variant, ending, score, milestone, serial, id, details FROM games
                 WHERE (ending NOTNULL OR score > 0) AND imported ISNULL
                 UNION ALL SELECT game, 0, variant, NULL, unaided_score, NULL, 0, id, NULL
                 FROM games WHERE unaided_score NOTNULL",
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
        let mut inspector = self.inspector();
        let mut groups: Vec<Group> =
            classes.into_iter().flatten().filter_map(|class| summarise(class, &mut inspector)).collect();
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

/// How a game at a table ended for whoever sat here. Only the moves tell who came out of an opening with which colour.
fn own_ending(game: &Played, has_opening: bool, inspector: &mut Inspector) -> Option<Ending> {
    let (winner, seat) = match (game.ending, game.seat) {
        (Some(Ending::XWon), Some(seat)) => (Stone::X, seat),
        (Some(Ending::OWon), Some(seat)) => (Stone::O, seat),
        _ => return game.ending,
    };
    let holder = match has_opening {
        true => Session::<Gomoku>::from_record(&inspector.record(game.id)?).ok()?.game().holder_of(winner),
        false => Seat::starting_with(winner),
    };
    Some(if holder == seat { Ending::Won } else { Ending::Lost })
}

fn summarise(
    ((kind, assisted, variant, is_at_table), mut games): (Class, Vec<Played>),
    inspector: &mut Inspector,
) -> Option<Group> {
    let variant: OptionMap = serde_json::from_str(&variant).ok()?;
    let has_opening = variant.get(&OptionName::Opening).is_some_and(|name| *name != OptionValue::word(Opening::Free));
    let (results, tally, milestones) = Default::default();
    let mut group = Group { kind, variant, assisted, is_at_table, best: None, results, tally, milestones };
    games.sort_by_key(|game| game.serial);
    games.into_iter().for_each(|game| group.add(&Played { ending: own_ending(&game, has_opening, inspector), ..game }));
    Some(group)
}
