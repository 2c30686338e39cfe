#!/usr/bin/env python3
"""Sets up .venv where needed, then runs Tableside.

python3 run.py          serves the app
python3 run.py ARGS     runs `tableside ARGS`
python3 run.py test     runs the tests; further arguments go to pytest
"""

# Kept readable by old Pythons, so that they reach the message below.
from __future__ import annotations

import hashlib
import locale
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST = (3, 11)

# The app's words cannot be loaded before set-up, so these few words stand here.
WORDS = {
    "old": (
        "Tableside needs Python 3.11 or newer: get it from https://www.python.org/downloads/",
        "Python 3.11 이상이 필요해요. https://www.python.org/downloads/ 에서 받아 주세요.",
    ),
    "installing": (
        "Setting up Tableside. This needs the internet, and takes a minute or two, once.",
        "Tableside를 설치하고 있어요. 처음 한 번만 인터넷이 필요하고 1~2분쯤 걸려요.",
    ),
    "no-venv": (
        "Python could not make the .venv folder. Check that this folder can be written to. "
        "On Debian or Ubuntu, first run: sudo apt install python3-venv",
        ".venv 폴더를 만들지 못했어요. 이 폴더에 쓸 수 있는지 확인해 주세요. "
        "데비안이나 우분투에서는 먼저 sudo apt install python3-venv 를 실행해 주세요.",
    ),
    "no-install": (
        "The libraries could not be installed. Check the internet connection, and run this again.",
        "라이브러리를 설치하지 못했어요. 인터넷 연결을 확인하고 다시 실행해 주세요.",
    ),
}


def words(key: str) -> str:
    system = os.environ.get("LC_ALL") or os.environ.get("LANG") or locale.getlocale()[0] or ""
    asked = [b for a, b in zip(sys.argv, sys.argv[1:]) if a == "--lang"]  # noqa: B905
    return WORDS[key][(asked or [system])[0].lower().startswith("ko")]


def succeeds(*command: str | Path) -> bool:
    """Standard output is left to Tableside, whose --json lines a program may be reading."""
    try:
        return subprocess.call([str(part) for part in command], stdout=sys.stderr) == 0
    except OSError:
        return False


def set_up(for_tests: bool) -> None:
    # An editable install holds this folder's path, so a moved folder is set up again.
    recipe = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / "installed"
    installed = stamp.read_text(encoding="ascii") if stamp.exists() and PYTHON.exists() else ""
    wanted = recipe + (" test" if for_tests else "")
    if installed.startswith(wanted):
        return
    print(words("installing"), file=sys.stderr, flush=True)
    has_pip = succeeds(PYTHON, "-c", "import importlib.util as u; exit(not u.find_spec('pip'))")
    if not (has_pip or succeeds(sys.executable, "-m", "venv", "--clear", VENV)):
        sys.exit(words("no-venv"))
    project = f"{ROOT}[test]" if for_tests else ROOT
    if not succeeds(
        PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", project
    ):
        sys.exit(words("no-install"))
    stamp.write_text(wanted, encoding="ascii")


def main(args: list[str]) -> int:
    if sys.version_info < OLDEST:
        sys.exit(words("old"))
    testing = args[:1] == ["test"]
    set_up(testing)
    if testing:
        os.chdir(ROOT)
    command = [str(PYTHON), "-m", *(["pytest", *args[1:]] if testing else ["companion", *args])]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no exec. Ctrl-C reaches the child too, and it ends cleanly by itself.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
