"""Carries a correction of the lots into the count that ended the game, which overrules them."""

from collections.abc import Sequence

from companion.games.high_society.rules.cards import LOTS, PRESTIGE, RED, items_in
from companion.games.high_society.rules.events import Holding, Tally
from companion.games.high_society.rules.questions import Answers, ask
from companion.games.high_society.rules.state import State

Hands = Sequence[tuple[str, ...]]  # each seat's lots


def carried(tally: Tally, old: State, new: State, answers: Answers) -> Tally | None:
    """The count, now that the tracked game ends as `new`. None if it must be made again."""
    money = _money([holding.money for holding in tally.players], old, new, answers)
    if money is None:
        return None
    before, after = ([seat.cards for seat in state.seats] for state in (old, new))
    hands = _lots([holding.cards for holding in tally.players], before, after, answers)
    return Tally(
        players=tuple(Holding(cards=c, money=m) for c, m in zip(hands, money, strict=True))
    )


def _money(counted: list[int], old: State, new: State, answers: Answers) -> list[int] | None:
    """A total that equals the tracked one may never have been counted from the cards."""
    wanted = [
        after.money if total == before.money else total
        for total, before, after in zip(counted, old.seats, new.seats, strict=True)
    ]
    if wanted == counted:
        return counted
    known = [total for total in wanted if total is not None]
    way = "change" if len(known) == len(wanted) else "again"
    answer = ask(answers, "money", (way, "keep"))
    return {"change": known, "again": None, "keep": counted}[answer]


def _lots(counted: Hands, old: Hands, new: Hands, answers: Answers) -> Hands:
    """The count follows where it had the lots as they were tracked. Elsewhere a person decides."""
    was, now, found = _shares(old), _shares(new), _shares(counted)
    changed = [share for share in was if was[share] != now[share]]
    kinds = {kind for kind, _ in changed} - {PRESTIGE[0]}
    compared = [share for share in was if share in changed or share[0] in kinds]
    if all(found[share] == now[share] for share in compared):
        return counted
    moved = _moved(counted, old, new, kinds)
    if moved and all(found[share] == was[share] for share in compared):
        return moved
    cards = tuple(dict.fromkeys(kind for kind, _ in changed))
    answer = ask(answers, "lots", ("change", "keep") if moved else ("keep",), cards=cards)
    return moved if moved and answer == "change" else counted


def _shares(hands: Hands) -> dict[tuple[str, int], int]:
    """How many of each card each seat holds. A count may take one prestige card for another."""
    return {
        (card, seat): len(_prestige(hand)) if card in PRESTIGE else hand.count(card)
        for card in LOTS
        if card not in PRESTIGE[1:]
        for seat, hand in enumerate(hands)
    }


def _prestige(hand: Sequence[str]) -> list[str]:
    return [card for card in hand if card in PRESTIGE]


def _moved(counted: Hands, old: Hands, new: Hands, cards: set[str]) -> Hands | None:
    """The count with `cards` and prestige moved as the correction moves them, if that can be."""
    hands = [
        [*(card for card in own if card not in cards), *(card for card in won if card in cards)]
        for own, won in zip(counted, new, strict=True)
    ]
    gains = [len(_prestige(b)) - len(_prestige(a)) for a, b in zip(old, new, strict=True)]
    for hand, won, gain in zip(hands, new, gains, strict=True):
        for card in sorted(_prestige(hand), key=won.__contains__)[: max(-gain, 0)]:
            hand.remove(card)
    for hand, won, gain in zip(hands, new, gains, strict=True):
        free = [card for card in PRESTIGE if not any(card in other for other in hands)]
        if gain > len(free):
            return None
        hand += sorted(free, key=won.__contains__, reverse=True)[: max(gain, 0)]
    # A theft in a count takes nothing, so it cannot be laid beside an item.
    strikes = "theft" in cards and any("theft" in hand and items_in(hand) for hand in hands)
    if strikes or {card for hand in hands for card in hand} >= RED:
        return None
    return [tuple(hand) for hand in hands]
