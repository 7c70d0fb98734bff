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
