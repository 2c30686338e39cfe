"""The lesson's deals. The reader is seat 0, and the engine names the hands and judges the chips."""

from dataclasses import replace
from functools import cache

from companion.games.the_gang.rules.deal import Deal
from companion.games.the_gang.rules.schemas import read_showdown
from companion.games.the_gang.rules.verdict import Verdict, judge


def _deal(variant: str, *hands: str, **shared: str | list[str]) -> Deal:
    """A hand is its pocket, and after a slash its face-up cards."""
    players = [
        {"chip": chip, **dict(zip(("pocket", "open"), hand.split("/"), strict=False))}
        for chip, hand in enumerate(hands, 1)
    ]
    return read_showdown({"variant": variant, "players": players, **shared}).deal()


# By the condition under which each is taught.
DEALS = {
    "!omaha|stud|banana-split": _deal("holdem", "Qd Qc", "Jc 4h", "9h 3d", board="Qs 9d 7c Kh 2s"),
    "picked omaha": _deal(
        "omaha", "Ah As Kd 4c", "9c 7d 6s 3d", "Th 3h 9s 6d", board="Qh Jh 8h 2h 5c"
    ),
    "picked stud": _deal(
        "stud", "Qd Qc 4h / Qs 7d Kh 2s", "Jc 5h 3c / 8s Ad 6d Tc", "9h 3d 5s / 9d Js 2h 7c"
    ),
    "picked banana-split": _deal(
        "banana-split", "Qd Qc", "Jc 4h", "6h 3d", gaps=["Qs 7c 2s", "9d 6c Ah", "Kh 8d 5s"]
    ),
}


@cache
def verdicts(condition: str) -> dict[int, Verdict]:
    """For each red chip that the reader may take, while the others put themselves in order."""
    deal = DEALS[condition]
    places = judge(deal).places
    others = sorted(deal.hands.keys() - {0}, key=places.__getitem__)

    def taking(stars: int) -> Verdict:
        order = [*others[: stars - 1], 0, *others[stars - 1 :]]
        return judge(replace(deal, chips=tuple(order.index(seat) + 1 for seat in deal.hands)))

    return {stars: taking(stars) for stars in sorted(deal.chips)}
