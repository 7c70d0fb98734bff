//! The club's own database: its profiles and its leaderboards. Each profile's games are in a store of its own.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use jiff::{Timestamp, civil::Date};
use rusqlite::{Connection, OptionalExtension, Row, params};

use records::Seed;
use rules::{Kind, Named, OptionMap};
use store::Score;

const FILE_NAME: &str = "club.db";
const FORMAT: i64 = 1;
const SCHEMA: &str = "
    CREATE TABLE profiles (id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE, name TEXT, seen INTEGER NOT NULL);
    CREATE TABLE known_seeds (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE, seed INTEGER NOT NULL, PRIMARY KEY (profile, seed)
    ) WITHOUT ROWID;
    CREATE TABLE scores (
        day TEXT NOT NULL, game TEXT NOT NULL, variant TEXT NOT NULL,
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE, score INTEGER NOT NULL,
        PRIMARY KEY (day, game, variant, profile)
    ) WITHOUT ROWID;";
const PLACES_ON_A_BOARD: i64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProfileId(pub i64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub id: ProfileId,
    /// The fingerprint of the key that owns it.
    pub key: String,
    pub name: Option<String>,
    pub seen: Timestamp,
}

/// The best scores in one variant of a game, or in one day's game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leaderboard {
    pub kind: Kind,
    pub variant: OptionMap,
    pub day: Option<Date>,
    pub places: Vec<(String, u64)>,
}

#[derive(Debug, thiserror::Error)]
pub enum LedgerFault {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("it is from a newer version")]
    Newer,
    #[error("another server has it open")]
    InUse,
}

type Done<T = ()> = Result<T, LedgerFault>;

pub struct Ledger {
    folder: PathBuf,
    connection: Connection,
}

fn profile(row: &Row) -> rusqlite::Result<Profile> {
    let seen = Timestamp::from_second(row.get(3)?).unwrap_or_default();
    Ok(Profile { id: ProfileId(row.get(0)?), key: row.get(1)?, name: row.get(2)?, seen })
}

impl Ledger {
    pub fn path_in(folder: &Path) -> PathBuf {
        folder.join(FILE_NAME)
    }

    pub fn open(folder: &Path) -> Done<Self> {
        fs::create_dir_all(folder)?;
        let mut connection = Connection::open(Self::path_in(folder))?;
        connection.busy_timeout(Duration::from_secs(2))?;
        let transaction = connection.transaction_with_behavior(rusqlite::TransactionBehavior::Immediate)?;
        match transaction.pragma_query_value(None, "user_version", |row| row.get(0))? {
            0 => transaction.execute_batch(&format!("{SCHEMA} PRAGMA user_version = {FORMAT};"))?,
            FORMAT => {}
            _ => return Err(LedgerFault::Newer),
        }
        transaction.commit()?;
        connection
            .execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;")?;
        Ok(Self { folder: folder.to_owned(), connection })
    }

    /// Named by number, so that no text of a guest's becomes a path.
    pub fn folder_of(&self, ProfileId(id): ProfileId) -> PathBuf {
        self.folder.join("profiles").join(id.to_string())
    }

    /// The key's profile, which is made if there are fewer than `most`.
    pub fn check_in(&self, key: &str, most: u32) -> Done<Option<Profile>> {
        let now = Timestamp::now().as_second();
        self.connection.execute(
            "INSERT INTO profiles (key, seen) SELECT ?1, ?2
             WHERE NOT EXISTS (SELECT 1 FROM profiles WHERE key = ?1) AND (SELECT count(*) FROM profiles) < ?3",
            params![key, now, most],
        )?;
        let update = "UPDATE profiles SET seen = ? WHERE key = ? RETURNING id, key, name, seen";
        Ok(self.connection.query_row(update, params![now, key], profile).optional()?)
    }

    pub fn profiles(&self) -> Done<Vec<Profile>> {
        let mut query = self.connection.prepare("SELECT id, key, name, seen FROM profiles ORDER BY id")?;
        Ok(query.query_map([], profile)?.collect::<Result<_, _>>()?)
    }

    pub fn has(&self, ProfileId(id): ProfileId) -> Done<bool> {
        Ok(self.connection.prepare_cached("SELECT 1 FROM profiles WHERE id = ?")?.exists([id])?)
    }

    pub fn rename(&self, ProfileId(id): ProfileId, name: &str) -> Done {
        Ok(self.connection.execute("UPDATE profiles SET name = ? WHERE id = ?", params![name, id]).map(drop)?)
    }

    /// With its scores, games and settings.
    pub fn remove(&self, id: ProfileId) -> Done {
        self.connection.execute("DELETE FROM profiles WHERE id = ?", [id.0])?;
        let folder = self.folder_of(id);
        if folder.exists() { Ok(fs::remove_dir_all(folder)?) } else { Ok(()) }
    }

    /// From now on, this profile's games from `seed` stay off the leaderboards.
    pub fn note_known_seed(&self, ProfileId(id): ProfileId, seed: Seed) -> Done {
        Ok(self
            .connection
            .execute("INSERT OR IGNORE INTO known_seeds VALUES (?, ?)", params![id, seed.stored()])
            .map(drop)?)
    }

    pub fn post(&mut self, ProfileId(id): ProfileId, scores: &[Score]) -> Done {
        let transaction = self.connection.transaction()?;
        let mut post = transaction.prepare_cached(
            "INSERT INTO scores SELECT ?1, ?2, ?3, ?4, ?5
             WHERE NOT EXISTS (SELECT 1 FROM known_seeds WHERE profile = ?4 AND seed = ?6)
             ON CONFLICT DO UPDATE SET score = excluded.score WHERE excluded.score > score",
        )?;
        for Score { kind, variant, day, seed, points } in scores {
            let (day, variant) =
                (day.map(|day| day.to_string()).unwrap_or_default(), serde_json::json!(variant).to_string());
            post.execute(params![day, kind.name(), variant, id, points.cast_signed(), seed.stored()])?;
        }
        drop(post);
        Ok(transaction.commit()?)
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
            let name = row.get::<_, Option<String>>(3)?.unwrap_or(super::unnamed(row.get(4)?));
            let (day, place) = (day.parse().ok(), (name, row.get::<_, i64>(5)?.cast_unsigned()));
            match boards.last_mut().filter(|board| (board.kind, &board.variant, board.day) == (kind, &variant, day)) {
                Some(board) => board.places.push(place),
                None => boards.push(Leaderboard { kind, variant, day, places: vec![place] }),
            }
        }
        Ok(boards)
    }
}
