-- A profile may have several identities, or none while its owner is unknown.
CREATE TABLE identities (identity TEXT PRIMARY KEY, profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE);
CREATE INDEX identities_by_profile ON identities (profile);
INSERT INTO identities SELECT key, id FROM profiles;

CREATE TABLE new_profiles (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT, likeness TEXT, seen INTEGER NOT NULL);
INSERT INTO new_profiles SELECT id, name, NULL, seen FROM profiles;
-- The numbers of removed profiles stay used.
DELETE FROM sqlite_sequence WHERE name = 'new_profiles';
UPDATE sqlite_sequence SET name = 'new_profiles' WHERE name = 'profiles';
DROP TABLE profiles;
ALTER TABLE new_profiles RENAME TO profiles;
CREATE INDEX profiles_by_likeness ON profiles (likeness);

-- The seeds of the club's own daily games, each drawn when its day is first asked for.
CREATE TABLE daily_seeds (day TEXT NOT NULL, game TEXT NOT NULL, seed INTEGER NOT NULL, PRIMARY KEY (day, game)) WITHOUT ROWID;

ALTER TABLE profiles ADD is_teacher INTEGER NOT NULL DEFAULT 0;
ALTER TABLE profiles ADD is_blocked INTEGER NOT NULL DEFAULT 0;
ALTER TABLE profiles ADD is_muted INTEGER NOT NULL DEFAULT 0;

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

-- The games under way. The booking is JSON, and says who plays and on what terms.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY, tag TEXT, opened INTEGER NOT NULL, is_accepted INTEGER NOT NULL,
    owners_copy INTEGER, visitors_copy INTEGER, booking TEXT NOT NULL, record TEXT NOT NULL, rival TEXT
) STRICT;

-- The finished ones. The first player had x at the end, or the first board of a race, and `winner` is 0 for them.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, ended INTEGER NOT NULL,
    first INTEGER REFERENCES profiles ON DELETE SET NULL, second INTEGER REFERENCES profiles ON DELETE SET NULL,
    first_name TEXT NOT NULL, second_name TEXT NOT NULL, winner INTEGER CHECK (winner IN (0, 1)),
    moves INTEGER NOT NULL, is_rated INTEGER NOT NULL, tag TEXT, record TEXT NOT NULL, rival TEXT
) STRICT;
CREATE INDEX games_by_first ON games (first);
CREATE INDEX games_by_second ON games (second);
CREATE INDEX games_by_tag ON games (tag) WHERE tag NOTNULL;

CREATE TABLE ratings (
    game TEXT NOT NULL, profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    rating REAL NOT NULL, deviation REAL NOT NULL, volatility REAL NOT NULL, played INTEGER NOT NULL,
    PRIMARY KEY (game, profile)
) STRICT, WITHOUT ROWID;
