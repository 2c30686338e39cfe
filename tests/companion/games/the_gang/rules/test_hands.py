import random
from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise
from math import comb, prod

import pytest
from phevaluator import evaluate_cards, evaluate_omaha_cards
from pokerkit import OmahaHoldemHand, StandardHighHand

from companion.games.the_gang.rules.cards import DECK, RANKS
from companion.games.the_gang.rules.hands import best_hand, rate


def value(pocket, shared=(), omaha=False):
    hand = best_hand(pocket, [(card,) for card in shared], omaha=omaha)
    return hand.category, hand.ranks


def assert_same_order(ours, theirs):
    """Both lists give the same hands the same order, ties included."""
    pairs = sorted(zip(ours, theirs, strict=True), key=lambda pair: pair[0])
    for (our, their), (our_next, their_next) in pairwise(pairs):
        assert (our < our_next, our == our_next) == (their < their_next, their == their_next)


def every_kind_of_five():
    """One hand for each way to choose five ranks, suited or not, and how many it stands for."""
    for ranks in combinations_with_replacement(RANKS, 5):
        counts = Counter(ranks)
        ways = prod(comb(4, count) for count in counts.values())
        if len(counts) == 5:
            yield [rank + "s" for rank in ranks], 4
            ways -= 4
        if ways:
            yield [rank + "shdcs"[at] for at, rank in enumerate(ranks)], ways


def test_the_published_five_card_frequencies():
    counted = Counter()
    for five, ways in every_kind_of_five():
        counted[rate(five)[0].id] += ways
    assert counted == {
        "high-card": 1_302_540,
        "pair": 1_098_240,
        "two-pair": 123_552,
        "three-of-a-kind": 54_912,
        "straight": 10_200,
        "flush": 5_108,
        "full-house": 3_744,
        "four-of-a-kind": 624,
        "straight-flush": 36,
        "royal-flush": 4,
    }


def test_all_7462_values_stand_in_phevaluators_order():
    fives = [five for five, _ in every_kind_of_five()]
    assert len({rate(five) for five in fives}) == 7462
    assert_same_order(map(rate, fives), [-evaluate_cards(*five) for five in fives])


def deals(size, count):
    """Half come from a short deck, where the rare hands are common."""
    rng, short = random.Random(size), [card for card in DECK if card[0] in "A23456"]
    return [rng.sample(rng.choice([DECK, short]), size) for _ in range(count)]


def test_seven_cards_against_phevaluator():
    sevens = deals(7, 2000)
    assert_same_order(map(value, sevens), [-evaluate_cards(*seven) for seven in sevens])


def test_omaha_against_phevaluator():
    nines = deals(9, 800)
    ours = [value(nine[5:], nine[:5], omaha=True) for nine in nines]
    assert_same_order(ours, [-evaluate_omaha_cards(*nine) for nine in nines])


@pytest.mark.parametrize("size", [8, 9])
def test_long_hands_against_pokerkit(size):
    hands = deals(size, 60)
    theirs = [StandardHighHand.from_game("".join(hand)) for hand in hands]
    assert_same_order(map(value, hands), theirs)


def test_omaha_with_five_pocket_cards_against_pokerkit():
    tens = deals(10, 60)
    theirs = [OmahaHoldemHand.from_game("".join(ten[:5]), "".join(ten[5:])) for ten in tens]
    assert_same_order([value(ten[:5], ten[5:], omaha=True) for ten in tens], theirs)


def test_a_stack_is_as_good_as_its_better_card():
    for cards in deals(8, 200):
        hand = best_hand(cards[:2], [tuple(cards[2:4]), *combinations(cards[4:], 1)])
        either = [value([*cards[:2], card, *cards[4:]]) for card in cards[2:4]]
        assert (hand.category, hand.ranks) == max(either)


@pytest.mark.parametrize(
    ("cards", "category", "best"),
    [
        ("Ah Ah Kh 9h 2h", "flush", "Ah Ah Kh 9h 2h"),
        ("9h 9h Ah Kh 2h", "flush", "Ah Kh 9h 9h 2h"),
        ("Jx Js Jh Jd Jc 9c", "four-of-a-kind", "Jx Js Jh Jd Jc"),
        ("Jx Ts Qs Ks As", "straight", "As Ks Qs Jx Ts"),
        ("Ad 2c 3s 4h 5d", "straight", "5d 4h 3s 2c Ad"),
        ("Qd Kc As 2h 3d", "high-card", "As Kc Qd 3d 2h"),
        ("2h 7c 2d", "pair", "2h 2d 7c"),
    ],
)
def test_hands_that_other_evaluators_refuse_or_misjudge(cards, category, best):
    hand = best_hand(cards.split(), [])
    assert (hand.category.id, " ".join(hand.cards)) == (category, best)
