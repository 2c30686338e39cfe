"""Ranks as German, French and Dutch decks print them. Imports no image library."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal

from vision.playing.deck import SURE
from vision.sighting import Sighting

Court = Literal["J", "Q"]

# French decks have V, D and R (valet, dame, roi); Dutch ones B, V and H (boer, vrouw, heer).
_V_BESIDE: dict[str, Court] = {"D": "J", "R": "J", "B": "Q", "H": "Q"}


def rank_of_v(sightings: Iterable[Sighting]) -> Court | None:
    """What V is in this deck, if its other court cards tell and agree."""
    ranks = {_V_BESIDE[seen.letter] for seen in sightings if seen.sure and seen.letter in _V_BESIDE}
    return ranks.pop() if len(ranks) == 1 else None


def has_open_v(sightings: Sequence[Sighting]) -> bool:
    """Whether somebody must say what V is. Until then it is an unsure jack, or else a queen."""
    return any(seen.letter == "V" for seen in sightings) and rank_of_v(sightings) is None


def with_v_as(rank: Court, sightings: Sequence[Sighting]) -> list[Sighting]:
    """Gives each open V this rank, and the share of its confidence that the other rank had."""
    return [_settled(seen, rank) if seen.letter == "V" else seen for seen in sightings]


def _settled(seen: Sighting, rank: Court) -> Sighting:
    confidence = min(2 * seen.confidence, 1.0)
    return replace(
        seen,
        card=rank + seen.card[1],
        confidence=confidence,
        sure=confidence >= SURE,
        alternatives=seen.alternatives[1:],
    )
