"""run.py sets up a tiny project with a stand-in for pip. `tests.install` tries the real ones."""

import http.server
import importlib.metadata
import os
import shutil
import socket
import sqlite3
import ssl
import subprocess
import sys
import threading
import tomllib
from contextlib import closing

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import run
from companion.server import certificate
from tests.support.paths import ROOT

OFFLINE = (
    "WARNING: Retrying (Retry(total=4)) after connection broken by 'NewConnectionError()'\n"
    "ERROR: No matching distribution found for numpy"
)
NO_WHEEL = "ERROR: No matching distribution found for numpy"
# It fails with what the file .venv/fault, or else $FAULT, holds.
PIP = """
import os, pathlib, sys, sysconfig
with open("asked", "a") as asked:
    print(*sys.argv[1:], file=asked)
fault = pathlib.Path(".venv/fault")
if said := fault.read_text() if fault.exists() else os.environ.get("FAULT"):
    sys.exit(said)
if "onnxruntime" in sys.argv:
    sys.exit("ERROR: No matching distribution found for onnxruntime")
if "--editable" in sys.argv:
    libraries = pathlib.Path(sysconfig.get_path("purelib"))
    (libraries / "_tableside.pth").write_bytes(os.getcwd().encode("utf-8"))
    if not (libraries / "flask.py").exists():
        (libraries / "flask.py").touch()
"""
FILES = {
    "tools/pip.py": PIP,
    "tools/ensurepip.py": "",
    "pyproject.toml": "",
    "constraints.txt": "",
    "companion/__main__.py": "import flask; print('serving')",
    "companion/cli/group.py": "",
    "companion/web/app.py": "import flask",
    "print/pdf.py": "",
    "vision/qr.py": "",
}


class Project:
    def __init__(self, root):
        self.root, self.venv = root, root / ".venv"
        for name, text in FILES.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text, encoding="ascii")
        shutil.copy(ROOT / "run.py", root)

    def start(self, *args, fault=""):
        """As on Korean Windows, file names are UTF-8 and the system's encoding is another."""
        env = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "1", "FAULT": fault}
        return subprocess.run(
            [sys.executable, "-S", self.root / "run.py", *args],
            cwd=self.root.parent,
            env=env | {"PYTHONPATH": str(self.root / "tools")},
            capture_output=True,
            encoding="utf-8",
        )

    def serves(self, **more):
        return self.start(**more).stdout == "serving\n"

    def update(self):
        (self.root / "constraints.txt").write_text("numpy<9", encoding="ascii")

    @property
    def libraries(self):
        return next(self.venv.rglob("site-packages"))

    @property
    def asked(self):
        return (self.root / "asked").read_text(encoding="ascii").splitlines()


@pytest.fixture(scope="module")
def _set_up_once(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("run") / "바탕 화면 [1]")
    assert project.serves()
    (project.venv / "kept").touch()
    shutil.copytree(project.root, project.root.with_name("fresh"), symlinks=True)
    return project


@pytest.fixture
def project(_set_up_once):
    """Set up in a Korean folder, with no onnxruntime to be had."""
    root = _set_up_once.root
    shutil.rmtree(root)
    shutil.copytree(root.with_name("fresh"), root, symlinks=True)
    return _set_up_once


def test_it_installs_once_and_only_wheels_within_the_constraints(project):
    assert project.start(fault=OFFLINE).stderr == ""
    first_tries = [line for line in project.asked if "-vv" not in line]
    assert [line.split()[-1] for line in first_tries] == ["hatchling", ".", "onnxruntime"]
    assert all("--only-binary :all: --constraint constraints.txt" in line for line in project.asked)
    assert "--no-build-isolation" in project.asked[1]


def test_a_korean_path_that_an_earlier_install_wrote_is_mended(project):
    (project.libraries / "_tableside.pth").write_bytes(str(project.root).encode("utf-8"))
    assert project.serves(fault=OFFLINE)
    assert (project.libraries / "_tableside.pth").read_bytes().isascii()


@pytest.mark.parametrize("fault", [OFFLINE, NO_WHEEL], ids=["offline", "no-wheel"])
def test_a_working_venv_is_kept_and_used_when_an_update_fails(project, fault):
    project.update()
    done = project.start(fault=fault)
    assert done.stdout == "serving\n" and run.WORDS["as-before"][0] in done.stderr
    assert (project.venv / "kept").exists()


def test_the_tests_do_not_run_on_old_libraries(project):
    done = project.start("test", "--lang=ko", fault=OFFLINE)
    assert done.returncode == 1 and done.stderr.endswith(run.WORDS["offline"][1] + "\n")


def test_offline_a_venv_that_lacks_a_library_is_kept_and_later_completed(project):
    (project.libraries / "flask.py").unlink()
    done = project.start(fault=OFFLINE)
    assert done.returncode == 1 and done.stderr.endswith(run.WORDS["offline"][0] + "\n")
    assert project.serves() and (project.venv / "kept").exists()


def made_by_a_python_with_no_wheels(project):
    (project.libraries / "flask.py").unlink()
    (project.venv / "fault").write_text(NO_WHEEL, encoding="ascii")


def python_removed(project):
    (project.root / run.PYTHON.relative_to(ROOT)).unlink()


