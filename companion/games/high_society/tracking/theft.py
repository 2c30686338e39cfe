"""Scores which item was lost to theft: most likely the one that left its owner's winnings."""

import math

from companion.games.high_society.rules.cards import items_in
from companion.games.high_society.rules.state import State
from companion.games.high_society.tracking import costs
from companion.games.high_society.tracking.evidence import Evidence
from companion.games.high_society.tracking.layout import PILE
from vision.tracks.track import Track

LATE = 10.0  # seconds after the next lot, during which the item may still be put away
EARLY = 4.0  # seconds before the lot is taken. An item that went before that only ceased to show


def losses(state: State, evidence: Evidence, following: Track | None) -> dict[str, float] | None:
    """The cost of each item as the stolen one. None while its owner is still choosing."""
    table, items = evidence.table, items_in(state.seats[state.turn].cards)
    start = max(evidence.opened.get(state.auctions[-1].card, table.now), evidence.corrected)
    stage = evidence.layout.stages.get(state.auctions[-1].card)
    if stage and stage.left is not None and not stage.left_unwatched:
        start = max(start, stage.left - EARLY)
    end = following.since + LATE if following else math.inf
    latest = {track.card: track for track in evidence.lots if track.since < end}
    tracks = {item: latest[item] for item in items if item in latest}
    theft = latest.get("theft")

    def gone(track: Track) -> bool:
        return track.left is not None and start < track.left < end

    def put_away(track: Track) -> bool:
        """Face up, and away from the rest."""
        rest = [other for other in tracks.values() if other is not track]
        if track.since < start or any(track.distance(other) < 1.5 * PILE for other in rest):
            return False
        beside = theft is not None and track.distance(theft) < 1.5 * PILE and theft.since > start
        return beside or evidence.layout.in_the_bank(track)

    shown = [item for item, track in tracks.items() if put_away(track)]
    struck = bool(shown or following or theft is None or gone(theft))

    def cost(item: str) -> float:
        track = tracks.get(item)
        if shown:
            return 0 if item in shown else costs.ITEM_STILL_THERE
        if gone(track) if track else evidence.photo:
            return 0
        hidden = (
            not track
            or track.under
            or track.left is not None
            or track.seen < min(end, table.now) - LATE / 2
        )
        return costs.HIDDEN_ITEM if hidden else costs.ITEM_STILL_THERE

    found = {item: cost(item) for item in items}
    best, second = sorted(found.values())[:2]
    return found if following or (struck and best == 0 and second >= costs.CLOSE) else None
