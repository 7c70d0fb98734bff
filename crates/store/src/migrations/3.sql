-- Players, clock, times, title and how the game ended, as JSON.
ALTER TABLE games ADD COLUMN details TEXT;
-- The order of play, whatever the clock says.
ALTER TABLE games ADD COLUMN serial INTEGER NOT NULL DEFAULT 0;
-- A daily game begun on another day than its own.
ALTER TABLE games ADD COLUMN off_day INTEGER NOT NULL DEFAULT 0;
-- The fingerprint of a game that came from a file. NULL for the person's own games.
ALTER TABLE games ADD COLUMN imported TEXT;
DROP INDEX games_by_state;
DROP INDEX games_by_score;
UPDATE games SET serial = CAST(updated AS INTEGER);
CREATE INDEX games_by_state ON games (game, state, serial);
CREATE INDEX games_by_score ON games (game, variant, assisted, score, ending) WHERE imported ISNULL;
CREATE INDEX games_by_serial ON games (serial);
CREATE UNIQUE INDEX games_by_import ON games (imported) WHERE imported NOTNULL;
-- A study is a tree as it was opened, in SGF under its fingerprint, and the edits made to it since, as JSON.
CREATE TABLE study_trees (id INTEGER PRIMARY KEY, sgf TEXT NOT NULL);
CREATE TABLE studies (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    options TEXT NOT NULL,
    source TEXT,
    tree INTEGER NOT NULL,
    owner INTEGER NOT NULL DEFAULT 0,
    edits INTEGER NOT NULL DEFAULT 0,
    title TEXT NOT NULL DEFAULT '',
    node INTEGER NOT NULL DEFAULT 1,
    updated INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE study_edits (
    study INTEGER NOT NULL,
    number INTEGER NOT NULL,
    edit TEXT NOT NULL,
    PRIMARY KEY (study, number)
);
-- The games that practice has looked through, as they were then.
CREATE TABLE examined_games (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    checksum TEXT NOT NULL
);
-- Their mistakes, each with the day on which it is next set. That is NULL once it is learned.
CREATE TABLE lessons (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    move_index INTEGER NOT NULL,
    better TEXT NOT NULL,
    due TEXT,
    PRIMARY KEY (game_id, move_index)
) WITHOUT ROWID;
-- The first try at each puzzle, in their order, with the puzzle's rating. Without points it was not rated.
CREATE TABLE puzzle_tries (position TEXT PRIMARY KEY, serial INTEGER NOT NULL, rating INTEGER NOT NULL, points REAL)
    WITHOUT ROWID;
-- The puzzle of each day on which it was tried, up to its solution.
CREATE TABLE daily_puzzles (day TEXT PRIMARY KEY, misses INTEGER NOT NULL, hints INTEGER NOT NULL, solved INTEGER NOT NULL)
    WITHOUT ROWID;
