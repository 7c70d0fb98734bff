-- When each puzzle was first tried, in microseconds. Of earlier tries, only the time of a solution is known.
ALTER TABLE puzzle_tries ADD COLUMN tried INTEGER;
UPDATE puzzle_tries SET tried = (SELECT solved FROM solved_puzzles WHERE position = puzzle_tries.position);
-- What is left of a day's first attempt once its game is deleted, so that the attempt stays spent.
CREATE TABLE deleted_dailies (
    daily TEXT NOT NULL,
    game TEXT NOT NULL,
    id INTEGER NOT NULL,
    variant TEXT NOT NULL,
    assisted INTEGER NOT NULL,
    ending TEXT NOT NULL,
    moves INTEGER NOT NULL,
    score INTEGER,
    milestone INTEGER,
    updated INTEGER NOT NULL,
    PRIMARY KEY (daily, game)
) WITHOUT ROWID;
CREATE TRIGGER keep_first_attempt BEFORE DELETE ON games
WHEN old.daily NOTNULL AND old.id = (
    SELECT min(id) FROM games WHERE daily = old.daily AND game = old.game AND NOT off_day AND (moves > 0 OR assisted)
)
BEGIN
    INSERT OR IGNORE INTO deleted_dailies VALUES (old.daily, old.game, old.id, old.variant, old.assisted,
        ifnull(old.ending, 'over'), old.moves, old.score, old.milestone, old.updated);
END;
-- What the rating needs of a game that has been deleted, so that no loss is deleted with it.
CREATE TABLE deleted_results (
    serial INTEGER NOT NULL,
    id INTEGER NOT NULL,
    options TEXT NOT NULL,
    ending TEXT NOT NULL,
    updated INTEGER NOT NULL,
    PRIMARY KEY (serial, id)
) WITHOUT ROWID;
