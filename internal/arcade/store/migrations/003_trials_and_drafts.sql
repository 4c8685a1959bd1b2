-- What a nickname looks like. Go fills these in.
ALTER TABLE players ADD COLUMN skeleton        TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN folded_skeleton TEXT NOT NULL DEFAULT '';
CREATE INDEX players_by_skeleton        ON players (skeleton);
CREATE INDEX players_by_folded_skeleton ON players (folded_skeleton);

ALTER TABLE games ADD COLUMN remix_of TEXT NOT NULL DEFAULT ''; -- such as "cave by ann"

-- Old versions can now be dropped, and a number must never be given twice.
ALTER TABLE games ADD COLUMN versions_made INTEGER NOT NULL DEFAULT 0;
UPDATE games SET versions_made = coalesce((SELECT max(number) FROM versions WHERE game = games.id), 0);

-- What a published version costs to play. One with no row has not been tried yet.
CREATE TABLE trials (
    version INTEGER PRIMARY KEY REFERENCES versions ON DELETE CASCADE,
    refusal TEXT NOT NULL, -- why it is not played here, or empty
    memory  INTEGER NOT NULL
) STRICT;

-- What the playtester found. The unit is empty if it found no win.
CREATE TABLE playtests (
    version     INTEGER PRIMARY KEY REFERENCES versions ON DELETE CASCADE,
    count       INTEGER NOT NULL,
    unit        TEXT NOT NULL,
    tightest    INTEGER NOT NULL,
    traps       INTEGER NOT NULL,
    difficulty  TEXT NOT NULL,
    is_complete INTEGER NOT NULL,
    replay      TEXT NOT NULL
) STRICT;

-- The games in a player's editor.
CREATE TABLE drafts (
    owner     INTEGER NOT NULL REFERENCES players,
    name      TEXT NOT NULL COLLATE NOCASE,
    file_name TEXT NOT NULL,
    remix_of  TEXT NOT NULL,
    at        INTEGER NOT NULL, -- of its last save, in Unix nanoseconds
    source    BLOB NOT NULL,
    unsaved   BLOB,             -- changes to recover after a dropped link
    PRIMARY KEY (owner, name)
) STRICT;
