"""Lots whose whole auction went by unseen.

A photo shows who holds them. It shows neither their order, nor a theft and the item that it took,
for both of those have left the table.
"""

from collections.abc import Sequence
from dataclasses import replace

from companion.camera.follower import Phrase, Question
from companion.games.high_society.rules.cards import ITEMS, PRESTIGE, RED, items_in
from companion.games.high_society.rules.events import Discard, Reveal, Settle
from companion.games.high_society.rules.state import State
from companion.games.high_society.tracking import costs
from companion.games.high_society.tracking.draft import Draft
from companion.games.high_society.tracking.evidence import Evidence
from companion.games.high_society.tracking.layout import Layout
from companion.games.high_society.tracking.prompts import Prompts
from vision.tracks.track import Track

Takers = dict[str, int]  # by lot


def taker_key(lot: Track) -> str:
    return f"taker {lot.card} {lot.since}"


def plain_taker(lot: Track, state: State, layout: Layout) -> int | None:
    away = layout.away(lot, state)
    plain = layout.in_a_pile(lot, state) and sorted(away)[1] >= costs.CLOSE
    return away.index(0) if plain else None


def asked_taker(
    lot: Track, state: State, layout: Layout, prompts: Prompts, may_be_up: bool = False
) -> int | None:
    """None if nobody took it. May raise Unsure."""
    away = layout.away(lot, state)
    choices = _seats(sorted(range(len(away)), key=away.__getitem__))
    choices |= {"up": Phrase("choice.up")} if may_be_up else {}
    choices["nobody"] = Phrase("choice.nobody")
    asks = Phrase("ask.taker", {"card": lot.card})
    answer = prompts.need(Question(taker_key(lot), asks, choices))
    return int(answer) if answer.isdigit() else None


def _seats(seats: Sequence[int]) -> dict[str, Phrase]:
    return {str(seat): Phrase("choice.seat", {"seat": seat}) for seat in seats}


def _cards(cards: Sequence[str]) -> dict[str, Phrase]:
    return {card: Phrase("choice.card", {"card": card}) for card in cards}


