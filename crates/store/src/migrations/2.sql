ALTER TABLE games ADD COLUMN daily TEXT;
CREATE INDEX games_by_day ON games (daily, game) WHERE daily NOTNULL;
CREATE TABLE solved_puzzles (
    position TEXT PRIMARY KEY,
    solved INTEGER NOT NULL
) WITHOUT ROWID;
ALTER TABLE games ADD COLUMN unaided_score INTEGER;
CREATE INDEX games_by_unaided_score ON games (game, variant, unaided_score) WHERE unaided_score NOTNULL;
