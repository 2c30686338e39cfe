"""A real server, on a loop that fails to accept as Windows does."""

import os

import pytest

# Every other accept fails. asyncio's own server gives its port up, as on Windows.
FLAKY = """
import asyncio, itertools

Loop, count = asyncio.SelectorEventLoop, itertools.count()
accept = Loop.sock_accept

async def sock_accept(loop, listener):
    link, address = await accept(loop, listener)
    if next(count) % 2:
        return link, address
    link.close()
    error = OSError(22, "The specified network name is no longer available")
    loop.call_exception_handler({"message": "Never retrieved", "exception": error})
    raise error

Loop.sock_accept = sock_accept
Loop._accept_connection = lambda loop, factory, listener, *_: listener.close()
"""


def test_the_port_outlives_phones_that_drop_off_as_they_connect(
    serve, tmp_path, monkeypatch, capfd
):
    (tmp_path / "sitecustomize.py").write_text(FLAKY, encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    server = serve()
    for _ in range(3):
        with pytest.raises(OSError):
            server.call("/api/games/none")
        assert server.call("/api/games/none")[0] == 404
    assert "network name" not in capfd.readouterr().err
