"""The one table by which readings of a game are scored.

A cost is a negative logarithm: each 2.3 more makes a reading ten times less likely. A card's name
adds its own cost, from its sightings. The figures are judgements, held by the scenario tests.
"""

CLOSE = 2.5  # readings that differ by less are asked about
FAR = 7.5  # those that are further behind are dropped

# A card that lay on the table, and is left out
PLAIN_CARD = 9.0
EACH_SIGHTING = 1.5  # up to that, for one that was hardly seen
ILLEGIBLE_CARD = 2.0
TAKEN_BACK = 3.0  # soon, and before anyone else had acted
TAKEN_BACK_LATE = 4.5
TAKEN_BACK_AT_THE_END = 7.0  # while the table was being cleared, so that it was rather paid
SPENT_AGAIN = 4.0  # it is among the bids, though this reading has it paid
NO_BID = 4.5  # for each player who laid cards that make no legal bid
NO_BID_THOUGH_HIGH = 7.5  # instead, if those cards would lead
EACH_STRAY = 0.5  # more, for each of those cards

# A card that is counted
OTHER_COLOUR = 3.0  # than it was read in: that of the cards that it lies among
IN_DOUBT = 2.0  # it may be in a hand, at another table, or paid
LIFTED = 7.0  # it left, and the rest of its bid stayed or was raised
LAID_AGAIN = 5.0  # instead, if it left just before the raise came, and may lie under that
NEEDED = 3.0  # instead, if the raise makes sense only on top of it
SEEN_LATE = 1.2  # for each second by which a bid showed after the next one
CARD_SEEN_LATE = 6.0  # at most, for one card of a bid
EACH_BID = 0.05  # of two orders, the shorter

# The end of an auction
SILENT_PASS = 0.5
PASS_WITH_MONEY_DOWN = 6.0
STILL_IN = 4.0  # a player whose bid is gone
STILL_UP = 5.0  # a lot that lies with a player
LOT_LEFT_LYING = 4.0  # paid for, but not taken
UNSEEN_CARD = 6.0
MISREAD_CARD = 3.0  # instead, if a card of the bid was hard to read
UNREAD_CARD = 2.0  # or if something stuck out from under it, or a card had a spent one's name
UNSEEN_BIDDER = 3.0  # more, if none of that player's cards showed

# Where the lot went
EACH_WIDTH_AWAY = 2.5  # further from the taker's things than from another player's
ELSEWHERE = 9.0  # at most
OTHER_ARM = 3.0

# Theft, by what became of the item
HIDDEN_ITEM = 3.0
ITEM_STILL_THERE = 8.0

# The money that is spread at the end
NOT_SPREAD = 3.0  # a card that this reading has left in the hand
