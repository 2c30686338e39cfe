"""A boxed deck's three prestige cards share one face, so only their places tell them apart."""

from dataclasses import replace

from companion.games.high_society.rules.cards import PRESTIGE
from companion.games.high_society.rules.state import State
from companion.games.high_society.tracking.layout import Layout
from companion.games.high_society.tracking.stays import Pose, Stay, pose_of
from companion.games.high_society.tracking.table import NUDGED
from vision.look import Look
from vision.sighting import Sighting


def with_prestige_named(look: Look, layout: Layout, state: State) -> Look:
    """One that lies where it lay keeps its name. A new one on the stage is the next to come."""
    poses = {seen: pose_of(seen) for seen in look.cards if seen.card in PRESTIGE and not seen.marks}
    if not poses:
        return look
    latest = {stay.card: stay for stay in layout.table.stays if stay.card in PRESTIGE}
    names: dict[Sighting, str] = {}
    pairs = [(seen, stay) for seen in poses for stay in latest.values() if stay.left is None]
    for seen, stay in sorted(pairs, key=lambda pair: pair[1].pose.distance(poses[pair[0]])):
        # A card that is laid on a pile is not the one beneath it.
        reach = 0.5 if state.lot in PRESTIGE and state.lot != stay.card else NUDGED
        free = seen not in names and stay.card not in names.values()
        if free and stay.pose.distance(poses[seen]) < reach:
            names[seen] = stay.card
    if layout.table.blind or not layout.table.stays:
        names |= _already_won(look, [seen for seen in poses if seen not in names], state, names)
    for seen in [seen for seen in poses if seen not in names]:
        free_names = [card for card in PRESTIGE if card not in names.values()]
        if free_names:
            staged = _staged(poses[seen], layout)
            names[seen] = min(free_names, key=lambda card: _rank(card, staged, latest, state))
    cards = (replace(seen, card=names.get(seen, seen.card)) for seen in look.cards)
    return replace(look, cards=tuple(cards))


def _already_won(
    look: Look, unnamed: list[Sighting], state: State, names: dict[Sighting, str]
) -> dict[Sighting, str]:
    """After a time unseen: each copy that is owned is the one nearest to its owner's other lots."""
    found: dict[Sighting, str] = {}
    middle = complex(look.width, look.height) / 2
    for seat in state.seats:
        pile = [
            pose_of(s).at for s in look.cards if s.card in seat.cards and s.card not in PRESTIGE
        ]

        def strangeness(seen: Sighting, pile: list[complex] = pile) -> float:
            at = pose_of(seen).at
            return min((abs(at - other) for other in pile), default=-abs(at - middle))

        owned = [card for card in seat.cards if card in PRESTIGE and card not in names.values()]
        free = sorted((seen for seen in unnamed if seen not in found), key=strangeness)
        found |= dict(zip(free, owned, strict=False))
    return found


def _staged(pose: Pose, layout: Layout) -> bool:
    return not layout.stages or layout.on_stage(Stay("", pose, pose, 0, 0))


def _rank(card: str, staged: bool, latest: dict[str, Stay], state: State) -> tuple[int, float]:
    """Lowest for the copy that a card in a new place most likely is."""
    if card == state.lot:
        return 0, 0
    if card not in state.seen:
        return (1 if staged else 3), 0
    return 2, -(latest[card].left or 0) if card in latest else 0
