"""A crew that plays The Gang: by given moves, or at random to the end."""

from itertools import product

from companion.engine.record import read_record, write_record
from companion.engine.rules import dump
from companion.games.the_gang.rules import RULES
from companion.games.the_gang.rules.cards import DECK, RANKS, SUITS
from companion.games.the_gang.rules.mix import (
    DEALERS,
    MODES,
    POKER_VARIANTS,
    SHOWDOWN_TOOLS,
    TOOLS,
    clash,
)
from companion.games.the_gang.rules.schemas import CATEGORIES, read_showdown
from companion.games.the_gang.rules.verdict import judge


def record(players=3, **options):
    names = [{"name": name} for name in "ABCDEF"[:players]]
    return {"format": 1, "game": "the-gang", "players": names, "options": options, "events": []}


def every_mix():
    """Each mode with each set of modules in which no two clash."""
    choices = [("jokers",), POKER_VARIANTS, ("tools",), ("vaults",), DEALERS]
    for mode, *picked in product(MODES, *[(None, *names) for names in choices]):
        modules = [name for name in picked if name]
        if not any(clash(a, b) for a in modules for b in modules if a != b):
            yield mode, modules


class Crew:
    def __init__(self, players=3, secret="secret", **options):
        self.setup = read_record(record(players, **options)).setup
        self.state, self.events, self.secret = RULES.start(self.setup), [], secret
        self.everyone = frozenset(range(players))

    def move(self, kind, seats=None, **fields):
        seats = self.everyone if seats is None else frozenset(seats)
        event = RULES.admit(self.state, RULES.parse({"type": kind, **fields}), seats, self.secret)
        self.state = RULES.apply(self.state, event)
        self.events.append(event)
        return self

    def view(self, *seats):
        return RULES.view(self.state, frozenset(seats))

    def record(self):
        return write_record(self.setup, map(dump, self.events))

    def play_to_the_end(self, rng):
        if self.state.mix.modules.count("tools") and rng.random() < 0.5:
            self.move("deal-tools")
        while not self.state.over:
            self._turn_cards(rng)
            self._play_heist(rng)
            if self.view().tools and rng.random() < 0.1:
                self.move("payout", gold=rng.randint(0, 2), alarms=rng.randint(0, 1))
        if self.state.tools and rng.random() < 0.5:
            self.move("reveal-tools")
        return self

    def _turn_cards(self, rng):
        while (view := self.view()).heist.due:
            due = view.heist.due
            if due.vault and not view.vault_stack:
                chip = {"colour": rng.choice(["yellow", "orange"]), "stars": rng.randint(1, 6)}
                self.move("draw", vault=rng.choice([{}, {"chip": chip}]))
            elif due.challenges and rng.random() < 0.5:
                self.move("draw", challenges=[rng.choice(view.challenge_stack.cards)])
            else:
                self.move("draw")

    def _play_heist(self, rng):
        if self.state.mix.dealer == "full-dealer" and rng.random() < 0.3:
            self.move("refuse-dealer")
        user, tool = self._choose_tool(rng)
        if tool == "burner-phone":
            called = rng.choice(self.state.burner_phone or range(1, 11))
            self.move("use-tool", seat=user, tool=tool, specialist=called)
        elif tool not in (None, *SHOWDOWN_TOOLS):
            self.move("use-tool", seat=user, tool=tool)
        if rng.random() < 0.1:
            self.move("outcome", success=rng.random() < 0.6)
            return
        table, hands = self._deal(rng)
        order = self._order(rng, table, hands)
        self.move("chips", stars=[order.index(seat) + 1 for seat in sorted(order)])
        if tool in SHOWDOWN_TOOLS and rng.random() < 0.5:
            self.move("use-tool", seat=user, tool=tool, effect_due=True)
            if rng.random() < 0.3:
                self.move("keep-tool", seat=user)
                tool = None
        if tool:
            self._apply_tool(rng, tool, hands[user])
        guesses = {"retina_scan": rng.choice(RANKS), "fingerprint_scan": rng.choice(CATEGORIES)}
        guesses = {scan: guesses[scan] for scan in self.state.heist.scans}
        if rng.random() < 0.5:
            self.move("show", hands=[{"seat": s, **hands[s]} for s in order], **table, **guesses)
            return
        for seat in order:
            if seat == order[-1] and guesses:
                self.move("guess", **guesses)
            self.move("show", hands=[{"seat": seat, **hands[seat]}], **table)
            table = {}

    def _choose_tool(self, rng):
        state = self.state
        free = [seat for seat in sorted(self.everyone) if seat not in state.used]
        if "tools" not in state.mix.modules or not free or rng.random() < 0.3:
            return None, None
        seat, spent = rng.choice(free), [used.tool for used in state.used.values()]
        unspent = [tool for tool in TOOLS[:7] if tool not in spent]
        return seat, state.tools[seat] if state.tools else rng.choice(unspent)

    def _apply_tool(self, rng, tool, hand):
        card = hand["pocket"][-1]
        if tool == "lock-pick":
            hand["lock_pick"] = {card: rng.choice([-1, 1])}
        elif tool == "smoke-grenade":
            hand["smoke_grenade"] = {card: rng.choice(SUITS)}
        elif tool.startswith("tool-"):
            hand["left_out"] = True

    def _deal(self, rng):
        mix, heist = self.state.mix, self.state.heist
        deck, variant = rng.sample(DECK, len(DECK)), mix.variant
        stacks = rng.choice([[], [2], [2, 2], [3]]) if "jokers" in mix.modules else []

        def cards(count):
            return [deck.pop() for _ in range(count)]

        def row(count):
            return [cards(stacks.pop() if stacks else 1) for _ in range(count)]

        table = {"board": row(variant.board)} if variant.board else {}
        if variant.gap:
            table = {"gaps": [row(variant.gap) for _ in self.everyone]}
        hands = [{"pocket": cards(heist.pocket(mix))} for _ in self.everyone]
        for hand in hands if variant.open else []:
            hand["open"] = row(variant.open)
        if 7 in heist.specialists:
            rng.choice(hands)["pocket"][0] = "Jx"
        if 10 in heist.specialists:
            rng.choice(hands)["muscle"] = True
        return table, hands

    def _order(self, rng, table, hands):
        """Mostly the true order, so that games are won as well as lost."""
        if rng.random() < 0.25:
            return rng.sample(range(len(hands)), len(hands))
        players = [{**hand, "chip": chip} for chip, hand in enumerate(hands, 1)]
        raw = {"variant": self.state.mix.variant.id, "players": players, **table}
        places = judge(read_showdown(raw).deal()).places
        return sorted(places, key=places.get)
