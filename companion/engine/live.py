"""Games in play. Taps and the camera both come through here: verified, stored, then announced."""

import secrets
import threading
from collections import OrderedDict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from companion import limits
from companion.engine.log import Change, Log
from companion.engine.record import Record, write_record
from companion.engine.rules import Json, Player, Seats, Setup, check_seat
from companion.engine.seats import Kind, traced
from companion.errors import Illegal, Invalid, Refusal, Stale
from companion.rates import Rate
from companion.store.games import Game, GameStore

_GAMES_IN_MEMORY = 500
_LOCKS = 256


@dataclass(slots=True)
class _CachedGame:
    game: Game
    rate: Rate = field(default_factory=lambda: Rate(*limits.MOVE_RATE))


class LiveGames:
    """Holds recent games in memory, and makes each game's changes one at a time."""

    def __init__(self, store: GameStore) -> None:
        self._store = store
        self._cache: OrderedDict[str, _CachedGame] = OrderedDict()
        self._cache_lock = threading.Lock()
        # Locks are chosen by a game's id, so it keeps its lock when it leaves the cache.
        self._locks = [threading.RLock() for _ in range(_LOCKS)]
        # Each is called with a game's id and version after a change, and must not block.
        self.listeners: list[Callable[[str, int], None]] = []

    def get(self, game_id: str) -> Game:
        if cached := self._cache.get(game_id):
            return cached.game
        with self._locked(game_id) as cached:
            return cached.game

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
        """Verifies, stores and announces a change, and gives the new version.

        Its events may be raw JSON or already parsed.
        """
        with self._locked(game_id) as cached:
            game = cached.game
            if key and (answered := self._store.version_of_key(game_id, key)):
                return answered
            cached.rate.spend()
            if version != game.log.version:
                raise Stale("stale").with_details(version=game.log.version)
            if version >= limits.CHANGES:
                raise Illegal("game-too-long", most=limits.CHANGES)
            change = replace(change, events=tuple(_admitted(game, change, game.seats_of(token))))
            game = replace(game, log=game.log.after(change, drop_later))
            self._store.append(game, change, key)
            cached.game = game
            self.announce(game_id)
            return game.log.version

    def claim(
        self, game_id: str, token: str, seats: Iterable[int], take_over: Collection[int] = ()
    ) -> Game:
        """Gives the token exactly these seats, and frees any others that it held.

        A seat that another holds is refused, unless it is also in `take_over`.
        """
        with self._locked(game_id) as cached:
            cached.rate.spend()
            tokens = {seat: other for seat, other in cached.game.tokens.items() if other != token}
            count = len(cached.game.setup.players)
            for seat in set(seats):
                check_seat(seat, count, Invalid)
                if seat in tokens and seat not in take_over:
                    raise Stale("seat-taken")
                tokens[seat] = token
            return self._seat(cached, tokens)

    def free_seats(self, game_id: str) -> Game:
        with self._locked(game_id) as cached:
            return self._seat(cached, {}, "free")

    def reseat(self, game_id: str, players: Sequence[Player], first: int) -> Game:
        """Changes the players or their order before the first move. Claims follow colours."""
        with self._locked(game_id) as cached:
            old, rules = cached.game, cached.game.log.rules
            if old.log.head.number:
                raise Illegal("already-begun")
            setup = old.setup.model_copy(update={"players": tuple(players), "first": first})
            setup = rules.complete(setup)
            places = {player.colour: seat for seat, player in enumerate(setup.players)}
            colours = enumerate(player.colour for player in old.setup.players)
            moved = {seat: places[colour] for seat, colour in colours if colour in places}
            tokens = {moved[seat]: token for seat, token in old.tokens.items() if seat in moved}
            trace = tuple(replace(c, seat=moved[c.seat]) for c in old.trace if c.seat in moved)
            log = Log.begin(rules, setup, old.log.version).after(Change("open"))
            game = replace(old, setup=setup, log=log, tokens=tokens, trace=trace)
            self._store.append(game, Change("open"), None)
            cached.game = game
            self.announce(game_id)
            return game

    def rematch(self, game_id: str) -> Game:
        """Starts the next game with the same seats, or gives it if it was started already."""
        with self._locked(game_id) as cached:
            old = cached.game
            if not old.rematch:
                rules = old.log.rules
                setup: Setup = rules.complete(rules.rematch(old.log.head.state, old.setup))
                new = self._create(Record(rules, setup, []), old.table_id, old)
                cached.game = replace(old, rematch=new.id)
                self.announce(game_id)
                return new
        return self.get(old.rematch)

    def delete(self, game_id: str) -> None:
        with self.paused():
            self._store.delete(game_id)

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Blocks all moves while the database is changed directly, then refreshes each phone."""
        with ExitStack() as stack:
            for lock in self._locks:
                stack.enter_context(lock)
            try:
                yield
            finally:
                with self._cache_lock:
                    dropped, self._cache = self._cache, OrderedDict()
                versions = self._store.versions(dropped)
                for game_id, cached in dropped.items():
                    self._notify(game_id, versions.get(game_id, cached.game.log.version))

    def announce(self, game_id: str) -> None:
        """Makes every phone at the game refresh, even with no new version."""
        with self._locked(game_id) as cached:
            self._notify(game_id, cached.game.log.version)

    def _notify(self, game_id: str, version: int) -> None:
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
        self._store.insert(game, changes, played, record.minutes, follows.id if follows else None)
        return game

    def _seat(self, cached: _CachedGame, tokens: dict[int, str], release: Kind = "let-go") -> Game:
        old = cached.game
        trace = traced(old.trace, old.log, old.tokens, tokens, release)
        game = replace(old, tokens=tokens, trace=trace)
        self._store.save_seats(game)
        cached.game = game
        self.announce(game.id)
        return game

    def _lock(self, game_id: str) -> threading.RLock:
        return self._locks[hash(game_id) % _LOCKS]

    @contextmanager
    def _locked(self, game_id: str) -> Iterator[_CachedGame]:
        with self._lock(game_id):
            cached = self._cache.get(game_id) or _CachedGame(self._store.load(game_id))
            with self._cache_lock:
                self._cache[game_id] = cached
                self._cache.move_to_end(game_id)
                if len(self._cache) > _GAMES_IN_MEMORY:
                    self._cache.popitem(last=False)
            yield cached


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
