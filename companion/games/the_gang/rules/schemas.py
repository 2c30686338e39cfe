"""Pydantic models for cards, hands and whole showdowns, in any usual spelling."""

from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainSerializer, field_validator, model_validator

from companion.errors import Invalid
from companion.games.the_gang.rules import cards
from companion.games.the_gang.rules.deal import VARIANTS, Deal, Shown, check
from companion.games.the_gang.rules.hands import Category
from companion.validation import Model, Name, Number, excerpt, fold, validate
from companion.words import messages, say

# Outside a game, two hands may be compared.
JUDGED_PLAYERS = range(2, 7)
CATEGORIES = tuple(category.id for category in Category)

_Short = Field(max_length=len(cards.DECK))


_OTHER_NAMES = {
    **dict.fromkeys(("texasholdem", "홀덤", "텍사스홀덤"), "holdem"),
    **dict.fromkeys(("7cardstud", "스터드"), "stud"),
}


@cache
def _spellings(ids: tuple[str, ...], key: str) -> dict[str, str]:
    """Each id, by itself and by its name in either language."""
    names = {name: id_ for id_ in ids for name in messages().get(key.format(id_), {}).values()}
    return {cards.compact(name): id_ for name, id_ in (names | {i: i for i in ids}).items()}


def _variant(value: object) -> str:
    names = _spellings(tuple(VARIANTS), "module.{}.name") | _OTHER_NAMES
    return cards.look_up_spelling(names, value, "unknown-variant")


def _category(value: object) -> str:
    return cards.look_up_spelling(_spellings(CATEGORIES, "category.{}"), value, "unknown-category")


def _several(value: Any) -> Any:
    return cards.split_cards(value) if isinstance(value, str) else value


def _place(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _place_as_json(place: cards.Place) -> str | list[str]:
    return place[0] if len(place) == 1 else list(place)


Card = Annotated[str, BeforeValidator(cards.parse_card)]
Rank = Annotated[str, BeforeValidator(cards.parse_rank)]
Suit = Annotated[str, BeforeValidator(cards.parse_suit)]
CategoryId = Annotated[str, BeforeValidator(_category)]
VariantId = Annotated[str, BeforeValidator(_variant)]
Cards = Annotated[tuple[Card, ...], _Short, BeforeValidator(_several)]
Place = Annotated[
    tuple[Card, ...], _Short, BeforeValidator(_place), PlainSerializer(_place_as_json)
]
Row = Annotated[tuple[Place, ...], _Short, BeforeValidator(_several)]
Gaps = Annotated[tuple[Row, ...], _Short]


class LenientModel(Model):
    """Accepts field names in any letter case, and null for a field that does not apply."""

    @model_validator(mode="before")
    @classmethod
    def _fold_fields(cls, raw: Any) -> Any:
        if not isinstance(raw, dict):
            return raw
        fields: dict[str, Any] = {}
        for key, value in raw.items():
            if (name := fold(str(key)).replace("-", "_")) in fields:
                raise Invalid("repeated-field", field=excerpt(key))
            fields[name] = value
        return {name: value for name, value in fields.items() if value is not None}


class HandInput(LenientModel):
    """One player's hand in a showdown file or a `show` event."""

    pocket: Cards
    open: Row | None = None
    lock_pick: dict[Card, Number] | None = None
    smoke_grenade: dict[Card, Suit] | None = None
    muscle: bool | None = None
    extra_card: bool | None = None
    left_out: bool | None = None

    @field_validator("lock_pick", "smoke_grenade", mode="before")
    @classmethod
    def _each_card_once(cls, changes: Any) -> Any:
        if not isinstance(changes, dict):
            return changes
        named = [cards.parse_card(card) for card in changes]
        if len(set(named)) < len(named):
            raise Invalid("playing-card-twice", card=max(named, key=named.count))
        # A word processor turns -1 into −1.
        return {
            card: to.replace("−", "-") if isinstance(to, str) else to
            for card, to in changes.items()
        }

    @field_validator("muscle", "extra_card", "left_out", mode="before")
    @classmethod
    def _trimmed(cls, flag: Any) -> Any:
        return fold(flag) if isinstance(flag, str) else flag

    def shown(self) -> Shown:
        return Shown(
            self.pocket,
            self.open or (),
            self.lock_pick or {},
            self.smoke_grenade or {},
            bool(self.muscle),
            bool(self.extra_card),
            bool(self.left_out),
        )


class Guesses(LenientModel):
    retina_scan: Rank | None = None
    fingerprint_scan: CategoryId | None = None


class ShowdownPlayer(HandInput):
    chip: Number
    name: Name = ""


class Showdown(Guesses):
    variant: VariantId = "holdem"
    board: Row = ()
    gaps: Gaps = ()
    players: Annotated[tuple[ShowdownPlayer, ...], _Short]

    def names(self, lang: str) -> list[str]:
        numbered = enumerate(self.players, 1)
        return [player.name or say("app.seat", lang, number=n) for n, player in numbered]

    def deal(self) -> Deal:
        if len(self.players) not in JUDGED_PLAYERS:
            least, most = JUDGED_PLAYERS[0], JUDGED_PLAYERS[-1]
            raise Invalid("hand-count", least=least, most=most, count=len(self.players))
        deal = Deal(
            VARIANTS[self.variant],
            tuple(player.chip for player in self.players),
            {seat: player.shown() for seat, player in enumerate(self.players)},
            self.board,
            self.gaps,
            self.retina_scan,
            self.fingerprint_scan,
        )
        check(deal)
        return deal


def read_showdown(raw: object) -> Showdown:
    return validate(Showdown, raw)
