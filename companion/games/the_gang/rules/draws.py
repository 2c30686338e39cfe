"""The stacks of challenges, specialists and vault cards: what may come, and drawing it."""

from collections import Counter
from dataclasses import dataclass, replace
from random import Random

from companion.errors import Illegal
from companion.games.the_gang.rules.events import Draw, VaultCard
from companion.games.the_gang.rules.mix import NUMBERS, QUICK_ACCESS, named
from companion.games.the_gang.rules.state import State


@dataclass(frozen=True, slots=True)
class Stack:
    """The cards that may come. Any of them can, since a real stack may be in any order."""

    cards: tuple[int, ...]
    seen: tuple[int, ...]
    shuffled: bool = False

    @property
    def top(self) -> int | None:
        """The next card, while the stack is still in its order from 1 to 10."""
        unseen = [card for card in self.cards if card not in self.seen]
        if self.shuffled or not unseen:
            return None
        last = self.seen[-1] if self.seen else 0
        return next((card for card in unseen if card > last), unseen[0])

    def draw(self, rng: Random) -> int:
        fewest = min(map(self.seen.count, self.cards))
        return self.top or rng.choice([c for c in self.cards if self.seen.count(c) == fewest])


def drawn_at_random(state: State) -> bool:
    """Whether the next challenge is random: in Master Thief, and Professional's lasting one."""
    mode = state.mix.mode
    return mode == "master-thief" or (mode == "professional" and state.lasting is None)


def challenge_stack(state: State) -> Stack:
    barred = {*state.heist.challenges, *([] if state.mix.has_quick_access else [QUICK_ACCESS])}
    cards = tuple(card for card in state.mix.challenges if card not in barred)
    return Stack(cards, state.challenges_seen, drawn_at_random(state))


def specialist_stack(state: State) -> Stack:
    return Stack(tuple(NUMBERS), state.specialists_seen)


def vault_stack(state: State) -> list[VaultCard]:
    """The host's vault cards that are still face down."""
    cards = state.options.vault_cards or ()
    return list((Counter(cards) - Counter(state.vaults_seen)).elements()) or list(cards)


def turn(state: State, event: Draw) -> State:
    if not (event.challenges or event.specialist or event.vault):
        raise Illegal("nothing-drawn")
    for card in event.challenges or ():
        state = _turn_challenge(state, card)
    if event.specialist:
        state = _turn_specialist(state, event.specialist)
    if event.vault:
        state = _turn_vault(state, event.vault)
    return state


def draw_for_table(state: State, secret: str) -> Draw:
    """Draws every card that is due and that the app knows."""

    def rng(stack: str) -> Random:
        return Random(f"{secret} {stack} {state.heist.number} {len(state.heist.challenges)}")

    due, vaults = state.heist.due, vault_stack(state)
    if due.vault and not (vaults or due.challenges):
        raise Illegal("vault-cards-unknown")
    specialist = specialist_stack(state).draw(rng("specialists")) if due.specialist else None
    vault = rng("vaults").choice(vaults) if due.vault and vaults else None
    challenges: list[int] = []
    for _ in range(due.challenges):
        challenges.append(challenge_stack(state).draw(rng("challenges")))
        state = _turn_challenge(state, challenges[-1])
    return Draw(challenges=tuple(challenges) or None, specialist=specialist, vault=vault)


def _turn_challenge(state: State, card: int) -> State:
    heist = state.heist
    if not heist.due.challenges:
        raise Illegal("no-challenge-due")
    if reason := _why_barred(state, card):
        raise Illegal(reason, card=named(card))
    due = replace(heist.due, challenges=heist.due.challenges - 1)
    heist = replace(heist, due=due, challenges=(*heist.challenges, card))
    if state.mix.mode == "professional" and state.lasting is None:
        return replace(state, heist=heist, lasting=card)
    return replace(state, heist=heist, challenges_seen=(*state.challenges_seen, card))


def _why_barred(state: State, card: int) -> str | None:
    if card not in state.mix.challenges:
        return "challenge-needs-flop"
    if card in state.heist.challenges:
        return "challenge-in-play"
    # Professional's stack has no Quick Access, but stored records have turned it from there.
    return "challenge-not-random" if card == QUICK_ACCESS and drawn_at_random(state) else None


def _turn_specialist(state: State, card: int) -> State:
    heist = state.heist
    if not heist.due.specialist:
        raise Illegal("no-specialist-due")
    heist = replace(heist, due=replace(heist.due, specialist=False), specialist=card)
    return replace(state, heist=heist, specialists_seen=(*state.specialists_seen, card))


def _turn_vault(state: State, card: VaultCard) -> State:
    heist = state.heist
    if not heist.due.vault:
        raise Illegal("no-vault-due")
    heist = replace(heist, due=replace(heist.due, vault=False), dark_chip=card.chip)
    return replace(state, heist=heist, vaults_seen=(*state.vaults_seen, card))
