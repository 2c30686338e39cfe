"""Names each card from its corners, its face, and the language of the cards round it."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from vision.pixels import Array
from vision.playing.deck import JOKER, JOKER_RANK, LANGUAGES, RANKS, SIGNS, SUITS, UNFAMILIAR
from vision.playing.views import SIGN, SUIT

# A reading is what an index shows: a sign and a suit, or a joker's word.
READINGS = (*((sign, suit) for sign in SIGNS if sign != JOKER for suit in SUITS), (JOKER, ""))
_COURTS, _NUMBERS = "JQK", "23456789T"
# The ranks that each foreign sign may stand for. V counts as a jack until it is settled.
_RANKS_OF = {"1": "A", "B": "J", "D": "Q", "H": "K", "R": "K", "V": "JQ", UNFAMILIAR: RANKS}

# No one witness may rule a reading out by more than this, in log probability.
INDEX_VETO, FACE_VETO = -9.0, -5.0
PLAINLY_A_COURT = 0.9
RUNNER_UP = 0.01
# The share of decks in each language, and the odds of a sign that its deck's language lacks.
ENGLISH_SHARE, STRAY_SIGN = 0.7, 0.03
UNFAMILIAR_SIGN = 0.15  # real decks have one far less often than the decks that were trained on


@dataclass(frozen=True)
class Name:
    card: str
    chance: float
    letter: str  # the rank as printed, if that is not English
    alternatives: tuple[str, ...]
    # False for an unfamiliar index, or one that its court picture belies: `card` is then a guess.
    trusted: bool


def reading_scores(answer: Array) -> Array:
    """The log probability of each of READINGS, from a network's answer."""
    signs, suits = normalised(answer[SIGN]), normalised(answer[SUIT])
    return np.append(np.delete(signs, JOKER_RANK)[:, None] + suits, signs[JOKER_RANK])


def normalised(scores: Array) -> Array:
    return np.asarray(scores - np.logaddexp.reduce(scores))


def is_joker(scores: Array) -> bool:
    return READINGS[scores.argmax()][0] == JOKER


def name_cards(cards: list[tuple[list[Array], Array | None]]) -> list[Name]:
    """Each card comes as its corners' scores, and the face network's answer if it lies open."""
    alone = [np.exp(_weigh(corners, face)) for corners, face in cards]
    fits = np.log([_SPOKEN @ chances for chances in alone]).reshape(-1, len(_SPOKEN))
    names = []
    for chances, own_fit, (_, face) in zip(alone, fits, cards, strict=True):
        languages = np.exp(normalised(_LANGUAGE_ODDS + fits.sum(axis=0) - own_fit))
        together = chances * (languages @ _SPOKEN)
        names.append(_name(together / together.sum(), face))
    return names


def _weigh(corners: list[Array], face: Array | None) -> Array:
    scores = np.sum([np.logaddexp(corner, INDEX_VETO) for corner in corners], axis=0)
    if face is not None:
        scores += np.log(_MEANS @ np.exp(reading_scores(face)) + np.exp(FACE_VETO))
    return normalised(scores)


def _name(chances: Array, face: Array | None) -> Name:
    sign, suit = READINGS[chances.argmax()]
    by_card: defaultdict[str, float] = defaultdict(float)
    for (each, its_suit), chance in zip(READINGS, chances.tolist(), strict=True):
        # An index that is only perhaps a V must not vouch for a jack.
        if each != UNFAMILIAR and (each != "V" or sign == "V"):
            by_card[_RANKS_OF.get(each, [each])[0] + its_suit] += chance
    figure = np.ones(len(SIGNS)) / len(SIGNS) if face is None else np.exp(normalised(face[SIGN]))
    court = sum(figure[RANKS.index(rank)] for rank in _COURTS) > PLAINLY_A_COURT
    if sign == UNFAMILIAR or (court and sign in (*_NUMBERS, "A", "1")):
        ranks = _COURTS if court else "JQKA" if face is None else RANKS
        guesses = {r + suit: figure[RANKS.index(r)] * (by_card[r + suit] + 1e-4) for r in ranks}
        best, *others = sorted(guesses, key=lambda card: -guesses[card])[:4]
        return Name(best, float(chances.max()), "", tuple(others), False)
    best, *others = sorted(by_card, key=lambda card: -by_card[card])[:4]
    likely = (others[0], *(card for card in others[1:] if by_card[card] > RUNNER_UP))
    letter = sign if sign in _RANKS_OF and best == _RANKS_OF[sign][0] + suit else ""
    return Name(best, by_card[best], letter, likely, True)


def _odds(sign: str, ways: tuple[str, ...]) -> float:
    if sign == UNFAMILIAR:
        return UNFAMILIAR_SIGN
    return 1 if sign in (*_NUMBERS, JOKER, *"".join(ways)) else STRAY_SIGN


# For each language, how much each reading counts.
_SPOKEN = np.array([[_odds(sign, ways) for sign, _ in READINGS] for ways in LANGUAGES.values()])
_LANGUAGE_ODDS = np.log([ENGLISH_SHARE, *[(1 - ENGLISH_SHARE) / 3] * 3])
# For each reading, the English readings of the cards that it may stand for.
_MEANS = np.array(
    [
        [suit == other and rank in [*_RANKS_OF.get(sign, [sign])] for rank, other in READINGS]
        for sign, suit in READINGS
    ]
)
