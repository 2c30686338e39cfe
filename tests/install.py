"""Installs Tableside as its users do, in clean environments outside the checkout, and uses it.

python -m tests.install

All are under a Korean name. One takes a built wheel, with the oldest OpenCV, and neither libzbar
nor onnxruntime. One takes the committed code from a git URL. In one, run.py sets up a copy.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import pypdfium2

from companion import qr
from tests.support.faces import face_array
from tests.support.server import DIRECT
from tests.vision.drawn_deck import face

ROOT = Path(__file__).parents[1]
OPENCV = "opencv-python-headless" if sys.platform == "linux" else "opencv-python"
# What pyzbar meets on a computer without the library.
HIDE_ZBAR = """import ctypes.util
find = ctypes.util.find_library
ctypes.util.find_library = lambda name: None if name == "zbar" else find(name)
"""
# On Korean Windows file names are Unicode, but the console and text files are not UTF-8.
KOREAN_CONSOLE = {"PYTHONIOENCODING": "cp949", "LC_ALL": "C.UTF-8", "PYTHONUTF8": "0"}
ASCII_FILES = "import locale; locale.setlocale(locale.LC_CTYPE, 'C')\n"
# .pth files are read before that runs, and by the locale even in UTF-8 mode.
ASCII_PTH = {"LC_ALL": "C", "PYTHONUTF8": "1"}


class Installed:
    def __init__(self, folder, venv, at_start="", **settings):
        self.folder = folder
        self.bin = venv / ("Scripts" if os.name == "nt" else "bin")
        (folder / "sitecustomize.py").write_text(ASCII_FILES + at_start, encoding="ascii")
        self.env = os.environ | KOREAN_CONSOLE | settings
        self.env |= {"PYTHONPATH": str(folder), "TABLESIDE_DATA": str(folder / "data")}

    def start(self, program, *args):
        command = [self.bin / program, *args]
        return subprocess.Popen(command, cwd=self.folder, env=self.env, stdout=subprocess.PIPE)

    def run(self, program, *args):
        process = self.start(program, *args)
        said = process.communicate()[0].decode("cp949")
        assert process.returncode == 0, said
        return said

    def scan(self, picture, *flags):
        (self.folder / "photo.png").write_bytes(picture)
        return json.loads(self.run("tableside", "scan", "photo.png", "--json", *flags))


def pip(*args):
    quiet = ["--quiet", "--disable-pip-version-check"]
    subprocess.check_call([sys.executable, "-m", "pip", *quiet, *map(str, args)])


def venv_with(folder, *requirements):
    venv = folder / "venv"
    subprocess.check_call([sys.executable, "-m", "venv", "--without-pip", venv])
    bounds = ["--only-binary", ":all:", "--constraint", ROOT / "constraints.txt"]
    pip("--python", venv, "install", "--no-compile", *bounds, *requirements)
    return venv


def png(pixels, margin=0):
    laid = cv2.copyMakeBorder(pixels, *[margin] * 4, cv2.BORDER_CONSTANT, value=(60,) * 3)
    return cv2.imencode(".png", laid)[1].tobytes()


def use(installed, opencv, pictures):
    assert installed.run("python", "-c", "import cv2; print(cv2.__version__)").startswith(opencv)
    (installed.folder / "box").mkdir()
    (installed.folder / "box" / "theft.png").write_bytes(png(face("theft")))
    installed.run("tableside", "teach", "box", "box")
    for card, deck in {"item-7": [], "8h": ["--deck=playing"], "theft": ["--deck=box"]}.items():
        assert [seen["id"] for seen in installed.scan(pictures[card], *deck)["cards"]] == [card]
    assert installed.scan(qr.png("hello"))["links"] == ["hello"]

    installed.run("tableside", "print", "high-society", "--lang", "ko", "-o", "cards.pdf")
    installed.run("tableside", "site", "site")
    server = installed.start("tableside", "--host", "127.0.0.1", "--port", "0", "--json")
    try:
        url = json.loads(server.stdout.readline())["url"]
        for path in ("/", "/rules/the-gang", "/new/high-society", "/static/scan/photo.js"):
            DIRECT.open(url + path).close()
    finally:
        server.terminate()
        server.communicate()
    return installed.folder / "cards.pdf"


def from_wheel(folder, pictures):
    pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    venv = venv_with(folder, *folder.glob("*.whl"), f"{OPENCV}==4.11.*")
    pip("--python", venv, "uninstall", "--yes", "onnxruntime")
    return use(Installed(folder, venv, HIDE_ZBAR), "4.11.", pictures)


def from_git(folder, pictures):
    return use(Installed(folder, venv_with(folder, f"git+{ROOT.as_uri()}")), "5.", pictures)


def from_run_py(folder, pictures):
    copy = shutil.copytree(ROOT, folder / "Tableside", ignore=shutil.ignore_patterns(".*"))
    start = [sys.executable, copy / "run.py", "--help"]
    subprocess.run(start, env=os.environ | ASCII_PTH, stdout=subprocess.DEVNULL, check=True)
    return use(Installed(folder, copy / ".venv", **ASCII_PTH), "5.", pictures)


if __name__ == "__main__":
    drawn = {card: png(face_array(card, 100), 200) for card in ("item-7", "8h")}
    drawn["theft"] = png(face("theft"), 200)
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(2) as pool:
        runs = {
            way: pool.submit(way, Path(scratch, "바탕 화면", way.__name__), drawn)
            for way in (from_wheel, from_git, from_run_py)
        }
        for way, run in runs.items():
            pdf = pypdfium2.PdfDocument(run.result().read_bytes())
            assert "명성" in "".join(page.get_textpage().get_text_bounded() for page in pdf)
            print(f"{way.__name__}: it serves, prints Korean and scans")
