"""The cards in The Gang's figures. `-` fades a card, `+` stacks two, and `back` is face down."""

HANDS = {
    "royal-flush": "As Ks Qs Js Ts",
    "straight-flush": "9h 8h 7h 6h 5h",
    "four-of-a-kind": "Qs Qh Qd Qc -4d",
    "full-house": "8s 8h 8c Kd Ks",
    "flush": "Ad Jd 8d 6d 2d",
    "straight": "Tc 9d 8s 7h 6c",
    "three-of-a-kind": "7s 7h 7d -Kc -3s",
    "two-pair": "Jh Jc 4s 4d -Ah",
    "pair": "Ts Th -Kd -6c -2s",
    "high-card": "Ac -Qd -9s -5h -3c",
}

# When each count of gold bars or alarms applies.
GOALS = (
    ("!vaults", "gold", 3),
    ("picked vaults", "gold", 5),
    ("basic|advanced|professional", "alarms", 3),
    ("picked !basic|advanced|professional", "alarms", 2),
)

CHIPS = ("white", "yellow", "orange", "red")

_BOARD = (("flop", "Qs 7d 7c"), ("turn", "Kh"), ("river", "2s"))

# For each way of dealing: when it applies, then each round's words and new cards.
ROUNDS = {
    "!omaha|stud|banana-split|vote-of-change": (("pocket", "back back"), *_BOARD),
    "picked omaha": (("omaha", "back back back back"), *_BOARD),
    "picked stud": (("stud", "back back back Qs"), ("open", "7d"), ("open", "Kh"), ("open", "2s")),
    "picked banana-split": (
        ("pocket", "back back"),
        ("gap", "Qs 7d"),
        ("gap", "7c Kh"),
        ("gap", "2s 9d"),
    ),
    "picked vote-of-change": (
        ("first-vote", "back back"),
        ("vote", "-2s Kh"),
        ("vote", "-4d 7c"),
        ("vote", "-9c Qs"),
    ),
}
