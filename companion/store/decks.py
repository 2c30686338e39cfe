"""Taught decks: each is a name and one straightened picture for each card."""

import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from companion.errors import Invalid, NotFound, Stale
from companion.store.database import Database
from companion.validation import excerpt, fold, parse_name

BUILT_IN = ("printed", "playing")
# A photo of unknown cards is compared with every deck, and each is held in memory.
MOST_DECKS = 6
# Readers are cached by `updated`, so it must rise even where the clock is coarse or was set back.
_TOUCH = "updated=max(:now, updated + 0.001)"


@dataclass(frozen=True, slots=True)
class Deck:
    name: str
    updated: float
    cards: frozenset[str]


class DeckStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Deck]:
        rows = self._database.read(
            "SELECT name, updated, group_concat(card) AS cards"
            " FROM decks JOIN deck_cards ON deck = name GROUP BY name ORDER BY name"
        )
        return [Deck(r["name"], r["updated"], frozenset(r["cards"].split(","))) for r in rows]

    def find(self, name: str) -> Deck | None:
        """Letter case and spacing do not matter."""
        return next((deck for deck in self.all() if fold(deck.name) == fold(name)), None)

    def get(self, name: str) -> Deck:
        if deck := self.find(name):
            return deck
        known = ", ".join([*BUILT_IN, *(deck.name for deck in self.all())])
        raise NotFound("no-such-deck", name=excerpt(name), known=known)

    def name_for(self, typed: str) -> str:
        """The name under which a deck is kept, or would be."""
        name = parse_name(typed)
        if deck := self.find(name):
            return deck.name
        if not name:
            raise Invalid("deck-needs-name")
        if fold(name) in BUILT_IN:
            raise Invalid("deck-name-taken", name=name)
        if len(self.all()) >= MOST_DECKS:
            raise Invalid("too-many-decks", most=MOST_DECKS)
        return name

    def pictures(self, deck: Deck) -> dict[str, bytes]:
        sql = "SELECT card, picture FROM deck_cards WHERE deck=? ORDER BY card"
        return {row["card"]: row["picture"] for row in self._database.read(sql, [deck.name])}

    def picture(self, deck: Deck, card: str) -> bytes:
        sql = "SELECT picture FROM deck_cards WHERE deck=? AND card=?"
        if rows := self._database.read(sql, [deck.name, card]):
            return bytes(rows[0]["picture"])
        raise NotFound("not-found")

    def teach(
        self,
        typed_name: str,
        pictures: Mapping[str, bytes],
        may_replace: Collection[str] | None = None,
    ) -> Deck:
        """Adds to the deck of that name, or starts it. A card taught again is replaced.

        With `may_replace`, a change to any other card's picture is refused, and nothing is kept.
        """
        if not pictures:
            raise Invalid("nothing-to-teach")
        with self._database.write() as connection:
            name = self.name_for(typed_name)
            if may_replace is not None and (deck := self.find(name)):
                kept = self.pictures(deck)
                changed = {card for card, new in pictures.items() if kept.get(card, new) != new}
                if changed - set(may_replace):
                    raise Stale("taught-meanwhile").with_details(taught=sorted(kept))
            connection.execute(
                f"INSERT INTO decks VALUES (:name, :now) ON CONFLICT (name) DO UPDATE SET {_TOUCH}",
                {"name": name, "now": time.time()},
            )
            rows = [(name, card, picture) for card, picture in pictures.items()]
            connection.executemany("INSERT OR REPLACE INTO deck_cards VALUES (?, ?, ?)", rows)
        return self.get(name)

    def remove(self, deck: Deck) -> None:
        with self._database.write() as connection:
            connection.execute("DELETE FROM decks WHERE name=?", [deck.name])

    def forget(self, deck: Deck, *cards: str) -> None:
        """Takes cards out. The deck goes with its last card."""
        values = {"name": deck.name, "now": time.time()}
        with self._database.write() as connection:
            rows = [(deck.name, card) for card in cards]
            connection.executemany("DELETE FROM deck_cards WHERE deck=? AND card=?", rows)
            connection.execute(f"UPDATE decks SET {_TOUCH} WHERE name=:name", values)
            connection.execute(
                "DELETE FROM decks WHERE name=:name AND name NOT IN (SELECT deck FROM deck_cards)",
                values,
            )
