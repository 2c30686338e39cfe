"""Reads a boxed deck that has no markers, from one picture of each card.

Two networks find cards, whatever they show (`finder`, `outlines`). Each card is straightened
(`flat`), and the likeliest taught pictures (`gallery`) are laid exactly over it (`registration`,
`matching`). A third network judges where they agree (`evidence`), and `verdict` names it.
`search` repeats that for cards that lie underneath. `cutout` and `face` cut cards out for teaching,
and `readback` tries a deck on its own pictures.
"""

# Taught so that it is not taken for anything else, and never reported.
BACK = "back"
