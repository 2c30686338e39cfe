#!/usr/bin/env python3
"""Sets up .venv where needed, then runs Tableside.

python3 run.py          serves the app
python3 run.py ARGS     runs `tableside ARGS`
python3 run.py test     runs the tests; further arguments go to pytest
"""

# Kept readable by Python 3.6, so that it reaches the message below: hence the quoted types.
import hashlib
import locale
import os
import re
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed"
OLDEST = (3, 11)

# What .venv's own Python is asked, from the least to the most.
SUITS = (
    f"import os, sys, sysconfig; assert sys.version_info >= {OLDEST}; "
    "os.stat(sysconfig.get_path('purelib'))"  # gone once the system's Python is upgraded
)
IS_FILLED = "from importlib.util import find_spec as f; assert f('companion') and f('flask')"
WORKS = "import companion.cli.group, companion.web.app, print.pdf, vision.qr"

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
    "as-before": (
        "For now, Tableside starts with the libraries that it already has.",
        "우선 이미 설치된 라이브러리로 Tableside를 켤게요.",
    ),
    "busy": (
        "Tableside is being set up in another window. Close this one, and wait for that one.",
        "다른 창에서 Tableside를 설치하고 있어요. 이 창은 닫고 그 창을 기다려 주세요.",
    ),
    "disk-full": (
        "The disk is full. Free 1 GB, and start Tableside again.",
        "디스크가 가득 찼어요. 1GB를 비우고 다시 켜 주세요.",
    ),
    "long-path": (
        "This folder's path is too long for Windows. Move it to C:\\Tableside, and start it there.",
        "폴더 경로가 윈도우에서 쓰기에 너무 길어요. C:\\Tableside 로 옮긴 다음 다시 켜 주세요.",
    ),
    "unwritable": (
        "Tableside cannot write in its folder. Close its other windows, or move the folder to one "
        "of your own, such as Documents. Then start it again.",
        "Tableside 폴더에 파일을 쓸 수 없어요. 다른 Tableside 창을 닫거나, 폴더를 '문서' 같은 "
        "내 폴더로 옮긴 다음 다시 켜 주세요.",
    ),
    "no-venv": (
        "This Python lacks a part. On Debian or Ubuntu, first run: sudo apt install python3-venv",
        "Python에 빠진 부분이 있어요. "
        "데비안이나 우분투에서는 먼저 sudo apt install python3-venv 를 실행해 주세요.",
    ),
    "certificate": (
        "The download site's certificate was refused. Check this computer's date, and sign in to "
        "the Wi-Fi if it asks. If an antivirus or the network inspects downloads, try a phone's "
        "hotspot.",
        "다운로드 사이트의 인증서를 확인하지 못했어요. 컴퓨터의 날짜가 맞는지, 와이파이에 로그인이 "
        "필요한지 확인해 주세요. 백신이나 네트워크가 다운로드를 검사한다면 휴대폰 핫스팟으로 "
        "해 보세요.",
    ),
    "proxy": (
        "This computer's proxy did not let the download through. Check the proxy in its network "
        "settings, and start Tableside again.",
        "프록시를 거쳐 내려받지 못했어요. 컴퓨터의 네트워크 설정에서 프록시를 확인하고 다시 "
        "켜 주세요.",
    ),
    "refused": (
        "The download site is down, or this network blocks it. Try later, or on a phone's hotspot.",
        "다운로드 사이트가 멈췄거나 이 네트워크에서 막혀 있어요. 잠시 뒤에, 또는 휴대폰 핫스팟으로 "
        "해 보세요.",
    ),
    "offline": (
        "The libraries could not be downloaded. Check the internet, and start Tableside again.",
        "라이브러리를 내려받지 못했어요. 인터넷 연결을 확인하고 다시 켜 주세요.",
    ),
    "32-bit": (
        "This Python is 32-bit, and Tableside needs a 64-bit one, on a 64-bit system. Get it from "
        "https://www.python.org/downloads/ and start Tableside again.",
        "32비트 Python으로는 설치할 수 없어요. 64비트 운영체제에 64비트 Python을 설치하고 다시 "
        "켜 주세요. https://www.python.org/downloads/",
    ),
    "no-wheel": (
        "A library is not made for this Python ({python}) on this system. Tableside needs Python "
        "3.11 to 3.15, and a Mac needs macOS 13 or newer. Install Python 3.14 from "
        "https://www.python.org/downloads/ and start Tableside again.",
        "이 컴퓨터의 Python {python}에 맞는 라이브러리가 없어요. Python은 3.11~3.15, 맥은 macOS 13 "
        "이상이어야 해요. https://www.python.org/downloads/ 에서 Python 3.14를 설치하고 다시 "
        "켜 주세요.",
    ),
    "unknown": (
        "Tableside could not be set up. The lines above say why.",
        "Tableside를 설치하지 못했어요. 이유는 위에 나와 있어요.",
    ),
}

