"""The classes that the networks tell apart, in the order of their outputs."""

RANKS = "A23456789TJQK"
SUITS = "shdc"
JOKER = "JK"
JOKER_RANK = len(RANKS)
UNFAMILIAR = "?"  # any other sign in a rank's place
# What an index may show: the English ranks, a joker's word, and other countries' letters.
SIGNS = (*RANKS, JOKER, *"1BDHRV", UNFAMILIAR)
# The signs of the ace, jack, queen and king, in the ways that decks print them.
LANGUAGES = {
    "English": ("AJQK",),
    "German": ("ABDK",),
    "French": ("1VDR", "AVDR"),
    "Dutch": ("ABVH", "1BVH"),
}
CARDS = (*(rank + suit for rank in RANKS for suit in SUITS), JOKER)
SURE = 0.9  # the confidence from which a card is not asked about
