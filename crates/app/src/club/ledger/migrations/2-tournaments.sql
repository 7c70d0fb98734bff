
-- `rounds` is that of a Swiss, where it is fixed. Without `wait_minutes`, every game is played over the board.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, likeness TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL, options TEXT NOT NULL, system TEXT NOT NULL, rounds INTEGER, wait_minutes INTEGER,
    is_over INTEGER NOT NULL
) STRICT;

-- In the order of entry. One who is neither a member nor a computer plays over the board.
CREATE TABLE entrants (
    id INTEGER PRIMARY KEY AUTOINCREMENT, tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    name TEXT NOT NULL, profile INTEGER REFERENCES profiles ON DELETE SET NULL, level TEXT, is_withdrawn INTEGER NOT NULL
) STRICT;
CREATE INDEX entrants_by_tournament ON entrants (tournament);
CREATE INDEX entrants_by_profile ON entrants (profile);

-- Rounds and boards count from 0, and a bye has no `o`. A game is at `open_table` until it is the club's game `played`.
CREATE TABLE tournament_games (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE, round INTEGER NOT NULL, board INTEGER NOT NULL,
    x INTEGER NOT NULL, o INTEGER, result TEXT, open_table INTEGER, played INTEGER,
    PRIMARY KEY (tournament, round, x)
) STRICT;
