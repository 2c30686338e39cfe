"""One camera following one game: frames in, moves into the game's log, and words for its phones."""

import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from companion.camera.decks import every_deck
from companion.camera.follower import Filming, Phrase, Question
from companion.engine.live import LiveGames
from companion.engine.log import Change
from companion.engine.rules import Json, Player
from companion.errors import Busy, Stale
from companion.scanning.readers import TaughtDecks
from companion.store.games import Game
from companion.words import say
from vision.aiming import SIDES, advice, side_needed
from vision.frames import Frame
from vision.look import Look
from vision.sighting import Sighting
from vision.watcher import Watcher

# Seconds
SILENT = 4.0  # without a frame, before the phones are told
ADVISE = 2.0

Kind = Literal["phone", "webcam", "photo"]


@dataclass(frozen=True, slots=True)
class Status:
    """What every phone at the table is shown. It never names a card in a hand."""

    state: str  # the follower's, or silent, unplugged or photo
    notices: tuple[Phrase, ...] = ()
    question: Question | None = None


class Session:
    def __init__(
        self,
        games: LiveGames,
        decks: TaughtDecks,
        game_id: str,
        kind: Kind,
        name: str,
        after_a_game: bool,
    ) -> None:
        self.game_id, self.kind, self.name = game_id, kind, name
        self.heard = time.monotonic()
        self.status = Status("photo" if kind == "photo" else "following")
        self.advice: list[str] = []
        self.side = SIDES[0]  # of the frames that a phone should send; it only grows
        self._games, self._lock, game = games, threading.RLock(), games.get(game_id)
        self.decks = [] if kind == "photo" else every_deck(game.definition, decks)
        self._watcher = Watcher(self.decks)
        self._filming = Filming(photo=kind == "photo", after_a_game=after_a_game)
        self._look: Look | None = None
        self._advise_at = 0.0
        self._last_advice: list[str] = []
        self._declined: set[str] = set()
        self._warnings: tuple[Phrase, ...] = ()
        self._begin(game)

    @property
    def live(self) -> bool:
        return self.kind != "photo" and time.monotonic() - self.heard < SILENT

    def see(self, frame: Frame, now: float, wait: bool = False) -> None:
        """Reads one frame. Raises Busy while the last is still being read, so none queues."""
        if not self._lock.acquire(blocking=wait):
            raise Busy("busy")
        try:
            look = self._watcher.look(frame, now, self._follower.discards)
            self.heard = time.monotonic()
            game = self._games.get(self.game_id)
            deck, before = self._watcher.deck, self._look or look
            readable = deck.cards if deck and not deck.printed else None
            turned = (before.width < before.height) != (look.width < look.height)
            if turned or game.setup != self._setup or readable != self._filming.readable:
                self._filming = replace(self._filming, readable=readable)
                self._begin(game)
            self._look = look
            self._commit(game, self._follower.follow(look, now, game.log))
            if now >= self._advise_at:
                self._advise(advice(frame, look, deck))
                self.side, self._advise_at = max(self.side, side_needed(look, deck)), now + ADVISE
        finally:
            self._lock.release()

    def see_photo(self, sightings: Sequence[Sighting], width: int, height: int) -> None:
        """Treats one photo as five seconds of film in which nothing moves."""
        look = Look(tuple(seen for seen in sightings if seen.sure), width, height)
        with self._lock:
            if unsure := len(sightings) - len(look.cards):
                self._warnings = (Phrase("notice.unsure", {"count": unsure}),)
            game = self._games.get(self.game_id)
            for second in range(5):
                change = self._follower.follow(look, second, game.log)
            self._commit(game, change)

    def answer(self, key: str, choice: str) -> None:
        with self._lock:
            game, asked = self._games.get(self.game_id), self.status.question
            if not asked or asked.key != key or choice not in asked.choices:
                raise Stale("question-gone")
            if asked.asks.code != "ask.seats":
                self._follower.answer(key, choice)
            elif choice == "yes":
                self._begin(game := self._reseat(game, key.split()))
            else:
                self._declined.add(key)
            self._commit(game, self._follower.propose(game.log))

    def check(self) -> None:
        """Called between frames: tells the phones if the camera stopped, and takes in taps."""
        if not self.live and self._lock.acquire(blocking=False):
            try:
                game = self._games.get(self.game_id)
                self._commit(game, self._follower.propose(game.log))
            finally:
                self._lock.release()

    def preview(self, lang: str) -> Json:
        """The outlines, advice and last moves that the filming device shows."""
        with self._lock:
            game = self._games.get(self.game_id)
            moves = self._follower.moves(game.log, last=3)
            return {
                **self._follower.preview(lang),
                "advice": [
                    say(f"camera.advice.{code}", lang, game=game.setup.game) for code in self.advice
                ],
                "side": self.side,
                "moves": [line.said(lang, game.setup) for line in moves],
            }

    def _begin(self, game: Game) -> None:
        self._setup = game.setup
        self._follower = game.definition.follower(game.setup, self._filming)

    def _advise(self, codes: list[str]) -> None:
        """A hunting focus blurs one picture, and a phone may yet send more pixels."""
        passing = {"blurred", "too-small", "too-far"}.difference(self._last_advice)
        self.advice, self._last_advice = [code for code in codes if code not in passing], codes

    def _commit(self, game: Game, change: Change | None) -> None:
        follower, games = self._follower, self._games
        if change and not game.rematch:
            try:
                games.change(game.id, game.log.version, change)
                follower.entered()
            except Stale:
                pass  # a tap came first; the next look starts from it
        notices = (*follower.notices, *self._warnings) if self.live or self.kind == "photo" else ()
        status = Status(self._state(), notices, follower.question or self._seating_question(game))
        if status != self.status:
            self.status = status
            games.announce(game.id)

    def _state(self) -> str:
        if not self.live:
            return {"photo": "photo", "phone": "silent", "webcam": "unplugged"}[self.kind]
        return self._follower.state

    def _seating_question(self, game: Game) -> Question | None:
        colours = None if game.log.head.number else self._follower.seating()
        seated = [str(player.colour) for player in game.setup.players]
        if not colours or (key := " ".join(colours)) in self._declined:
            return None
        if len(colours) == len(seated) and key in " ".join(seated * 2):
            return None
        choices = {answer: Phrase(f"choice.{answer}") for answer in ("yes", "no")}
        return Question(key, Phrase("ask.seats", {"colours": key}), choices)

    def _reseat(self, game: Game, colours: list[str]) -> Game:
        """Seats these colours in order. A name keeps its colour if that is among them."""
        old = {player.colour: player for player in game.setup.players}
        spare = (player.name for colour, player in old.items() if colour not in colours)
        players = [old.get(c) or Player(name=next(spare, ""), colour=c) for c in colours]
        opener = game.setup.players[game.setup.first].colour
        first = colours.index(opener) if opener in colours else 0
        return self._games.reseat(game.id, players, first)
