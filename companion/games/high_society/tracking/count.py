"""Checks the books against the money that the players spread at the end."""

from collections import defaultdict

from companion.camera.follower import Phrase, Question
from companion.games.high_society.rules.events import Holding, Tally
from companion.games.high_society.rules.state import State
from companion.games.high_society.tracking import costs
from companion.games.high_society.tracking.evidence import Evidence
from companion.games.high_society.tracking.prompts import Prompts, Unsure
from vision.tracks.track import Track

SPREAD = 4.0  # seconds since a player's last card was laid
_ASKING = Question("spread", Phrase("ask.spread"), {"skip": Phrase("choice.skip")})


class Count:
    def __init__(self, evidence: Evidence, state: State, since: float) -> None:
        """`since` is when the last red card was turned."""
        self._now = evidence.table.now
        self._spread: dict[int, dict[int, Track]] = defaultdict(dict)
        for track in evidence.money(state, since, self._now):
            if track.left is None and (owner := evidence.owner(track.card)):
                self._spread[owner[0]][owner[1]] = track

    def cost(self, state: State) -> float:
        """Of a history that ends so. A few cards that stray into view prove nothing."""
        cost = 0.0
        for seat, cards in self._spread.items():
            hand = set(state.seats[seat].hand)
            if 2 * len(cards) >= len(hand):
                cost += costs.SPENT_AGAIN * len(cards.keys() - hand)
                cost += (
                    costs.NOT_SPREAD
                    * len(hand - cards.keys())
                    * (state.seats[seat].money is not None)
                )
        return cost

    def checked(self, state: State, prompts: Prompts) -> list[Tally]:
        """The count, if it differs from the books. Raises Unsure until all is seen or skipped."""
        books = [seat.money for seat in state.seats]
        skipped = _ASKING.key in prompts.answers
        counted = [self._total(seat, total, prompts, skipped) for seat, total in enumerate(books)]
        if None in counted and not skipped:
            raise Unsure(_ASKING)
        totals = [
            ours if theirs is None else theirs for ours, theirs in zip(books, counted, strict=True)
        ]
        if totals == books or None in totals:
            return []
        holdings = zip(state.seats, totals, strict=True)
        return [Tally(players=tuple(Holding(cards=s.cards, money=m or 0) for s, m in holdings))]

    def _total(self, seat: int, books: int | None, prompts: Prompts, skipped: bool) -> int | None:
        """None while that player's money is not spread."""
        cards = self._spread.get(seat, {})
        if (seen := sum(cards)) == books:
            return books
        if answer := prompts.answers.get(f"left {seat} {seen}"):
            return int(answer) if answer.isdigit() else None
        if skipped or not cards or self._now - max(t.since for t in cards.values()) < SPREAD:
            return None
        amounts = [seen] if books is None else [seen, books]
        choices = {str(total): Phrase("choice.sum", {"amount": total}) for total in amounts}
        code = "ask.left-unknown" if books is None else "ask.left"
        asks = Phrase(code, {"seat": seat, "seen": seen, "books": books or 0})
        raise Unsure(
            Question(f"left {seat} {seen}", asks, choices | {"more": Phrase("choice.more")})
        )
