"""The money that was laid during one auction, and what each card may have been."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from companion.games.high_society.rules.cards import money_card
from companion.games.high_society.rules.state import State
from companion.games.high_society.tracking import costs
from companion.games.high_society.tracking.evidence import Evidence
from companion.games.high_society.tracking.layout import (
    BESIDE,
    OWN_SPACE,
    PILE,
    RIM,
    was_carried_off,
)
from vision.tracks.table import TOGETHER
from vision.tracks.track import Track

# Seconds
BRIEF = 6.0  # a card that lay for longer was meant
QUIET = 3.0  # after money was picked up, and nothing else left: that was no payment
ONE_REACH = 1.5

HIDING = 3  # sightings


class Stake(NamedTuple):
    """One money card, however often it was moved."""

    seat: int
    value: int
    laid: float
    lifted: float | None = None
    keeping: float = 0  # the cost of counting it
    leaving: float = costs.PLAIN_CARD
    others: tuple[tuple[float, int, int], ...] = ()  # the cost, seat and value of other names
    track: Track | None = None
    doubt: str = ""  # the key of the question whether it is a bid at all


def stakes(
    evidence: Evidence, state: State, tracks: Sequence[Track], ends: list[float]
) -> tuple[Stake, ...]:
    """In the order of their laying. At the times in `ends` the lot left or the next one came."""
    by_card: dict[str, list[Track]] = defaultdict(list)
    for track in tracks:
        by_card[track.card].append(track)
    laid: list[Stake] = []
    for own in by_card.values():
        if stake := _stake(evidence, state, own, laid):
            laid.append(stake)
    laid = [
        _with_its_pile(s, laid, by_card) for s in laid if not _is_a_covered_one(s, laid, by_card)
    ]
    laid = [_in_the_piles_colour(stake, laid) for stake in laid]
    return tuple(_priced(stake, laid, by_card, ends) for stake in laid)


def hiding(evidence: Evidence, tracks: Sequence[Track]) -> dict[int, float]:
    """Since when something unread has stuck out of each seat's bid, and is none of its cards."""
    found = {}
    for track in (track for track in tracks if track.hiding >= HIDING):
        if any(track.distance(paid) < BESIDE for paid in _put_away(evidence, track.seen)):
            continue  # what sticks out there is spent
        colour = track.card.rpartition("-")[0]
        own = [other for other in tracks if other.card.startswith(colour) and not other.faint]
        showing = {other.card for other in own if other.since <= track.seen < other.seen + 1}
        if (owner := evidence.owner(track.card)) and showing == {other.card for other in own}:
            found[owner[0]] = track.since
    return found


def _put_away(evidence: Evidence, by: float) -> Iterator[Track]:
    """Money in the bank, and money that has just been paid into it."""
    yield from evidence.layout.bank
    for track in evidence.table.tracks:
        if track.since <= by and was_carried_off(track) and money_card(track.card):
            yield track


def _stake(evidence: Evidence, state: State, own: list[Track], laid: list[Stake]) -> Stake | None:
    if own[0].doubtful and not own[-1].doubtful:  # it was in a hand, and has been laid since
        own[:] = [track for track in own if not track.doubtful]
    if legible := [track for track in own if not track.faint]:  # one elsewhere was another card
        own[:] = [t for t in own if not t.faint or t.distance(legible[0]) < BESIDE]
    layout, first = evidence.layout, own[0]
    seat, value = evidence.owner(first.card) or (0, 0)
    front = layout.front(seat)
    # A long bid runs on from card to card, perhaps far from where it began.
    beside = (s.track for s in laid if s.seat == seat and s.track and not first.unwatched)
    at_home = bool(front and first.distance(front) < OWN_SPACE)
    at_home |= any(first.distance(other) < BESIDE for other in beside)
    unsure = first.doubtful or (first.unwatched and state.seats[seat].money is None and not at_home)
    if layout.on_the_outskirts(first) and not (at_home or evidence.photo):
        if front or evidence.beside_strangers(first):
            inside = [track for track in own if not layout.on_the_outskirts(track)]
            return _stake(evidence, state, inside, laid) if inside else None
        unsure |= layout.margin(first) < RIM
    here = [
        track
        for track in own
        if track.distance(first) < OWN_SPACE and not layout.in_the_bank(track)
    ]
    stake = Stake(
        seat,
        value,
        first.since,
        _lifted(here or own[:1]),
        track=first,
        others=tuple(_others(evidence, own)),
    )
    if not unsure:
        return stake
    came = min(t.since for t in evidence.table.tracks if abs(t.since - first.since) < TOGETHER)
    answer = evidence.answers.get(doubt := f"bidding {seat} {came}")
    if answer == "no" and not first.doubtful:
        evidence.strangers.add(first)
    unanswered = stake._replace(keeping=costs.IN_DOUBT, leaving=0, doubt=doubt)
    return {"yes": stake, "no": None, None: unanswered}[answer]


