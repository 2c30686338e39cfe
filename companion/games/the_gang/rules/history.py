"""The true order of the hands in each round, to compare with the chips on the table."""

from collections.abc import Mapping
from dataclasses import dataclass

from companion.games.the_gang.rules.deal import OMAHA, VOTE_OF_CHANGE, Deal
from companion.games.the_gang.rules.hands import Hand, best_hand
from companion.games.the_gang.rules.verdict import Verdict, places_of, strengths_of

ROUNDS = (1, 2, 3, 4)
CHIP_COLOURS = dict(zip(ROUNDS, ("white", "yellow", "orange", "red"), strict=True))


@dataclass(frozen=True, slots=True)
class Standing:
    round: int
    hands: Mapping[int, Hand]
    places: Mapping[int, int]


def standings(verdict: Verdict) -> list[Standing]:
    """The order in each round that the showdown reveals. Tools count only in the last."""
    deal = verdict.deal
    # The cards that were voted out are gone.
    early = () if deal.variant is VOTE_OF_CHANGE else ROUNDS[:-1]
    last = Standing(ROUNDS[-1], verdict.hands, verdict.places)
    return [*(_standing(deal, number) for number in early), last]


def _standing(deal: Deal, number: int) -> Standing:
    variant = deal.variant
    row = variant.board or variant.open or variant.gap
    # The last two rounds add one card to every row. Only Stud shows any in the first.
    dealt = row - (ROUNDS[-1] - number) if number > 1 or variant.open else 0
    hands = {
        seat: best_hand(
            shown.pocket,
            [place for places in deal.rows(seat) for place in places[:dealt]],
            omaha=variant is OMAHA,
        )
        for seat, shown in deal.hands.items()
    }
    return Standing(number, hands, places_of(strengths_of(deal, hands)))
