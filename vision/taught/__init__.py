"""Reads a boxed deck that has no markers, from one picture of each card.

Features say roughly where cards lie (`features`, `places`). Each place is then laid over the
taught pictures and compared pixel by pixel (`likeness`, `looks`, `fit`), because the cards of a
deck share a frame and money cards share nearly everything. `deck` decides; `cutout` teaches.
"""

# Taught so that it is not taken for anything else, and never reported.
BACK = "back"