def _lifted(tracks: Sequence[Track]) -> float | None:
    """Laying it down again more neatly is no leaving."""
    latest = max(math.inf if track.left is None else track.left for track in tracks)
    return None if latest == math.inf else latest


def _others(evidence: Evidence, own: Sequence[Track]) -> Iterator[tuple[float, int, int]]:
    """A card that was read in two places would have been misread in both."""
    for name, cost in own[0].surprises().items():
        cost += sum(track.surprises().get(name, costs.PLAIN_CARD) for track in own[1:])
        if name != own[0].name and cost < costs.FAR and (owner := evidence.owner(name)):
            yield round(cost, 1), *owner


def _is_illegible(own: Sequence[Track]) -> bool:
    """Its numeral has not shown. One that was misread for a moment has shown one, if only that."""
    return all(track.faint for track in own)


def _is_a_covered_one(stake: Stake, laid: list[Stake], by_card: dict[str, list[Track]]) -> bool:
    """A card that cannot be read is most likely one of the bid that has ceased to show."""
    if not _is_illegible(own := by_card[_card(stake)]):
        return False
    if not _beside(stake, laid):
        return True  # no card hides its numeral, so it is no card
    middle = (own[0].since + own[0].seen) / 2
    earlier = (
        by_card[_card(s)] for s in laid if s.seat == stake.seat and s.laid < stake.laid - TOGETHER
    )
    return any(not any(t.since <= middle <= t.seen for t in tracks) for tracks in earlier)


def _beside(stake: Stake, laid: list[Stake]) -> list[Stake]:
    """The legible cards that it overlaps."""
    return [
        other
        for other in laid
        if other is not stake and other.track and stake.track and not other.track.faint
        if other.track.distance(stake.track) < PILE and abs(other.laid - stake.laid) < BRIEF
    ]


def _in_the_piles_colour(stake: Stake, laid: list[Stake]) -> Stake:
    """A corner may show a numeral and hardly any colour."""
    seats = {other.seat for other in _beside(stake, laid)}
    if len(seats) != 1 or stake.seat in seats:
        return stake
    return stake._replace(others=((costs.OTHER_COLOUR, min(seats), stake.value), *stake.others))


def _with_its_pile(stake: Stake, laid: list[Stake], by_card: dict[str, list[Track]]) -> Stake:
    """A card that went with one that was laid again, and has not shown since, lies under it."""
    if (lifted := stake.lifted) is None or by_card[_card(stake)][-1].went_to:
        return stake
    for other in laid:
        if other.seat == stake.seat and other is not stake:
            tracks = by_card[_card(other)]
            moved = any(t.left and abs(t.left - lifted) < ONE_REACH for t in tracks[:-1])
            nudged = any(t.lay_at(lifted) and t.pose.distance(t.origin) > 0.15 for t in tracks)
            if (moved or nudged) and (other.lifted is None or other.lifted > lifted):
                return stake._replace(lifted=other.lifted)
    return stake


def _priced(
    stake: Stake, laid: list[Stake], by_card: dict[str, list[Track]], ends: list[float]
) -> Stake:
    own, lifted = by_card[_card(stake)], stake.lifted
    leaving = min(stake.leaving, costs.EACH_SIGHTING * sum(track.sightings for track in own))
    if _is_illegible(own):
        leaving = min(leaving, costs.ILLEGIBLE_CARD)
    if lifted is None or own[-1].left_unwatched:
        return stake._replace(leaving=leaving)
    others = [other for other in laid if other is not stake]
    stayed = any(
        other.seat == stake.seat and other.laid < lifted and track.seen > lifted + ONE_REACH
        for other in others
        for track in by_card[_card(other)][:1]
    )
    rivals = (other for other in others if other.seat != stake.seat)
    answered = any(t and stake.laid < t < lifted for r in rivals for t in (r.laid, r.lifted))
    if not (answered or own[1:]):
        cleared = [*ends, *(other.lifted for other in others if other.laid < stake.laid - TOGETHER)]
        if any(time and stake.laid < time < lifted + QUIET for time in cleared):
            cost = costs.TAKEN_BACK_AT_THE_END
        else:
            cost = costs.TAKEN_BACK if lifted - stake.laid < BRIEF else costs.TAKEN_BACK_LATE
        leaving = min(leaving, cost)
    keeping = stake.keeping + costs.LIFTED * (stayed and not answered)
    return stake._replace(keeping=keeping, leaving=leaving)


def _card(stake: Stake) -> str:
    assert stake.track and money_card(stake.track.card)
    return stake.track.card