class CatchUp:
    """Reads them from one photo. Each method may raise Unsure."""

    def __init__(self, evidence: Evidence, prompts: Prompts) -> None:
        self._layout, self._prompts = evidence.layout, prompts
        self._shown = {track.card for track in evidence.table.tracks}
        self._mixed_up = False  # which prestige card ended the game is not known

    def fourth_red(self, state: State, new: list[Track], alone: list[Track]) -> Track | None:
        """The card that ended the game, if it is among the `new` lots."""
        reds = [lot for lot in new if lot.card in RED]
        if len(state.reds) + len(reds) < len(RED):
            return None
        for likely in (reds, [red for red in reds if red in alone]):
            if len(likely) == 1:
                return likely[0]
        self._mixed_up = True
        kinds = {red.card in PRESTIGE: red for red in reds}.values()
        question = Question("ended", Phrase("ask.ended"), _cards([red.card for red in kinds]))
        answer = self._prompts.need(question) if len(kinds) > 1 else next(iter(kinds)).card
        return next(red for red in reds if red.card == answer)

    def closed_if_gone(self, draft: Draft) -> Draft:
        """The lot that was up may have left the table with a theft."""
        lot = draft.state.lot
        if lot in self._shown:
            return draft
        choices = {"up": Phrase("choice.up")} | _seats(range(len(draft.state.seats)))
        asks = Phrase("ask.taker", {"card": lot})
        answer = self._prompts.need(Question(f"gone {lot}", asks, choices))
        return draft if answer == "up" else draft.then([Settle(seat=int(answer))])

    def entered(self, draft: Draft, won: list[Track], up: Track | None) -> Draft:
        """The game just before `up` was turned."""
        state, turned = draft.state, up.card if up else None
        takers = self._takers(state, won, may_be_up=not up)
        lost = None
        if (victim := self._victim(state, takers, turned)) is not None:
            lost = self._lost(state, takers, victim, turned)
            takers |= {card: victim for card in (lost, "theft") if card and card not in state.seen}
        held = {card for seat in state.seats for card in seat.cards}
        if hidden := held - self._shown - {lost, "theft"}:
            self._prompts.tell("not-in-photo", count=len(hidden))
        is_over = turned in RED and len(RED.intersection([*state.seen, *takers])) == len(RED) - 1
        return self._in_order(draft, takers, lost, is_over) if takers else draft

    def _takers(self, state: State, won: list[Track], may_be_up: bool) -> Takers:
        takers, left, layout = {}, list(won), self._layout
        while left:
            # Each answer tells whose a pile is, and "Prestige" would not say which pile is meant.
            lot = min(left, key=lambda s: (not layout.in_a_pile(s, state), s.card in PRESTIGE))
            left.remove(lot)
            unclear = self._mixed_up and lot.card in PRESTIGE
            taker = None if unclear else plain_taker(lot, state, layout)
            if taker is None:
                taker = asked_taker(lot, state, layout, self._prompts, may_be_up)
            if taker is not None:
                takers[lot.card], seats = taker, list(state.seats)
                seats[taker] = replace(seats[taker], cards=(*seats[taker].cards, lot.card))
                state = replace(state, seats=tuple(seats))
        return takers

    def _victim(self, state: State, takers: Takers, up: str | None) -> int | None:
        """Whom theft may have struck since the record stopped."""
        for seat, player in enumerate(state.seats):
            if "theft" in player.cards:
                won = items_in(card for card in takers if takers[card] == seat)
                return seat if won or "theft" not in self._shown else None
        if "theft" in (*state.seen, *takers, up):
            return takers.get("theft")
        choices = {"no": Phrase("choice.not-yet")} | _seats(range(len(state.seats)))
        answer = self._prompts.need(Question("theft came", Phrase("ask.theft-came"), choices))
        return None if answer == "no" else int(answer)

    def _lost(self, state: State, takers: Takers, seat: int, up: str | None) -> str | None:
        owned = items_in([*state.seats[seat].cards, *(c for c in takers if takers[c] == seat)])
        unseen = [item for item in ITEMS if item not in (*state.seen, *takers, up)]
        choices = {} if owned else {"none": Phrase("choice.no-item")}
        choices |= _cards(sorted([*owned, *unseen], key=self._shown.__contains__))
        answer = self._prompts.need(Question("theft", Phrase("ask.theft", {"seat": seat}), choices))
        return None if answer == "none" else answer

    def _in_order(self, draft: Draft, takers: Takers, lost: str | None, is_over: bool) -> Draft:
        """Only theft and the last lot, whose taker opens the next auction, make order matter."""
        order = sorted(takers, key=lambda card: (card != lost, card != "theft"))
        ends = {
            last: end
            for last in order
            if (end := _played(draft, sorted(order, key=last.__eq__), takers, lost))
        }
        last, asks = order[-1], not is_over and len({takers[card] for card in ends}) > 1
        if asks:
            choices = {c: Phrase("choice.won", {"card": c, "seat": takers[c]}) for c in ends}
            last = self._prompts.need(Question("last", Phrase("ask.last"), choices))
        if len(order) > 2 or (len(ends) > 1 and not asks):
            self._prompts.tell("order", count=len(order))
        return ends[last]


def _played(draft: Draft, order: list[str], takers: Takers, lost: str | None) -> Draft | None:
    """None if, in that order, theft would not have taken `lost`."""
    for card in order:
        draft = draft.then([Reveal(card=card), Settle(seat=takers[card])])
        state = draft.state
        if state.phase == "discard":
            if not lost or lost not in state.seats[state.turn].cards:
                return None
            draft = draft.then([Discard(seat=state.turn, card=lost)])
        elif state.auctions[-1].stolen not in (None, lost):
            return None
    return draft
