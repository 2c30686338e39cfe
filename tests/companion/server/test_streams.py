import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from companion import limits
from companion.engine.log import Change
from companion.engine.record import read_record
from companion.errors import Busy, NotFound
from companion.server.streams import Streams
from tests.support.records import record, reveal


class Listener:
    def __init__(self, streams, game_id, **options):
        self.inbox, self.outbox = asyncio.Queue(), asyncio.Queue()
        serving = streams.serve(game_id, self.inbox.get, self.outbox.put, **options)
        self.task = asyncio.create_task(serving)

    async def hear(self):
        while "body" not in (message := await asyncio.wait_for(self.outbox.get(), 30)):
            pass
        return message["body"].decode()

    async def leave(self):
        await self.inbox.put({"type": "http.disconnect"})
        await self.task


def in_a_loop(scenario):
    """A thread of its own, for Playwright may be running a loop in this one."""
    with ThreadPoolExecutor(1) as pool:
        pool.submit(asyncio.run, scenario()).result()


@pytest.fixture
def game(cafe):
    return cafe.games.create(read_record(record())).id


def test_a_stream_tells_each_version_and_frees_all_when_closed(cafe, game):
    async def scenario():
        streams = Streams(cafe.games)
        phone = Listener(streams, game)
        assert await phone.hear() == 'id: 0\ndata: {"version": 0}\n\n'
        cafe.games.change(game, 0, Change("add", (reveal("fake"),)))
        assert (await phone.hear()).startswith("id: 1\n")
        await phone.leave()
        await asyncio.sleep(0)
        assert (streams.count, streams._followers) == (0, {})
        assert len(asyncio.all_tasks()) == 1

    in_a_loop(scenario)


def test_a_heartbeat_is_a_comment_unless_events_were_asked_for(cafe, game, monkeypatch):
    monkeypatch.setattr("companion.server.streams.HEARTBEAT_SECONDS", 0.01)

    async def scenario():
        streams = Streams(cafe.games)
        program, page = Listener(streams, game), Listener(streams, game, heartbeat_events=True)
        assert await program.hear() == await page.hear() == 'id: 0\ndata: {"version": 0}\n\n'
        for _ in range(2):
            assert await program.hear() == ": still here\n\n"
            assert await page.hear() == "event: heartbeat\ndata: {}\n\n"

    in_a_loop(scenario)


def test_streams_past_the_limit_and_for_no_game_are_refused(cafe, game, monkeypatch):
    monkeypatch.setattr(limits, "STREAMS_A_GAME", 1)

    async def scenario():
        streams = Streams(cafe.games)
        await Listener(streams, game).hear()
        with pytest.raises(Busy):
            await Listener(streams, game).task
        with pytest.raises(NotFound):
            await Listener(streams, "unknown").task
        assert streams.count == 1

    in_a_loop(scenario)
