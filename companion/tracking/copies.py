"""A boxed deck's three prestige cards share one face, so only their places tell them apart."""

from dataclasses import replace

from companion.games.high_society.cards import PRESTIGE
from companion.games.high_society.state import State
from companion.tracking.layout import Layout
from companion.tracking.stays import Pose, Stay, pose_of
from companion.tracking.table import NUDGED
from vision.look import Look


def with_prestige_named(look: Look, layout: Layout, state: State) -> Look:
    """One that lies where it lay keeps its name. A new one on the stage is the next to come."""
    latest = {stay.card: stay for stay in layout.table.stays if stay.card in PRESTIGE}
    poses = {seen: pose_of(seen) for seen in look.cards if seen.card in PRESTIGE}
    names = {}
    pairs = [(seen, stay) for seen in poses for stay in latest.values() if stay.left is None]
    for seen, stay in sorted(pairs, key=lambda pair: pair[1].pose.distance(poses[pair[0]])):
        # A card that is laid on a pile is not the one beneath it.
        reach = 0.5 if state.lot in PRESTIGE and state.lot != stay.card else NUDGED
        free = seen not in names and stay.card not in names.values()
        if free and stay.pose.distance(poses[seen]) < reach:
            names[seen] = stay.card
    for seen in poses.keys() - names.keys():
        free_names = [card for card in PRESTIGE if card not in names.values()]
        if free_names:
            staged = _staged(poses[seen], layout)
            names[seen] = min(free_names, key=lambda card: _rank(card, staged, latest, state))
    cards = (replace(seen, card=names.get(seen, seen.card)) for seen in look.cards)
    return replace(look, cards=tuple(cards))


def _staged(pose: Pose, layout: Layout) -> bool:
    return not layout.stages or layout.on_stage(Stay("", pose, pose, 0, 0))


def _rank(card: str, staged: bool, latest: dict[str, Stay], state: State) -> tuple[int, float]:
    """Lowest for the copy that a card in a new place most likely is."""
    if card == state.lot:
        return 0, 0
    if card not in state.seen:
        return (1 if staged else 3), 0
    return 2, -(latest[card].left or 0) if card in latest else 0
