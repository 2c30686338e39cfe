CREATE TABLE games (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    setup TEXT NOT NULL,      -- JSON: the record without its events
    secret TEXT NOT NULL,     -- seeds the game's random draws
    created REAL NOT NULL,
    updated REAL NOT NULL,
    table_id INTEGER,         -- the permanent table it was started at
    rematch TEXT,             -- the game that followed it
    result TEXT               -- JSON, while the game is over
);
CREATE INDEX games_by_time ON games (updated);
CREATE INDEX games_by_table ON games (table_id, created) WHERE table_id IS NOT NULL;

-- Append-only. A game's record is folded from its rows.
CREATE TABLE changes (
    game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    version INTEGER NOT NULL,
    time REAL NOT NULL,
    source TEXT NOT NULL,     -- tap or camera
    key TEXT,                 -- a retry with the same key gets the first answer
    op TEXT NOT NULL,         -- open, add, replace, undo or redo
    position INTEGER NOT NULL,
    count INTEGER NOT NULL,
    events TEXT NOT NULL,     -- JSON list
    PRIMARY KEY (game_id, version)
) WITHOUT ROWID;

CREATE TABLE seats (
    game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    token TEXT NOT NULL,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;

CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL       -- JSON
) WITHOUT ROWID;
