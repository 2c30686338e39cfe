"""The cards of a showdown that Undo took back, for every phone's sheet."""

from collections.abc import Iterator, Sequence

from companion.engine.rules import Json
from companion.games.the_gang.rules.cards import Place
from companion.games.the_gang.rules.deal import Deal, Shown
from companion.games.the_gang.rules.view import GangView
from companion.store.games import Game

EFFECTS = ("lock_pick", "smoke_grenade", "muscle", "extra_card", "left_out")


def undone_cards(game: Game) -> Json | None:
    """This heist's rows and effects that Redo would bring, as static/draft.js names them."""
    log, nobody = game.log, frozenset[int]()
    heist = log.rules.view(log.head.state, nobody).heist
    deals = []
    for step in reversed(log.undone):
        # The view of no seat holds only what was shown to all.
        later: GangView = log.rules.view(step.state, nobody)
        deals += [each.deal for each in (*later.past, later.heist) if each.number == heist.number]
        if later.heist.number != heist.number:
            break
    deal = max(filter(None, deals), key=lambda deal: len(deal.hands), default=None)
    shown = heist.deal.hands if heist.deal else {}
    hands = {seat: hand for seat, hand in deal.hands.items() if seat not in shown} if deal else {}
    if not deal or not hands:
        return None
    return {
        "rows": {name: row for name, row in _rows(deal, hands) if row},
        "effects": {
            seat: {effect: getattr(hand, effect) for effect in EFFECTS if getattr(hand, effect)}
            for seat, hand in hands.items()
        },
    }


def _rows(deal: Deal, hands: dict[int, Shown]) -> Iterator[tuple[str, Sequence[Place]]]:
    yield "board", deal.board
    for seat, gap in enumerate(deal.gaps):
        yield f"gap-{seat}", gap
    for seat, hand in hands.items():
        yield f"pocket-{seat}", [(card,) for card in hand.pocket]
        yield f"open-{seat}", hand.open
