CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    rules INTEGER NOT NULL,
    options TEXT NOT NULL,
    variant TEXT NOT NULL,
    seed INTEGER NOT NULL,
    position TEXT,
    assisted INTEGER NOT NULL,
    checksum TEXT NOT NULL,
    state TEXT NOT NULL,
    ending TEXT,
    moves INTEGER NOT NULL,
    score INTEGER,
    milestone INTEGER,
    updated INTEGER NOT NULL
);
CREATE INDEX games_by_state ON games (game, state, updated);
CREATE INDEX games_by_score ON games (game, variant, assisted, score, ending);
CREATE TABLE moves (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    batch INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (game_id, batch)
) WITHOUT ROWID;
