"""Playing cards: their ids (`As`, `Td`), and the many ways people type them."""

import re
from collections.abc import Mapping

from companion.errors import Invalid
from companion.validation import excerpt, fold

RANKS = "23456789TJQKA"
SUITS = "shdc"
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)
JOKER = "JK"
SUITLESS_JACK = "Jx"

Card = str
# One place on the table: a card, or a joker's stack, of which each player uses one.
Place = tuple[Card, ...]

_RANK_WORDS = {
    "2": "2 two deuce",
    "3": "3 three",
    "4": "4 four",
    "5": "5 five",
    "6": "6 six",
    "7": "7 seven",
    "8": "8 eight",
    "9": "9 nine",
    "T": "t 10 ten",
    "J": "j jack 잭",
    "Q": "q queen 퀸",
    "K": "k king 킹",
    "A": "a ace 에이스",
}
_SUIT_WORDS = {
    "s": "s ♠ ♤ spade spades 스페이드",
    "h": "h ♥ ♡ ❤ heart hearts 하트",
    "d": "d ♦ ♢ ◆ ◇ diamond diamonds 다이아 다이아몬드",
    "c": "c ♣ ♧ club clubs 클럽 클로버 크로바",
}
_RANKS = {word: rank for rank, words in _RANK_WORDS.items() for word in words.split()}
_SUITS = {word: suit for suit, words in _SUIT_WORDS.items() for word in words.split()}
_CARDS = {
    spelling: rank + suit
    for rank_word, rank in _RANKS.items()
    for suit_word, suit in _SUITS.items()
    for spelling in (rank_word + suit_word, suit_word + rank_word, f"{rank_word}of{suit_word}")
}
_CARDS |= dict.fromkeys(("jk", "joker", "조커", "🃏"), JOKER)
_CARDS |= dict.fromkeys(("jx", "suitlessjack", "무늬없는j", "무늬없는잭"), SUITLESS_JACK)

# Spacing, apostrophes, and the invisible marks that turn ♠ into an emoji.
_NOISE = re.compile("[-'’\u200b\ufe0e\ufe0f\ufeff]")


def compact(text: object) -> str:
    """Typed text without its letter case, width and spacing."""
    return _NOISE.sub("", fold(text)) if isinstance(text, str) else excerpt(text)


def look_up_spelling(spellings: Mapping[str, str], text: object, code: str) -> str:
    if found := spellings.get(compact(text)):
        return found
    raise Invalid(code, value=excerpt(text))


def parse_card(text: object) -> Card:
    return str(text) if text in DECK else look_up_spelling(_CARDS, text, "unknown-playing-card")


def parse_rank(text: object) -> str:
    return look_up_spelling(_RANKS, text, "unknown-rank")


def parse_suit(text: object) -> str:
    return look_up_spelling(_SUITS, text, "unknown-suit")


def split_cards(text: str) -> list[str]:
    """Several cards in one text: `Ah Kh`, or `스페이드 A, 하트 K`."""
    words = re.sub("[,;/·]", " ", text).split()
    cards: list[str] = []
    while words and len(cards) <= len(DECK):
        # A card is at most three words: "ace of spades".
        size = next((n for n in (1, 2, 3) if compact("".join(words[:n])) in _CARDS), 1)
        cards.append(" ".join(words[:size]))
        del words[:size]
    return cards
