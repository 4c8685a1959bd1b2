CREATE TABLE players (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    key      TEXT NOT NULL UNIQUE, -- its SHA256 fingerprint
    nickname TEXT NOT NULL UNIQUE COLLATE NOCASE
) STRICT;

CREATE TABLE bans (key TEXT PRIMARY KEY) STRICT;

-- The files of a player's profile: settings, saves and bests.
CREATE TABLE files (
    player INTEGER NOT NULL REFERENCES players,
    name   TEXT NOT NULL,
    data   BLOB NOT NULL,
    PRIMARY KEY (player, name)
) STRICT;

CREATE TABLE games (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    name     TEXT NOT NULL COLLATE NOCASE,
    origin   TEXT NOT NULL CHECK (origin IN ('built-in', 'folder', 'published')),
    owner    INTEGER REFERENCES players, -- of a published game
    position INTEGER,                    -- of any other, while it is offered
    public   INTEGER,                    -- the version that everyone is offered
    draft    INTEGER,                    -- the version that only its owner is
    plays    INTEGER NOT NULL DEFAULT 0,
    clears   INTEGER NOT NULL DEFAULT 0,
    UNIQUE (name, origin)
) STRICT;

CREATE INDEX games_by_owner    ON games (owner);
CREATE INDEX games_by_position ON games (position) WHERE position IS NOT NULL;
CREATE INDEX games_by_plays    ON games (plays);

CREATE TABLE versions (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    game        INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number      INTEGER NOT NULL DEFAULT 0, -- from 1, once it has been public
    language    TEXT NOT NULL,
    hash        TEXT NOT NULL,
    file_name   TEXT NOT NULL,
    description TEXT NOT NULL,
    source      BLOB NOT NULL,
    UNIQUE (game, language, hash)
) STRICT;

CREATE TABLE scores (
    version INTEGER NOT NULL REFERENCES versions ON DELETE CASCADE,
    player  INTEGER NOT NULL REFERENCES players,
    count   INTEGER NOT NULL,
    unit    TEXT NOT NULL,
    cost    INTEGER NOT NULL, -- the count, negated where more is better
    at      INTEGER NOT NULL, -- in Unix nanoseconds; of equals, the earlier ranks higher
    replay  TEXT NOT NULL,
    PRIMARY KEY (version, player)
) STRICT;

CREATE INDEX scores_in_order ON scores (version, cost, at);
