"""Which item was lost to theft: the one that left its owner's winnings."""

import math

from companion.camera.follower import Phrase, Question
from companion.games.high_society.rules.cards import items_in
from companion.games.high_society.rules.events import Discard
from companion.games.high_society.rules.state import State
from companion.games.high_society.tracking.evidence import Evidence
from companion.games.high_society.tracking.layout import PILE
from companion.games.high_society.tracking.prompts import Prompts
from companion.games.high_society.tracking.stays import Stay

LATE = 10.0  # seconds after the next lot, during which the item may still be put away


def discard(
    state: State, evidence: Evidence, prompts: Prompts, following: Stay | None
) -> Discard | None:
    """None while the owner is still choosing. May raise Unsure."""
    table, seat = evidence.table, state.turn
    start = max(evidence.opened.get(state.auctions[-1].card, table.now), evidence.corrected)
    end = following.since + LATE if following else math.inf
    latest = {stay.card: stay for stay in table.stays if stay.since < end}
    items = items_in(state.seats[seat].cards)
    stays = {item: latest[item] for item in items if item in latest}
    theft = latest.get("theft")

    def gone(stay: Stay) -> bool:
        return stay.left is not None and start < stay.left < end

    def put_away(stay: Stay) -> bool:
        """Face up beside the theft card, and away from the rest."""
        beside = theft is not None and stay.since > start and stay.distance(theft) < 1.5 * PILE
        rest = [other for other in stays.values() if other is not stay]
        return beside and all(stay.distance(other) > 1.5 * PILE for other in rest)

    lost = [item for item, stay in stays.items() if put_away(stay)]
    if not lost and (following or theft is None or gone(theft)):
        lost = [item for item, stay in stays.items() if gone(stay)]
        if evidence.photo:
            lost = [item for item in items if item not in stays]
    if len(lost) == 1:
        return Discard(seat=seat, card=lost[0])
    if not following:
        return None
    # An item under a pile may have gone unseen, so it comes before those that plainly stayed.
    items.sort(key=lambda item: (item not in lost, item in stays and not stays[item].under))
    choices = {item: Phrase("choice.card", {"card": item}) for item in items}
    answer = prompts.need(Question("theft", Phrase("ask.theft", {"seat": seat}), choices))
    return Discard(seat=seat, card=answer)