# How each cause shows in what Python and pip say. The first match counts, since pip ends with "No
# matching distribution" after any failed look-up. Windows translates its errors, but not their
# numbers.
CAUSES = {
    "disk-full": r"\[Errno (28|69|122)\]|\[WinError (39|112)\]|No usable temporary directory",
    "long-path": r"\[WinError 206\]|Long Path",
    "no-venv": r"No module named '?(ensurepip|venv)",
    "certificate": r"CERTIFICATE_VERIFY_FAILED|SSLCertVerificationError|ssl-verification-failed",
    "proxy": r"ProxyError|[Pp]roxy.connection|ProxyURL|407 Client Error",
    "refused": r"(40[13]|429|451|5\d\d) (Client Error|Server Error|error responses)",
    "offline": r"connection (broken|error)|Connection(Pool|Error| broken)|didn't respond"
    r"|connection-(failed|timeout)|incomplete-download|DO NOT MATCH THE HASHES",
    "unwritable": r"\[Errno (1|13|30)\]|\[WinError (5|19|32)\]",
    "no-wheel": r"No matching distribution|ResolutionImpossible|requires a different Python",
}
# A .venv made afresh, by this Python, mends none of the others.
MAY_LIE_IN_VENV = ("no-venv", "no-wheel", "unknown")


class SetUpError(Exception):
    """Holds what the failed command said."""


def cause_of(error: Exception) -> str:
    return next((key for key in CAUSES if re.search(CAUSES[key], str(error))), "unknown")


def words(key: str) -> str:
    asked = re.findall(r" --lang[ =](\w+)", " ".join(sys.argv))
    system = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    language = next(filter(None, [*asked, *system]), locale.setlocale(locale.LC_CTYPE))
    return WORDS[key][language.lower().startswith("ko")].format(python=sys.version.split()[0])


def say(text: str) -> None:
    """Standard output is left to Tableside, whose --json lines a program may be reading."""
    print(text, file=sys.stderr, flush=True)


def call(*command: "str | Path") -> None:
    done = subprocess.run(
        [str(part) for part in command],
        cwd=ROOT,
        env={**os.environ, "PYTHONIOENCODING": "utf-8"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        fetches = re.findall(r"Could not fetch URL http.*\n", done.stdout)
        raise SetUpError("".join(fetches) + done.stderr)


def venv_passes(check: str) -> bool:
    try:
        call(PYTHON, "-P", "-c", check)
    except (SetUpError, OSError):
        return False
    return True


def pip_install(*what: str) -> None:
    """Never a source release, which would need a compiler."""
    flags = ["--disable-pip-version-check", "--no-input", "--only-binary", ":all:"]
    flags += ["--constraint", "constraints.txt"]
    try:
        call(PYTHON, "-m", "pip", "install", *flags, *what)
    except SetUpError as error:
        if cause_of(error) != "no-wheel":
            raise
        # Only among its details does pip tell a page that failed from a page with no wheel. They
        # slow it by half, so they are not asked for the first time.
        call(PYTHON, "-m", "pip", "install", "-vv", *flags, *what)


def make_pth_relative() -> None:
    """An editable install writes this folder's path in UTF-8, which Python 3.11 reads in the
    system's encoding: under a Korean name it cannot start (CPython issue 117793)."""
    for pattern in ("Lib/site-packages", "lib/python*/site-packages"):
        for pth in VENV.glob(pattern + "/*tableside.pth"):
            line = os.path.relpath(ROOT, pth.parent).encode("ascii")
            if pth.read_bytes() != line:
                pth.write_bytes(line)


def install(for_tests: bool) -> None:
    call(PYTHON, "-m", "ensurepip", "--default-pip")
    # In an isolated build, pip would fetch the backend anew each time, and past the constraints.
    pip_install("hatchling")
    pip_install("--no-build-isolation", "--editable", ".[test]" if for_tests else ".")
    make_pth_relative()
    with suppress(SetUpError):  # OpenCV stands in where it has no wheel
        pip_install("onnxruntime")


def install_or_remake(for_tests: bool) -> None:
    """Keeps a .venv that works, or whose trouble lies elsewhere, as when the internet is down."""
    if venv_passes(SUITS):
        try:
            install(for_tests)
        except SetUpError as error:
            if cause_of(error) not in MAY_LIE_IN_VENV or venv_passes(WORKS):
                raise
        else:
            if venv_passes(WORKS):
                return
    call(sys.executable, "-m", "venv", "--clear", "--without-pip", VENV)
    install(for_tests)


@contextmanager
def set_up_lock() -> "Iterator[None]":
    """A starter is easily run twice. SQLite's is the one file lock that every system has."""
    import sqlite3

    path = ROOT / ".venv.lock"
    path.open("ab").close()  # fails with an error that names its cause, as SQLite's does not
    with closing(sqlite3.connect(path, timeout=0)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:  # some network drives have no locks
                sys.exit(words("busy"))
        yield


def set_up(for_tests: bool) -> None:
    # The `tableside` script holds this folder's path, so a moved folder is set up again.
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted = (hashlib.sha256(recipe + bytes(ROOT)).hexdigest() + " test" * for_tests).encode()
    make_pth_relative()
    if STAMP.exists() and STAMP.read_bytes().startswith(wanted) and venv_passes(IS_FILLED):
        return
    with set_up_lock():
        say(words("installing"))
        install_or_remake(for_tests)
        STAMP.write_bytes(wanted)


def explain(error: Exception) -> None:
    cause, lines = cause_of(error), str(error).splitlines()
    if cause in CAUSES:  # one line is enough: pip's details end in a traceback
        lines = [line for line in lines if re.search(CAUSES[cause], line)][:1]
    if cause == "no-wheel" and sys.maxsize < 2**32:
        cause = "32-bit"
    say("\n".join([*lines[-20:], "", words(cause)]))


def main(args: "list[str]") -> int:
    if sys.version_info < OLDEST:
        sys.exit(words("old"))
    testing = args[:1] == ["test"]
    try:
        set_up(testing)
    except (SetUpError, OSError) as error:
        explain(error)
        if testing or not venv_passes(WORKS):
            return 1
        say(words("as-before"))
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