def python_upgraded(project):
    project.libraries.parent.rename(project.libraries.parent.with_name("python3.0"))


def cut_off_within_a_library(project):
    (project.libraries / "flask.py").write_text("import flask_missing_half", encoding="ascii")
    (project.venv / "installed").unlink()


@pytest.mark.parametrize(
    "spoil",
    [made_by_a_python_with_no_wheels, python_removed, python_upgraded, cut_off_within_a_library],
)
def test_a_venv_that_cannot_work_is_made_again(project, spoil):
    spoil(project)
    assert project.serves() and not (project.venv / "kept").exists()


def test_a_second_start_leaves_the_first_to_set_up(project):
    project.update()
    asked = project.asked
    with closing(sqlite3.connect(project.root / ".venv.lock")) as first:
        first.execute("BEGIN EXCLUSIVE")
        assert project.start().stderr == run.WORDS["busy"][0] + "\n"
    assert project.asked == asked


@pytest.mark.parametrize(
    ("said", "bits", "cause"),
    [
        (NO_WHEEL, 64, "no-wheel"),
        (NO_WHEEL, 32, "32-bit"),
        (OFFLINE, 32, "offline"),
        ("error: connection-timeout", 64, "offline"),
        ("OSError: [Errno 28] No space left on device", 64, "disk-full"),
        ("OSError: [WinError 112] 디스크 공간이 부족합니다", 64, "disk-full"),
        ("[Errno 13] Permission denied: '.venv.lock'", 64, "unwritable"),
        ("OSError: [WinError 5] 액세스가 거부되었습니다", 64, "unwritable"),
        ("OSError: [WinError 206] 파일 이름이나 확장명이 너무 깁니다", 64, "long-path"),
        ("HINT: ... this system does not have Windows Long Path support enabled.", 64, "long-path"),
        ("python: No module named ensurepip", 64, "no-venv"),
        ("Something new", 64, "unknown"),
    ],
)
def test_the_cause_is_named_under_the_line_that_shows_it(said, bits, cause, capsys, monkeypatch):
    monkeypatch.setattr(sys, "maxsize", 2 ** (bits - 1) - 1)
    run.explain(run.SetUpError(said))
    assert capsys.readouterr().err == f"{said.splitlines()[0]}\n\n{run.words(cause)}\n"


class Index(http.server.BaseHTTPRequestHandler):
    """Has only a source release, and answers with the status that its address starts with."""

    def do_GET(self):
        self.send_response(int(self.path.split("/")[1]))
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(b'<a href="absent-1.0.tar.gz">absent</a>')

    def do_CONNECT(self):
        self.send_error(407)


@pytest.mark.parametrize("cause", ["no-wheel", "refused", "offline", "proxy", "certificate"])
def test_the_real_pips_failures_are_told_apart(cause, tmp_path, monkeypatch):
    with http.server.HTTPServer(("127.0.0.1", 0), Index) as index, socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        here, nowhere = (f"127.0.0.1:{each.getsockname()[1]}" for each in (index.socket, closed))
        settings = {
            "no-wheel": {"PIP_INDEX_URL": f"http://{here}/200"},
            "refused": {"PIP_INDEX_URL": f"http://{here}/403"},
            "offline": {"PIP_INDEX_URL": f"http://{nowhere}"},
            "proxy": {"PIP_INDEX_URL": f"https://{nowhere}", "PIP_PROXY": f"http://{here}"},
            "certificate": {"PIP_INDEX_URL": f"https://{here}"},
        }[cause]
        if cause == "certificate":
            certificate.renew(tmp_path / "own.pem", ["127.0.0.1"])
            tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            tls.load_cert_chain(tmp_path / "own.pem")
            index.socket = tls.wrap_socket(index.socket, server_side=True)
        for name in [name for name in os.environ if name.upper().startswith("PIP_")]:
            monkeypatch.delenv(name)
        alone = {"PIP_CONFIG_FILE": os.devnull, "PIP_RETRIES": "0", "no_proxy": "*"}
        for name, value in (settings | alone).items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(run, "PYTHON", sys.executable)
        threading.Thread(target=index.serve_forever, args=[0.01], daemon=True).start()
        with pytest.raises(run.SetUpError) as failure:
            run.pip_install("--dry-run", "absent")
        index.shutdown()
    assert run.cause_of(failure.value) == cause


def test_every_library_in_use_has_a_tested_bound():
    lines = (ROOT / "constraints.txt").read_text(encoding="ascii").splitlines()
    bounded = {Requirement(line).name for line in lines if not line.startswith("#")}
    recipe = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    named = [*recipe["build-system"]["requires"], *recipe["project"]["dependencies"]]
    needed = {Requirement(text).name for text in named}
    installed = {canonicalize_name(each.name): each for each in importlib.metadata.distributions()}
    waiting = needed & set(installed)
    while waiting:
        for need in map(Requirement, installed[waiting.pop()].requires or []):
            if not need.marker or need.marker.evaluate({"extra": ""}):
                needed.add(canonicalize_name(need.name))
                waiting.add(canonicalize_name(need.name))
    assert "werkzeug" in needed and needed - bounded == set()
