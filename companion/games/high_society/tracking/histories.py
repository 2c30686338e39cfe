"""A beam of legal histories of the game. What the leading ones agree on is entered."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from companion.camera.follower import Phrase, Question
from companion.games.high_society.rules.cards import items_in
from companion.games.high_society.rules.events import Event, Pass, Settle
from companion.games.high_society.rules.state import Auction
from companion.games.high_society.tracking import costs
from companion.games.high_society.tracking.draft import Draft

BEAM = 8
UNKNOWN = "other"  # the answer that a sum was none of those offered


@dataclass(frozen=True, slots=True, eq=False)
class History:
    cost: float
    draft: Draft

    def then(self, events: Iterable[Event], cost: float = 0) -> "History":
        return History(self.cost + cost, self.draft.then(events))


@dataclass(frozen=True, slots=True)
class Dispute:
    """Something that the leading histories disagree on, in the auction of this number."""

    number: int
    question: Question
    seat: int | None = None  # whose payment, if it is only about that


@dataclass(frozen=True, slots=True)
class Taker:
    question: Question
    unwatched: bool  # the auction ended unseen
    contested: (
        bool  # the lot went to a bid that the rules refuse, which only the players can confirm
    )


def leading(histories: Iterable[History], answers: Mapping[str, str]) -> list[History]:
    """The likeliest first, and of those that come to the same only the cheapest."""
    histories = sorted(histories, key=lambda history: history.cost)
    kept: dict[object, History] = {}
    for history in [h for h in histories if _obeys(h, answers)] or histories:
        if len(kept) == BEAM or history.cost > next(iter(kept.values()), history).cost + costs.FAR:
            break
        state = history.draft.state
        kept.setdefault((state.phase, *map(_outcome, state.auctions)), history)
    return list(kept.values())


def taker_question(best: Draft, ends: Sequence[Draft], unwatched: bool) -> Question:
    """`ends` are the ways in which the auction may have ended, by the likeliest bids first."""
    choices: dict[str, Phrase] = {}
    lot = best.state.auctions[-1].card
    seen = [draft for draft in (best, *ends) if not isinstance(draft.events[-1], Settle)]
    for auction in (draft.state.auctions[-1] for draft in seen[: 1 + (best in seen)]):
        price = sum(auction.paid[auction.taker] or ())
        code = "choice.paid" if price else "choice.as-seen"
        choices[f"{auction.taker} {price}"] = Phrase(code, {"seat": auction.taker, "amount": price})
    priced = {int(answer.split()[0]) for answer in choices}
    for seat in range(len(best.state.seats)):
        if unwatched or seat not in priced or seat == best.state.turn:
            choices[str(seat)] = Phrase(
                "choice.other-price" if seat in priced else "choice.seat", {"seat": seat}
            )
    likeliest = sorted(choices, key=lambda answer: int(answer.split()[0]) != best.state.turn)
    asks = Phrase("ask.taker", {"card": lot})
    return Question(f"taker {lot}", asks, {answer: choices[answer] for answer in likeliest})


def disputes(
    histories: Sequence[History], takers: Mapping[str, Taker], answers: Mapping[str, str]
) -> Iterator[Dispute]:
    """In the order of the game. `takers` has the question for each lot that was just read."""
    best = histories[0].draft.state
    close = [h.draft.state for h in histories if h.cost < histories[0].cost + costs.CLOSE]
    for number, ours in enumerate(best.auctions):
        theirs = [state.auctions[number] for state in close if state.auctions[number:]]
        paid = {seat: [a.paid[seat] for a in theirs] for seat in range(len(best.seats))}
        unclear = [seat for seat, sums in paid.items() if len(set(map(_sum, sums))) > 1]
        differ = any(other.taker != ours.taker for other in theirs)
        taker = takers.get(ours.card)
        in_doubt = taker and (differ or taker.contested or (unclear and taker.unwatched))
        if taker and in_doubt and taker.question.key not in answers:
            yield Dispute(number, taker.question)
            continue
        if differ:
            continue
        for seat in unclear:
            yield Dispute(number, _sum_question(ours.card, seat, paid[seat]), seat)
        if any(other.stolen != ours.stolen for other in theirs if other.stolen):
            yield Dispute(number, _theft_question(histories, number))


def before(draft: Draft, dispute: Dispute) -> Draft:
    """The game up to the point that is in question."""
    index = _closing(draft, dispute.number)
    if dispute.question.key == "theft":
        return draft.before(index + 1)
    while isinstance(draft.events[index - 1], Pass):
        index -= 1
    return draft.before(index)


def without_sums(draft: Draft, number: int, seats: set[int]) -> Draft:
    """With what these seats paid in that auction left unknown."""
    auction, index = draft.state.auctions[number], _closing(draft, number)
    paid = tuple(None if seat in seats else cards for seat, cards in enumerate(auction.paid))
    return draft.amended(index, Settle(seat=auction.taker, paid=paid))


def _closing(draft: Draft, number: int) -> int:
    """The index of the event that ended that auction."""
    return next(n for n, state in enumerate(draft.states[1:]) if len(state.auctions) > number)


def _obeys(history: History, answers: Mapping[str, str]) -> bool:
    for auction in history.draft.state.auctions if answers else ():
        price = auction.paid[auction.taker]
        taker = answers.get(f"taker {auction.card}")
        if taker not in (None, str(auction.taker), f"{auction.taker} {_sum(price)}"):
            return False
        if taker == str(auction.taker) and not _was_settled(history.draft, auction):
            return False
        if auction.stolen and answers.get("theft", auction.stolen) != auction.stolen:
            return False
        for seat, cards in enumerate(auction.paid):
            if answers.get(f"paid {auction.card} {seat}") not in (None, UNKNOWN, str(_sum(cards))):
                return False
    return True


def _was_settled(draft: Draft, auction: Auction) -> bool:
    return isinstance(draft.events[_closing(draft, draft.state.auctions.index(auction))], Settle)


def _sum(cards: tuple[int, ...] | None) -> int | None:
    return None if cards is None else sum(cards)


@lru_cache(maxsize=1024)
def _outcome(auction: Auction) -> object:
    return auction.taker, auction.stolen, *(cards and frozenset(cards) for cards in auction.paid)


def _sum_question(lot: str, seat: int, paid: Sequence[tuple[int, ...] | None]) -> Question:
    other = Phrase("choice.other-sum")
    choices = {
        UNKNOWN if cards is None else str(sum(cards)): other
        if cards is None
        else Phrase("choice.sum", {"amount": sum(cards)})
        for cards in paid
    }
    asks = Phrase("ask.paid", {"seat": seat, "card": lot})
    return Question(f"paid {lot} {seat}", asks, choices | {UNKNOWN: other})


def _theft_question(histories: Sequence[History], number: int) -> Question:
    draft = histories[0].draft
    state = draft.states[_closing(draft, number) + 1]
    likeliest = [a.stolen for h in histories for a in h.draft.state.auctions[number : number + 1]]
    owned = items_in(state.seats[state.turn].cards)
    items = [item for item in (*likeliest, *owned) if item in owned]
    choices = {item: Phrase("choice.card", {"card": item}) for item in items}
    return Question("theft", Phrase("ask.theft", {"seat": state.turn}), choices)
