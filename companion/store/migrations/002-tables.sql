-- AUTOINCREMENT, so that a new table never inherits the games of a removed one.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE,          -- what its tent holds
    cleared REAL NOT NULL DEFAULT 0     -- games begun before this time have left the table
);
CREATE INDEX games_by_rematch ON games (rematch) WHERE rematch IS NOT NULL;
