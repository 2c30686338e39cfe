"""The inks: an art-deco café in cream, bottle green and brass."""

BLACK = "#000"
WHITE = "#fff"
INK = "#1d2321"
GREY = "#6b706c"
SILVER = "#c9cfd0"
CREAM = "#f7efda"
SAND = "#e8d9b0"
GOLD = "#ecc668"
BRASS = "#bf9130"
BRONZE = "#7d5a1c"
GREEN = "#14463a"
JADE = "#2f8570"
NAVY = "#182c4d"
SKY = "#a8d0d6"
RED = "#c0272d"
WINE = "#731a26"
ROSE = "#eeb0a0"
PLUM = "#3d2547"
AMBER = "#e39a45"
SLATE = "#3a4148"
SKIN = "#f6dcc0"


def channels(colour: str) -> tuple[int, int, int]:
    digits = colour[1:] if len(colour) == 7 else "".join(2 * digit for digit in colour[1:])
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


def mix(colour: str, other: str, share: float) -> str:
    """The colour with a share of the other stirred in."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def lightness(colour: str) -> float:
    """From 0 to 1, as a black-and-white printer sees it."""
    red, green, blue = channels(colour)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255
