"""A real `tableside serve` on loopback."""

import json
import subprocess
import sys
import urllib.error
import urllib.request
from urllib.parse import urlsplit

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Server:
    """After start(): url (always the loopback one), host_url, secure_url, port and process."""

    def __init__(self, data, *flags, https=False):
        self.data, self.port, self.process = data, 0, None
        self.flags = [*map(str, flags), *([] if https else ["--no-https"])]

    def start(self):
        where = ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.data)]
        command = [sys.executable, "-m", "companion", "serve", "--json", *where, *self.flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE)
        said = json.loads(self.process.stdout.readline())
        assert "error" not in said, said
        self.host_url, self.secure_url = said["host_url"], said["secure_url"]
        self.port = urlsplit(self.host_url).port
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process.stdout.close()

    def restart(self):
        self.kill()
        return self.start()

    def call(self, path, body=None, headers=None):
        """The status and JSON answer of a GET or, with a body, a POST."""
        data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        try:
            reply = DIRECT.open(urllib.request.Request(self.url + path, data, headers or {}))
        except urllib.error.HTTPError as refusal:
            reply = refusal
        with reply:
            return reply.status, json.load(reply)

    def new_game(self, record):
        status, game = self.call("/api/games", record)
        assert status == 201, game
        return game["id"]

    def record(self, game_id):
        return self.call(f"/api/games/{game_id}/record")[1]
