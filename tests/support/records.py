"""High Society records, written briefly."""

import random
from itertools import combinations

from companion.engine.record import read_record, replay
from companion.engine.rules import dump
from companion.games.high_society.rules import RULES
from companion.games.high_society.rules.cards import LOTS, items_in

COLOURS = ["mint", "blue", "khaki", "purple", "orange"]


def record(*events, seats=3, first=0, **options):
    players = [{"name": "", "colour": colour} for colour in COLOURS[:seats]]
    head = {"format": 1, "game": "high-society", "players": players, "first": first}
    return {**head, **({"options": options} if options else {}), "events": list(events)}


def reveal(card):
    return {"type": "reveal", "card": card}


def bid(seat, *cards):
    return {"type": "bid", "seat": seat, "cards": list(cards)}


def passes(*seats):
    return [{"type": "pass", "seat": seat} for seat in seats]


def won(card, seat, *cards, seats=3):
    """A lot and its taker, who paid `cards`."""
    paid = [list(cards) if other == seat else [] for other in range(seats)]
    return [reveal(card), {"type": "settle", "seat": seat, "paid": paid}]


def tally(*holdings):
    return {"type": "tally", "players": [{"cards": c, "money": m} for c, m in holdings]}


def whole_game(seed, seats=3, eagerness=0.5):
    """A random legal game, played to its end."""
    rng = random.Random(seed)
    game = record(seats=seats, first=rng.randrange(seats))
    state, deck = replay(read_record(game)), rng.sample(LOTS, len(LOTS))
    while state.phase != "over":
        event = RULES.parse(_next_move(rng, state, deck, eagerness))
        state = RULES.apply(state, event)
        game["events"].append(dump(event))
    return game


def _next_move(rng, state, deck, eagerness):
    player = state.seats[state.turn]
    if state.phase == "reveal":
        return reveal(deck.pop())
    if state.phase == "discard":
        return {"type": "discard", "seat": state.turn, "card": rng.choice(items_in(player.cards))}
    hand = [card for card in player.hand if card not in player.bid]
    short = state.high_bid - sum(player.bid)
    raises = sorted((c for n in (1, 2) for c in combinations(hand, n) if sum(c) > short), key=sum)
    if raises and rng.random() < eagerness:
        return bid(state.turn, *rng.choice(raises[:6]))
    return passes(state.turn)[0]
