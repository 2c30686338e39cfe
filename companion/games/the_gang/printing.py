"""What The Gang prints: playing cards, special cards, tokens and the ranking of the hands."""

from collections.abc import Iterator
from types import MappingProxyType

from companion.games.the_gang.player_aid import player_aid
from companion.games.the_gang.rules.cards import parse_card
from companion.games.the_gang.rules.mix import UNNAMED_TOOLS
from companion.games.the_gang.settings import GangSettings, Vault
from companion.printing.choice import Choice
from companion.printing.game_print import BOX_OR_NOTHING, GamePrint
from companion.printing.order import Order, Venue
from companion.store.settings import Settings
from companion.words import say
from print.aids import AidWords
from print.card import Caption
from print.drawing import Picture
from print.sheets import Piece
from print.the_gang import backs, emblems, specials, tokens
from print.the_gang.faces import PLAYING, face

SECOND_JOKER = "JK-2"
GOLD_BARS, ALARMS = 5, 3


class GangPrint(GamePrint):
    groups = MappingProxyType(
        {
            "playing": PLAYING,
            "challenges": tuple(f"challenge-{n}" for n in emblems.CHALLENGES),
            "specialists": tuple(f"specialist-{n}" for n in emblems.SPECIALISTS),
            "tools": (*(f"tool-{name}" for name in emblems.TOOLS), *UNNAMED_TOOLS),
            "vaults": tuple(f"vault-{n}" for n in range(1, 6)),
            "tokens": (),
            "aids": (),
        }
    )
    # No jokers: a deck has its own, and ours would show by their backs.
    presets = MappingProxyType({"deck": tuple(groups.keys() - {"playing"}), **BOX_OR_NOTHING})
    options = MappingProxyType(
        {"plain": ("playing",), "square_chips": ("tokens",), "blanks": ("tools", "vaults")}
    )

    def piece_id(self, typed: str) -> str:
        return parse_card(typed)

    def card_label(self, card: str, settings: Settings, lang: str) -> str:
        if card in PLAYING:
            return ""
        stack, _, name = card.partition("-")
        if stack == "vault":
            return say("print.vault.title", lang, number=name)
        if card in UNNAMED_TOOLS:
            entered = settings.of(GangSettings).tools[UNNAMED_TOOLS.index(card)]
            return entered.name or f"{say('print.stack.tool', lang)} {name}"
        return say(f"{stack}.{name}.name", lang)

    def cards(self, order: Order, venue: Venue, choice: Choice) -> Iterator[Piece]:
        for name in (*PLAYING, SECOND_JOKER):
            if choice.wants("playing", name):
                front = face(name[:2], copy=name == SECOND_JOKER, plain=order.plain)
                yield Piece(name, front, backs.playing_back())
        settings = venue.settings.of(GangSettings)
        left_out = _blanks(settings) if order.preset and not order.blanks else set()
        for stack, which, front in _specials(order, settings):
            name = f"{stack}-{which}"
            if choice.wants(f"{stack}s", name) and name not in left_out:
                yield Piece(name, front, specials.back(stack, order.say(f"print.stack.{stack}")))

    def tokens(self, order: Order, choice: Choice) -> list[Piece]:
        def word(key: str) -> str:
            return order.say(f"print.token.{key}")

        square = order.square_chips
        sides = {}
        for colour in tokens.CHIPS:
            name = order.say(f"print.chip.{colour}")
            for stars in range(1, tokens.MOST_STARS + 1):
                light, dark = (tokens.chip(colour, stars, name, d, square) for d in (False, True))
                sides[f"chip-{colour}-{stars}"] = light, dark
        vault = tokens.locked_vault(order.say("print.stack.vault"), square)
        gold, dealer = tokens.gold(word("gold"), square), tokens.dealer(word("dealer"), square)
        alarm = (
            tokens.alarm(word("alarm"), ringing=True, square=square),
            tokens.alarm(word("quiet"), ringing=False, square=square),
        )
        sides |= {f"gold-{n}": (gold, vault) for n in range(1, GOLD_BARS + 1)}
        sides |= {f"alarm-{n}": alarm for n in range(1, ALARMS + 1)}
        sides["dealer"] = dealer, dealer
        return [
            Piece(name, front, back, "outline" if square else "none")
            for name, (front, back) in sides.items()
            if choice.wants("tokens", name)
        ]

    def player_aid(self, order: Order, words: AidWords) -> Picture:
        return player_aid(order, words)


def _blanks(settings: GangSettings) -> set[str]:
    """The cards that the host has not entered."""
    tools = zip(UNNAMED_TOOLS, settings.tools, strict=True)
    vaults = {f"vault-{n}" for n, vault in enumerate(settings.vaults, 1) if not vault.stars}
    return vaults | {name for name, tool in tools if not (tool.name or tool.text)}


def _specials(
    order: Order, settings: GangSettings
) -> Iterator[tuple[specials.Stack, int | str, Picture]]:
    def words(key: str) -> tuple[str, Caption]:
        stack = order.say(f"print.stack.{key.partition('.')[0]}")
        return stack, Caption(order.say(f"{key}.name"), order.say(f"{key}.text"))

    for n in emblems.CHALLENGES:
        yield "challenge", n, specials.challenge(n, *words(f"challenge.{n}"))
    for n in emblems.SPECIALISTS:
        yield "specialist", n, specials.specialist(n, *words(f"specialist.{n}"))
    for name in emblems.TOOLS:
        yield "tool", name, specials.tool(name, *words(f"tool.{name}"))
    for n, tool in enumerate(settings.tools, len(emblems.TOOLS) + 1):
        yield (
            "tool",
            n,
            specials.tool("", order.say("print.stack.tool"), Caption(tool.name, tool.text)),
        )
    for n, vault in enumerate(settings.vaults, 1):
        yield "vault", n, _vault(order, n, vault)


def _vault(order: Order, number: int, vault: Vault) -> Picture:
    stack, title = order.say("print.stack.vault"), order.say("print.vault.title", number=number)
    if not vault.stars:
        return specials.vault(stack, Caption(title))
    colour = order.say(f"print.chip.{vault.colour}")
    text = order.say("print.vault.dark", stars=vault.stars, colour=colour)
    chip = tokens.chip(vault.colour, vault.stars, colour, dark=True)
    return specials.vault(stack, Caption(title, text), chip)
