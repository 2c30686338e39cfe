"""The real process, on loopback."""

import http.client
import json
import signal
import socket
import ssl
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

from companion.server import certificate
from tests.support.records import record, reveal


def connect(server):
    return closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=30))


def test_a_confirmed_move_survives_a_kill(server):
    game = server.new_game(record())
    assert (
        server.call(f"/api/games/{game}/events", {"version": 0, "event": reveal("fake")})[0] == 200
    )
    assert server.restart().record(game)["events"] == [reveal("fake")]


def test_ctrl_c_ends_both_ports_and_open_streams_cleanly(serve, capfd):
    server = serve(https=True)
    with connect(server) as link:
        link.request("GET", f"/api/games/{server.new_game(record())}/stream")
        stream = link.getresponse()
        assert stream.readline() == b"id: 0\n"
        server.process.send_signal(signal.SIGINT)
        assert stream.read().startswith(b"data:")
    assert server.process.wait(30) == 0
    said = capfd.readouterr().err
    assert "has stopped" in said
    assert "Traceback" not in said


def test_an_expired_certificate_is_replaced_at_the_start(serve, tmp_path):
    pem = tmp_path / certificate.FILE_NAME
    certificate.renew(pem, ["127.0.0.1"], datetime.now(UTC) - timedelta(days=900))
    port = urlsplit(serve(data=tmp_path, https=True).secure_url).port
    trusting = ssl.create_default_context(cafile=pem)
    with closing(http.client.HTTPSConnection("127.0.0.1", port, context=trusting)) as link:
        link.request("GET", "/")
        assert link.getresponse().status == 200


def test_a_second_server_and_a_busy_port_get_plain_messages(run, server, tmp_path):
    second = run("--data", server.data, "--host", "127.0.0.1", "--port", 0)
    assert (second.exit_code, "already running" in second.stderr) == (1, True)
    busy = run("--data", tmp_path / "other", "--host", "127.0.0.1", "--port", server.port)
    assert f"Port {server.port} is in use" in busy.stderr


def test_a_chunked_body_is_read_and_stalled_phones_hold_no_thread(server):
    begun = [
        b"POST /api/games HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{",
        b"POST /api/scan HTTP/1.1\r\nHost: x\r\nContent-Length: 3000000\r\n\r\nJFIF",
        b"POST /api/scan HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n9\r\nJFIF",
    ] * 70
    stalled = [socket.create_connection(("127.0.0.1", server.port)) for _ in begun]
    for phone, request in zip(stalled, begun, strict=True):
        phone.sendall(request)
    with connect(server) as link:
        link.request("POST", "/api/games", iter([json.dumps(record()).encode()]))
        assert link.getresponse().status == 201
    for phone in stalled:
        phone.close()


def test_the_stream_refuses_in_json(server):
    stream = f"/api/games/{server.new_game(record())}/stream"
    assert server.call(stream, headers={"Origin": "https://other.example"})[0] == 403
    assert server.call("/api/games/unknown/stream")[1]["error"]["code"] == "no-such-game"


def test_the_public_url_is_remembered_until_it_is_emptied(serve):
    def url_of_a_game(*flags):
        server = serve(*flags)
        url = server.call("/api/games", record())[1]["url"]
        server.kill()
        return url

    url_of_a_game("--public-url", "https://cafe.example/games/")
    assert url_of_a_game().startswith("https://cafe.example/games/g/")
    assert url_of_a_game("--public-url", "").startswith("http://127.0.0.1:")


def test_help_and_the_rules_load_no_model_or_image_library(tmp_path):
    script = """
import pathlib, sys
from companion.cafe import Cafe
from companion.cli.group import tableside
from companion.web.app import create_app
tableside(["--help"], standalone_mode=False)
client = create_app(Cafe(pathlib.Path(sys.argv[1]))).test_client()
assert client.get("/rules/the-gang").status_code == client.get("/").status_code == 200
print([name for name in ("cv2", "numpy", "onnxruntime") if name in sys.modules])
"""
    said = subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True)
    assert said.splitlines()[-1] == "[]"


def test_a_second_double_click_opens_the_running_hosts_page(run, server, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    done = run("--open", "--data", server.data, "--host", "127.0.0.1", "--port", server.port)
    assert (done.exit_code, opened) == (0, [server.host_url])
