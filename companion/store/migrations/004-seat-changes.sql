-- Apart from the log, for a seat is no move: it has no version, and undo leaves it be.
CREATE TABLE seat_changes (
    game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,       -- take, take-over, let-go, lose or free
    seat INTEGER NOT NULL,
    token TEXT NOT NULL,
    secret INTEGER NOT NULL,  -- whether the seat showed that phone a secret
    moves INTEGER NOT NULL,   -- events in force at the time
    time REAL NOT NULL,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
