"""Everything that one game is played with, each piece with its words and its back."""

from collections.abc import Callable, Iterator

from companion.printing.choice import SECOND_JOKER, Choice
from companion.printing.order import Order, Venue
from companion.store.settings import Vault
from companion.words import LANGUAGES, card_name
from print import aids, backs
from print.card import Caption
from print.drawing import Picture
from print.faces import HIGH_SOCIETY, LOTS, PLAYING, face
from print.palette import GREEN, NAVY
from print.sheets import Piece
from print.the_gang import emblems, specials, tokens

COLOURS = {"high-society": GREEN, "the-gang": NAVY}
GOLD_BARS, ALARMS = 5, 3
# Each hand's example, and how many of its cards make it.
HANDS = {
    "royal-flush": ("As Ks Qs Js Ts", 5),
    "straight-flush": ("9h 8h 7h 6h 5h", 5),
    "four-of-a-kind": ("Qs Qh Qc Qd 4s", 4),
    "full-house": ("8s 8d 8c Kh Ks", 5),
    "flush": ("Kd Td 7d 4d 2d", 5),
    "straight": ("Tc 9d 8s 7h 6c", 5),
    "three-of-a-kind": ("5s 5h 5c Kd 9s", 3),
    "two-pair": ("Js Jd 3c 3h As", 4),
    "pair": ("Ah Ac Ts 6d 2c", 2),
    "high-card": ("Ks Jh 8c 5d 3s", 1),
}


def high_society_cards(choice: Choice) -> list[str]:
    return [
        card
        for card in HIGH_SOCIETY
        if choice.wants("lots" if card in LOTS else card.rpartition("-")[0], card)
    ]


def high_society(order: Order, choice: Choice) -> Iterator[Piece]:
    for card in high_society_cards(choice):
        back = backs.lot_back() if card in LOTS else backs.money_back(card.split("-")[1])
        yield Piece(card, face(card, _caption(card, order)), back)


def _caption(card: str, order: Order) -> Caption:
    kind, _, number = card.partition("-")
    if kind == "money":
        return Caption(order.say("print.effect.money"))
    if kind == "item":
        worth = order.say("print.effect.item", points=int(number))
        return Caption(order.say(f"print.luxury.{card}"), worth)
    return Caption(card_name(card, order.language), order.say(f"print.effect.{kind}"))


def the_gang(order: Order, venue: Venue, choice: Choice) -> Iterator[Piece]:
    for name in (*PLAYING, SECOND_JOKER):
        if choice.wants("playing", name):
            yield Piece(name, face(name[:2], copy=name == SECOND_JOKER), backs.playing_back())
    for stack, which, front in _specials(order, venue):
        if choice.wants(f"{stack}s", f"{stack}-{which}"):
            back = specials.back(stack, order.say(f"print.stack.{stack}"))
            yield Piece(f"{stack}-{which}", front, back)


def _specials(order: Order, venue: Venue) -> Iterator[tuple[specials.Stack, int | str, Picture]]:
    def words(key: str) -> tuple[str, Caption]:
        stack = order.say(f"print.stack.{key.partition('.')[0]}")
        return stack, Caption(order.say(f"{key}.name"), order.say(f"{key}.text"))

    for n in emblems.CHALLENGES:
        yield "challenge", n, specials.challenge(n, *words(f"challenge.{n}"))
    for n in emblems.SPECIALISTS:
        yield "specialist", n, specials.specialist(n, *words(f"specialist.{n}"))
    for name in emblems.TOOLS:
        yield "tool", name, specials.tool(name, *words(f"tool.{name}"))
    for n, tool in enumerate(venue.settings.tools, len(emblems.TOOLS) + 1):
        yield (
            "tool",
            n,
            specials.tool("", order.say("print.stack.tool"), Caption(tool.name, tool.text)),
        )
    for n, vault in enumerate(venue.settings.vaults, 1):
        yield "vault", n, _vault(order, n, vault)


def _vault(order: Order, number: int, vault: Vault) -> Picture:
    stack, title = order.say("print.stack.vault"), order.say("print.vault.title", number=number)
    if not vault.stars:
        return specials.vault(stack, Caption(title))
    colour = order.say(f"print.chip.{vault.colour}")
    text = order.say("print.vault.dark", stars=vault.stars, colour=colour)
    chip = tokens.chip(vault.colour, vault.stars, colour, dark=True)
    return specials.vault(stack, Caption(title, text), chip)


def gang_tokens(order: Order, choice: Choice) -> list[Piece]:
    def word(key: str) -> str:
        return order.say(f"print.token.{key}")

    pieces = []
    for colour in tokens.CHIPS:
        name = order.say(f"print.chip.{colour}")
        for stars in range(1, tokens.MOST_STARS + 1):
            light, dark = (tokens.chip(colour, stars, name, dark) for dark in (False, True))
            pieces.append(Piece(f"chip-{colour}-{stars}", light, dark))
    gold = tokens.gold(word("gold")), tokens.locked_vault(order.say("print.stack.vault"))
    alarm = tokens.alarm(word("alarm"), ringing=True), tokens.alarm(word("quiet"), ringing=False)
    pieces += [Piece(f"gold-{n}", *gold) for n in range(1, GOLD_BARS + 1)]
    pieces += [Piece(f"alarm-{n}", *alarm) for n in range(1, ALARMS + 1)]
    pieces.append(Piece("dealer", *[tokens.dealer(word("dealer"))] * 2))
    return [piece for piece in pieces if choice.wants("tokens", piece.name)]


def rules_card(order: Order, venue: Venue, choice: Choice) -> list[Piece]:
    url = venue.rules_of(order.kind)
    if not (choice.wants("aids", "rules") and url):
        return []

    def side(order: Order) -> Picture:
        words = _aid_words(order, f"game.{order.kind}", url)
        return aids.rules_card(words, url, COLOURS[order.kind])

    return [_bilingual("rules", order, side)]


def player_aid(order: Order, venue: Venue, choice: Choice) -> list[Piece]:
    url = venue.rules_of(order.kind)

    def side(order: Order) -> Picture:
        if order.kind == "the-gang":
            hands = [
                (order.say(f"category.{k}"), cards.split(), n) for k, (cards, n) in HANDS.items()
            ]
            return aids.ranking_aid(_aid_words(order, "print.aid.hands", url), hands)
        rules = [
            Caption(order.say(f"print.aid.{topic}.title"), order.say(f"print.aid.{topic}.text"))
            for topic in ("money", "bid", "good", "bad", "end", "score")
        ]
        return aids.auction_aid(_aid_words(order, "game.high-society", url), rules)

    return [_bilingual("aid", order, side)] if choice.wants("aids", "aid") else []


def _aid_words(order: Order, title: str, url: str | None) -> aids.AidWords:
    credit = order.say(f"print.credit.{order.kind}")
    return aids.AidWords(order.say(title), order.say("print.sheet.scan"), credit, url)


def _bilingual(name: str, order: Order, side: Callable[[Order], Picture]) -> Piece:
    """Its back says the same in the other language."""
    other = next(language for language in LANGUAGES if language != order.language)
    return Piece(name, side(order), side(order.model_copy(update={"language": other})))
