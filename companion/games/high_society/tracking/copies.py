"""A box does not number its three prestige cards, so only their places tell them apart."""

from companion.games.high_society.rules.cards import LOTS, PRESTIGE
from companion.games.high_society.rules.state import State
from companion.games.high_society.tracking.layout import Layout
from vision.tracks.track import Track


def number_prestige(layout: Layout, state: State) -> None:
    """One that was carried keeps its number. A new one on the stage is the next to come."""
    copies = [track for track in layout.table.tracks if track.name in PRESTIGE]
    if any(track.printed for track in layout.table.tracks):
        return
    _number_the_owned([t for t in copies if t.unwatched and not t.alias], copies, layout, state)
    for track in (track for track in copies if not track.alias):
        staged = not layout.stages or layout.on_stage(track)
        before = track.came_from
        # One that is turned just as the last is put away has not come back.
        if before and before.alias and not (staged and before.seen < track.since - 2):
            track.alias = before.alias
            continue
        showing = {other.alias for other in copies if other.seen >= track.since}
        latest = {other.alias: other for other in copies if other.name == track.name}

        def rank(
            card: str, staged: bool = staged, latest: dict[str, Track] = latest
        ) -> tuple[int, float]:
            known = any(other.alias == card for other in copies)
            if card == state.lot and (card in latest or not known):
                return 0, 0
            if card not in state.seen and not known:
                return (1 if staged else 3), 0
            return (2, -latest[card].seen) if card in latest else (4, 0)

        track.alias = min((card for card in PRESTIGE if card not in showing), key=rank, default="")


def _number_the_owned(
    unseen: list[Track], copies: list[Track], layout: Layout, state: State
) -> None:
    """After a time unseen: each copy that is owned is the one nearest to its owner's other lots."""
    lots = [track for track in layout.table.showing if track.card in LOTS and track not in copies]
    named = {track.alias for track in copies if track.seen == layout.table.now}
    for seat in state.seats:
        pile = [track for track in lots if track.card in seat.cards]

        def strangeness(track: Track, pile: list[Track] = pile) -> float:
            return min(map(track.distance, pile), default=layout.margin(track))

        owned = [card for card in seat.cards if card in PRESTIGE and card not in named]
        free = sorted((track for track in unseen if not track.alias), key=strangeness)
        for track, card in zip(free, owned, strict=False):
            track.alias = card
