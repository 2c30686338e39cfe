"""Installs Tableside as its users do, in clean environments outside the checkout, and uses it.

python -m tests.install

One environment takes a built wheel, with OpenCV 4 and no libzbar. The other takes the committed
code from a git URL, with OpenCV 5.
"""

import json
import os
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

ROOT = Path(__file__).parents[1]
OPENCV = "opencv-python-headless" if sys.platform == "linux" else "opencv-python"
# What pyzbar meets on a computer without the library.
HIDE_ZBAR = """import ctypes.util
find = ctypes.util.find_library
ctypes.util.find_library = lambda name: None if name == "zbar" else find(name)
"""


class Installed:
    def __init__(self, folder, *requirements):
        self.folder = folder
        self.bin = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
        subprocess.check_call([sys.executable, "-m", "venv", "--without-pip", folder / "venv"])
        pip("--python", folder / "venv", "install", "--no-compile", *requirements)
        # A console that is not UTF-8, as on Korean Windows.
        self.env = os.environ | {"PYTHONIOENCODING": "cp949", "LC_ALL": "C", "PYTHONUTF8": "0"}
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


def on_a_table(card):
    laid = cv2.copyMakeBorder(
        face_array(card, 100), *[200] * 4, cv2.BORDER_CONSTANT, value=(60,) * 3
    )
    return cv2.imencode(".png", laid)[1].tobytes()


def use(installed, opencv, pictures):
    assert installed.run("python", "-c", "import cv2; print(cv2.__version__)").startswith(opencv)
    assert [card["id"] for card in installed.scan(pictures["item-7"])["cards"]] == ["item-7"]
    playing = installed.scan(pictures["8h"], "--deck", "playing")
    assert [card["id"] for card in playing["cards"]] == ["8h"]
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
    installed = Installed(folder, *folder.glob("*.whl"), f"{OPENCV}<5")
    (folder / "sitecustomize.py").write_text(HIDE_ZBAR, encoding="ascii")
    return use(installed, "4.", pictures)


def from_git(folder, pictures):
    return use(Installed(folder, f"git+{ROOT.as_uri()}", f"{OPENCV}>=5"), "5.", pictures)


if __name__ == "__main__":
    drawn = {card: on_a_table(card) for card in ("item-7", "8h")}
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(2) as pool:
        runs = {
            way: pool.submit(way, Path(scratch, way.__name__), drawn)
            for way in (from_wheel, from_git)
        }
        for way, run in runs.items():
            pdf = pypdfium2.PdfDocument(run.result().read_bytes())
            assert "명성" in "".join(page.get_textpage().get_text_bounded() for page in pdf)
            print(f"{way.__name__}: it serves, prints Korean and scans")
