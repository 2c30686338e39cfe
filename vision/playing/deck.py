"""The classes that the networks tell apart, in the order of their outputs."""

RANKS = "A23456789TJQK"
SUITS = "shdc"
JOKER = "JK"
JOKER_RANK = len(RANKS)
CARDS = (*(rank + suit for rank in RANKS for suit in SUITS), JOKER)
SURE = 0.9  # the confidence from which a card is not asked about
