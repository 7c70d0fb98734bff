
-- The study that a teacher shows. `path` has the rank of each node that leads to the open one.
CREATE TABLE shared_boards (
    teacher INTEGER PRIMARY KEY REFERENCES profiles ON DELETE CASCADE,
    holder INTEGER REFERENCES profiles ON DELETE SET NULL,
    study TEXT NOT NULL, path TEXT NOT NULL, revision INTEGER NOT NULL
) STRICT;

-- `last_pupil` is null for homework that is for named pupils. Otherwise it is the highest profile when it was set.
CREATE TABLE homework (
    id INTEGER PRIMARY KEY AUTOINCREMENT, title TEXT NOT NULL, likeness TEXT NOT NULL UNIQUE, due TEXT NOT NULL,
    puzzles TEXT NOT NULL, lines INTEGER NOT NULL, last_pupil INTEGER, study TEXT
) STRICT;
CREATE TABLE homework_work (
    homework INTEGER NOT NULL REFERENCES homework ON DELETE CASCADE,
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    tasks TEXT NOT NULL, done TEXT, PRIMARY KEY (homework, profile)
) STRICT, WITHOUT ROWID;

-- A line for each of a member's latest examined games, with the kinds of their mistakes in it.
CREATE TABLE recent_mistakes (profile INTEGER PRIMARY KEY REFERENCES profiles ON DELETE CASCADE, games TEXT NOT NULL) STRICT;
-- Its one row has the number of the last club game that has been examined.
CREATE TABLE examined (id INTEGER PRIMARY KEY CHECK (id = 1), game INTEGER NOT NULL) STRICT;
-- The members who have been told what a teacher can see.
CREATE TABLE told (profile INTEGER PRIMARY KEY REFERENCES profiles ON DELETE CASCADE) STRICT;
