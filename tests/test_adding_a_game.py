"""Follows "Adding a game" in docs/architecture.md, in a copy of the project."""

import re
import shutil
import subprocess
import sys

from tests.support.paths import ROOT

RULEBOOK = """
    def rulebook(self):
        from companion.rulebook.book import Rulebook

        return Rulebook()
"""
USE_IT = """
import pathlib, sys
import companion
from companion.cafe import Cafe
from companion.cli.group import tableside
from companion.web.app import create_app
from companion.web.context import HOST_COOKIE

assert pathlib.Path(companion.__file__).is_relative_to(pathlib.Path.cwd())
cafe = Cafe(pathlib.Path("data"))
app = create_app(cafe)
app.testing = True
host = app.test_client()
host.set_cookie(HOST_COOKIE, cafe.settings.host_secret())
wins = [{"type": "win", "seat": seat} for seat in (1, 0, 1, 1)]
players = [{"colour": "black"}, {"name": "지우", "colour": "빨강"}]
record = {"format": 1, "game": "best-of-five", "players": players, "events": wins}
assert companion.referee(record)["winners"] == [1]
game = host.post("/api/games", json=record).json["id"]
pages = f"/ /new/best-of-five /g/{game} /host/games/{game} /host/history /host/history/games.csv"
for lang, name in (("en", "Best of Five"), ("ko", "5판 3선승")):
    for page in [*pages.split(), "/host/shelf", "/rules/best-of-five"]:
        assert name in host.get(f"{page}?lang={lang}").text, page
assert "who red" in host.get(f"/g/{game}").text
assert host.post(f"/api/games/{game}/undo", json={"version": 4}).status_code == 200
assert "Best of Five" in host.get("/host?lang=en").text
assert host.get(f"/g/{game}/camera").status_code == 400
assert host.get("/print?kind=signs").status_code == 200
print('id="summary"' in host.get("/rules/best-of-five").text)
try:
    tableside(["site", "site", "--no-pdfs", "--json"])
except SystemExit as ended:
    assert not ended.code
"""


def use(copy):
    """Whether the game's page has its rulebook, in the app and on the static site."""
    command = [sys.executable, "-X", "utf8", "-c", USE_IT]
    ran = subprocess.run(command, cwd=copy, capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, ran.stderr
    static = (copy / "site/rules/best-of-five/ko.html").read_text(encoding="utf-8")
    return ran.stdout.split()[0] == "True", 'id="summary"' in static


def test_a_game_added_as_the_docs_say_works_with_or_without_a_rulebook(tmp_path):
    for folder in ("companion", "print", "templates", "vision"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.onnx"))
    docs = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    files = dict(
        re.findall(r"^\d\. [^\n]*?, in `(\S+)`[^\n]*\n\n```\w+\n(.*?)^```", docs, re.M | re.S)
    )
    assert len(files) == 4
    listed = (tmp_path / "companion/catalog.py").read_text(encoding="utf-8")
    imported = "from companion.games.best_of_five.definition import BestOfFive\n\nGAMES:"
    listed = listed.replace("\nGAMES:", imported).replace("(),\n)", "(),\n    BestOfFive(),\n)")
    game = "companion/games/best_of_five"

    def write(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")

    write(files | {f"{game}/__init__.py": "", "companion/catalog.py": listed})
    assert use(tmp_path) == (False, False)
    write({f"{game}/rulebook/{lang}.md": "{#summary}\n## 3\n\n3\n" for lang in ("en", "ko")})
    write({f"{game}/definition.py": files[f"{game}/definition.py"] + RULEBOOK})
    assert use(tmp_path) == (True, True)
