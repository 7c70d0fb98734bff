//! The list of stored games, and what a person may change in it.

use std::collections::HashSet;

use rusqlite::{Connection, OptionalExtension, Row, params};

use super::{
    Checkup, Entry, GameId, Store,
    games::{self, ENTRY, details_json, entry},
    rating,
    rows::{self, Origin},
};
use records::{Details, Record, Session, hash_words};
use rules::with_game;

/// In characters, for a title that is typed.
pub const LONGEST_TITLE: usize = 60;
/// A game that was only looked at is not worth a line.
const IS_LISTED: &str = "(moves > 0 OR imported NOTNULL)";

/// A line of the history.
#[derive(Clone, Debug, PartialEq)]
pub enum Listed {
    Game(Box<Entry>),
    /// Not even the name of its game can be read.
    Illegible(GameId),
}

impl Listed {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        entry(row).map(|entry| Self::Game(entry.into())).or_else(|_| Ok(Self::Illegible(GameId(row.get(0)?))))
    }

    pub fn id(&self) -> GameId {
        match self {
            Self::Game(entry) => entry.id,
            Self::Illegible(id) => *id,
        }
    }

    pub fn entry(&self) -> Option<&Entry> {
        if let Self::Game(entry) = self { Some(entry) } else { None }
    }

    pub fn mark_damaged(&mut self) {
        if let Self::Game(entry) = self {
            entry.is_damaged = true;
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    /// Those that the history had already.
    pub known: usize,
}

impl Store {
    /// Every game, the latest first. Only an [`Inspector`] finds those whose moves are damaged.
    pub fn history(&mut self) -> Vec<Listed> {
        self.list(Listed::read)
    }

    /// As [`Self::history`], for a history that may be too long to hold in memory.
    pub fn history_ids(&mut self) -> Vec<GameId> {
        self.list(|row| row.get(0).map(GameId))
    }

    fn list<T>(&mut self, line: fn(&Row) -> rusqlite::Result<T>) -> Vec<T> {
        let Some((games, is_complete)) = self.read(|connection| list(connection, line)) else { return Vec::new() };
        if !is_complete && self.check_up() {
            self.read(|connection| list(connection, line)).map(|(games, _)| games).unwrap_or_default()
        } else {
            games
        }
    }

    pub fn listed(&mut self, GameId(id): GameId) -> Option<Listed> {
        let query = format!("{ENTRY} WHERE id = ? AND {IS_LISTED}");
        self.read(|connection| connection.prepare_cached(&query)?.query_row([id], Listed::read).optional())?
    }

    /// Whether it was done. The rating keeps its result.
    pub fn delete(&mut self, id: GameId) -> bool {
        // Writes that wait for room must not hold up the one that makes it.
        let _ = self.catch_up();
        let deleted = self.try_write(|connection| {
            let is_forfeit = rating::keep_result(connection, id)?;
            connection.execute("DELETE FROM games WHERE id = ?", [id.0]).map(|_| is_forfeit)
        });
        if matches!(deleted, Ok(true)) {
            self.forfeit = self.gomoku_career().change_by(&id);
        }
        deleted.map_err(|fault| self.fail(&fault)).is_ok()
    }

    /// Whether it was done. A blank title is none. The game keeps its place in the order.
    pub fn set_title(&mut self, GameId(id): GameId, title: &str) -> bool {
        let retitle = |connection: &Connection| {
            let stored = |row: &Row| Ok(games::details(row, 0).unwrap_or_default());
            let details = connection.query_row("SELECT details FROM games WHERE id = ?", [id], stored).optional()?;
            let mut details = details.unwrap_or_default();
            details.title = Some(title.trim().to_owned()).filter(|title| !title.is_empty());
            connection.execute("UPDATE games SET details = ? WHERE id = ?", params![details_json(&details), id])
        };
        self.write(retitle).is_some()
    }

    /// Adds the games that are not there yet: all of them or none. One that does not replay is not counted.
    pub fn import(&mut self, records: &[Record]) -> Option<Imported> {
        self.write(|connection| {
            let (own, mut count) = (own_fingerprints(connection)?, Imported::default());
            let mut imported = connection.prepare("SELECT 1 FROM games WHERE imported = ?")?;
            for record in records {
                with_game!(record.kind, G => {
                    let Ok(session) = Session::<G>::from_record(record) else { continue };
                    let fingerprint = fingerprint(&session.checksum(), session.details());
                    if own.contains(&fingerprint) || imported.exists([&fingerprint])? {
                        count.known += 1;
                    } else {
                        rows::write(connection, &session, None, Origin::Imported { fingerprint: &fingerprint })?;
                        count.added += 1;
                    }
                });
            }
            Ok(count)
        })
    }

    pub fn inspector(&self) -> Inspector {
        let mut store = self.reopened();
        store.checkup = Checkup::Never;
        Inspector(store)
    }
}

/// Two pairs of players may well make the same moves. Stored games are known by this, so it must never change.
fn fingerprint(checksum: &str, details: &Details) -> String {
    let facts = [&details.players.x, &details.players.o, &details.date].map(|fact| fact.as_deref().unwrap_or_default());
    format!("{:016x}", hash_words([checksum].into_iter().chain(facts)))
}

/// A game that was played here may come back as its own export.
fn own_fingerprints(connection: &Connection) -> rusqlite::Result<HashSet<String>> {
    let read = |row: &Row| {
        Ok(fingerprint(row.get_ref(0)?.as_str().unwrap_or_default(), &games::details(row, 1).unwrap_or_default()))
    };
    connection.prepare("SELECT checksum, details FROM games WHERE imported ISNULL")?.query_map([], read)?.collect()
}

/// The games, and whether the table has as many rows as an index of it. A damaged page can hide rows without an error.
fn list<T>(connection: &Connection, line: fn(&Row) -> rusqlite::Result<T>) -> rusqlite::Result<(Vec<T>, bool)> {
    let mut query = connection.prepare(&format!("{ENTRY} NOT INDEXED WHERE {IS_LISTED} ORDER BY serial DESC"))?;
    let games = query.query_map([], line)?.collect::<Result<_, _>>()?;
    let counts = "SELECT (SELECT count(*) FROM games NOT INDEXED) = (SELECT count(serial) FROM games INDEXED BY games_by_serial)";
    Ok((games, connection.query_row(counts, [], |row| row.get(0))?))
}

/// Looks at stored games without a word to anybody, and on any thread.
pub struct Inspector(Store);

impl Inspector {
    /// `None` if it does not parse. It may still fail to replay.
    pub fn record(&mut self, id: GameId) -> Option<Record> {
        self.0.read(|connection| games::load(connection, id))?
    }

    /// A store that cannot be read just now says nothing against the game.
    pub fn is_damaged(&mut self, id: GameId) -> bool {
        let replays = |record: Record| with_game!(record.kind, G => Session::<G>::from_record(&record).is_ok());
        self.0.read(|connection| games::load(connection, id)).is_some_and(|record| !record.is_some_and(replays))
    }
}
