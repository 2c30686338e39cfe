"""Nothing leaves the computer. conftest.py holds every test to that; these try the guard itself."""

import os
import re
import socket
import subprocess
import sys

import pytest

from tests.support.offline import sitecustomize as guard
from tests.support.paths import ROOT

CALLS = {
    "socket.connect": lambda here: socket.socket().connect(here),
    "socket.sendto": lambda here: socket.socket(type=socket.SOCK_DGRAM).sendto(b"", here),
    "socket.getaddrinfo": lambda here: socket.create_connection(here),
    "socket.gethostbyname": lambda here: socket.gethostbyname(here[0]),
    "socket.gethostbyaddr": lambda here: socket.gethostbyaddr(here[0]),
    "socket.getnameinfo": lambda here: socket.getnameinfo(here, 0),
}
# An audit event alone: nothing is sent, even if the guard should fail.
PRETENDS = """
import contextlib, sys
with contextlib.suppress(OSError):
    sys.audit("socket.getaddrinfo", "elsewhere.invalid", 443, 0, 0, 0)
"""
ONNXRUNTIME = """
import os
print("loaded with", os.environ.get("ORT_DISABLE_TELEMETRY"))
def disable_telemetry_events(): print("events off")
quantization = None
"""


@pytest.mark.parametrize("event", CALLS)
def test_the_guard_stops_a_call_before_it_is_made(event, refused_calls, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        monkeypatch.setattr(guard, "OURS", set())  # so that our own listener plays the stranger
        with pytest.raises(PermissionError):
            CALLS[event](listener.getsockname())
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert refused_calls() == [f"{event} 127.0.0.1"]


def test_a_refusal_that_a_subprocess_swallows_is_still_seen(refused_calls):
    subprocess.check_call([sys.executable, "-c", PRETENDS])
    assert refused_calls() == ["socket.getaddrinfo elsewhere.invalid"]


@pytest.mark.parametrize(
    "code", ["import vision.models as m; m.has_onnxruntime()", "import vision.training.export"]
)
def test_telemetry_is_off_before_onnxruntime_loads(code, tmp_path):
    for name, text in {"onnxruntime": ONNXRUNTIME, "onnx": "", "torch": ""}.items():
        (tmp_path / f"{name}.py").write_text(text, encoding="ascii")
    env = os.environ | {"ORT_DISABLE_TELEMETRY": "0", "PYTHONPATH": str(tmp_path)}
    said = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, env=env, text=True)
    assert said.splitlines() == ["loaded with 1", "events off"]


def test_nothing_else_imports_onnxruntime_not_even_a_test():
    imports = re.compile(r"^\s*(from|import) onnxruntime|import\w+\(.onnxruntime", re.MULTILINE)
    found = {
        path.relative_to(ROOT).as_posix()
        for folder in ("companion", "print", "tests", "vision")
        for path in (ROOT / folder).rglob("*.py")
        if imports.search(path.read_text(encoding="utf-8"))
    }
    assert found == {"vision/models.py", "vision/training/export.py"}
