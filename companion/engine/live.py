"""Games in play. Taps and the camera both come through here: verified, stored, then announced."""

import secrets
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from companion import limits
from companion.engine.log import Change, Log
from companion.engine.record import Record, write_record
from companion.engine.rules import Json, Player, Seats, Setup
from companion.errors import Illegal, Invalid, Refusal, Stale
from companion.rates import Rate
from companion.store.games import Game, GameStore
from companion.validation import excerpt

_GAMES_IN_MEMORY = 500
_LOCKS = 256


@dataclass(slots=True)
class _Held:
    game: Game
    rate: Rate = field(default_factory=lambda: Rate(*limits.MOVE_RATE))


class LiveGames:
    def __init__(self, store: GameStore) -> None:
        self._store = store
        self._held: OrderedDict[str, _Held] = OrderedDict()
        self._holding = threading.Lock()
        # A game keeps its lock when it drops out of memory, for locks go by its id.
        self._locks = [threading.RLock() for _ in range(_LOCKS)]
        # Each is called with a game's id and version after a change, and must not block.
        self.listeners: list[Callable[[str, int], None]] = []

    def get(self, game_id: str) -> Game:
        if held := self._held.get(game_id):
            return held.game
        with self._locked(game_id) as held:
            return held.game

    def create(self, record: Record, table_id: int | None = None) -> Game:
        """A new game with the record's events, each of which can be undone."""
        return self._create(record, table_id, None)

    def change(
        self,
        game_id: str,
        version: int,
        change: Change,
        *,
        key: str | None = None,
        token: str | None = None,
        drop_later: bool = False,
    ) -> int:
        """Gives the new version once the change is on disk. Its events may be raw or parsed."""
        with self._locked(game_id) as held:
            game = held.game
            if key and (answered := self._store.version_of_key(game_id, key)):
                return answered
            held.rate.spend()
            if version != game.log.version:
                raise Stale("stale").with_details(version=game.log.version)
            if version >= limits.CHANGES:
                raise Illegal("game-too-long", most=limits.CHANGES)
            change = replace(change, events=tuple(_admitted(game, change, game.seats_of(token))))
            game = replace(game, log=game.log.after(change, drop_later))
            self._store.append(game, change, key)
            held.game = game
            self.announce(game_id)
            return game.log.version

    def claim(self, game_id: str, token: str, seats: Iterable[int]) -> Game:
        """The token holds exactly these seats from now on."""
        with self._locked(game_id) as held:
            held.rate.spend()
            tokens = {seat: other for seat, other in held.game.tokens.items() if other != token}
            count = len(held.game.setup.players)
            for seat in set(seats):
                if seat not in range(count):
                    raise Invalid("no-such-seat", seat=excerpt(seat), last=count - 1)
                if seat in tokens:
                    raise Stale("seat-taken")
                tokens[seat] = token
            return self._seat(held, tokens)

    def free_seats(self, game_id: str) -> Game:
        with self._locked(game_id) as held:
            return self._seat(held, {})

    def reseat(self, game_id: str, players: Sequence[Player], first: int) -> Game:
        """Other players or another order, before the first move. Seat claims follow the colours."""
        with self._locked(game_id) as held:
            old, rules = held.game, held.game.log.rules
            if old.log.head.number:
                raise Illegal("already-begun")
            setup = old.setup.model_copy(update={"players": tuple(players), "first": first})
            setup = rules.complete(setup)
            claims = {old.setup.players[seat].colour: token for seat, token in old.tokens.items()}
            tokens = {
                s: claims[p.colour] for s, p in enumerate(setup.players) if p.colour in claims
            }
            log = Log.begin(rules, setup, old.log.version).after(Change("open"))
            game = replace(old, setup=setup, log=log, tokens=tokens)
            self._store.append(game, Change("open"), None)
            held.game = game
            self.announce(game_id)
            return game

    def rematch(self, game_id: str) -> Game:
        """The same players, in the same seats. Two taps at once start one game."""
        with self._locked(game_id) as held:
            old = held.game
            if not old.rematch:
                rules = old.log.rules
                setup: Setup = rules.complete(rules.rematch(old.log.head.state, old.setup))
                new = self._create(Record(rules, setup, []), old.table_id, old)
                held.game = replace(old, rematch=new.id)
                self.announce(game_id)
                return new
        return self.get(old.rematch)

    def delete(self, game_id: str) -> None:
        with self.paused():
            self._store.delete(game_id)

    @contextmanager
    def paused(self) -> Iterator[None]:
        """No move is made while the database is changed from outside. Then every phone looks."""
        with ExitStack() as stack:
            for lock in self._locks:
                stack.enter_context(lock)
            try:
                yield
            finally:
                with self._holding:
                    were_held, self._held = self._held, OrderedDict()
                versions = self._store.versions(were_held)
                for game_id, held in were_held.items():
                    self._tell(game_id, versions.get(game_id, held.game.log.version))

    def announce(self, game_id: str) -> None:
        """Makes every phone look again. The camera's notices use it with no new version."""
        with self._locked(game_id) as held:
            self._tell(game_id, held.game.log.version)

    def _tell(self, game_id: str, version: int) -> None:
        for listener in self.listeners:
            listener(game_id, version)

    def _create(self, record: Record, table_id: int | None, follows: Game | None) -> Game:
        rules, secret = record.rules, secrets.token_hex(16)
        log, changes = Log.begin(rules, record.setup), []
        if not record.events and (opening := rules.opening(log.head.state, secret)):
            changes.append(Change("open", tuple(opening)))
            log = log.after(changes[0])
        for index, raw in enumerate(record.events):
            try:
                changes.append(Change("add", (rules.parse(raw),)))
                log = log.after(changes[-1])
            except Refusal as refusal:
                raise refusal.with_details(event=index) from None
        tokens = follows.tokens if follows else {}
        game = Game(secrets.token_urlsafe(16), record.setup, log, secret, table_id, None, tokens)
        played = record.played.timestamp() if record.played else None
        self._store.insert(game, changes, played, follows.id if follows else None)
        return game

    def _seat(self, held: _Held, tokens: dict[int, str]) -> Game:
        game = replace(held.game, tokens=tokens)
        self._store.save_seats(game)
        held.game = game
        self.announce(game.id)
        return game

    def _lock(self, game_id: str) -> threading.RLock:
        return self._locks[hash(game_id) % _LOCKS]

    @contextmanager
    def _locked(self, game_id: str) -> Iterator[_Held]:
        with self._lock(game_id):
            held = self._held.get(game_id) or _Held(self._store.load(game_id))
            with self._holding:
                self._held[game_id] = held
                self._held.move_to_end(game_id)
                if len(self._held) > _GAMES_IN_MEMORY:
                    self._held.popitem(last=False)
            yield held


def _admitted(game: Game, change: Change, seats: Seats) -> Iterator[Any]:
    rules = game.log.rules
    state = (game.log.before(change.index) if change.op == "replace" else game.log.head).state
    for raw in change.events:
        parsed = raw if isinstance(raw, tuple(rules.events.values())) else rules.parse(raw)
        event = rules.admit(state, parsed, seats, game.secret)
        state = rules.apply(state, event)
        yield event


def record_of(game: Game, seats: Seats) -> Json:
    """The record as it stands, as these seats may read it."""
    state, steps = game.log.head.state, game.log.steps()
    events: Sequence[Json] = [game.log.rules.mask(state, step.event, seats) for step in steps]
    return write_record(game.setup, events)
