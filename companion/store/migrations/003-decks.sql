CREATE TABLE decks (
    name TEXT PRIMARY KEY,
    updated REAL NOT NULL
);

CREATE TABLE deck_cards (
    deck TEXT NOT NULL REFERENCES decks (name) ON DELETE CASCADE,
    card TEXT NOT NULL,
    picture BLOB NOT NULL,    -- the straightened card, as JPEG
    PRIMARY KEY (deck, card)
);
