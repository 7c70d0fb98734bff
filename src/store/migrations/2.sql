ALTER TABLE games ADD COLUMN daily TEXT;
CREATE INDEX games_by_day ON games (daily, game) WHERE daily NOTNULL;
CREATE TABLE solved_puzzles (
    position TEXT PRIMARY KEY,
    solved INTEGER NOT NULL
) WITHOUT ROWID;
