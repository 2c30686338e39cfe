import json
import posixpath
from urllib.parse import urlsplit

import pytest

from companion.store.shelf_pictures import prepare
from tests.support.html import Page
from tests.support.shelf import PAGE, photo, shelve


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture
def files(tmp_path):
    (tmp_path / "page.txt").write_text(PAGE, encoding="utf-16")
    (tmp_path / "list.csv").write_text("Name,Players\nFox Wood,\nBad,many\n", encoding="utf-8")
    return [tmp_path / name for name in ("page.txt", "none.csv", "list.csv")]


def test_each_file_gets_one_answer_and_a_bad_row_an_error(run, files):
    result = run("--json", "shelf", "add", *files)
    page, missing, listed = lines(result)
    assert result.exit_code == 2 and "error" not in page
    assert (missing["error"]["code"], listed["error"]["code"]) == ("no-such-file", "rows-refused")
    assert [(bad["row"], bad["name"]) for bad in listed["refused"]] == [(3, "Bad")]
    unknown = dict.fromkeys(("players", "minutes", "difficulty", "shelf"))
    facts = {"players": [2, 4], "minutes": 45, "difficulty": "easy", "shelf": "A7"}
    society, gang, *own = lines(run("shelf", "list", "--json"))
    assert (society["id"], gang["name"]) == ("high-society", "The Gang")
    assert own == [
        {"id": page["added"][0], "name": "달빛 항구", **facts},
        {"id": listed["added"][0], "name": "Fox Wood", **unknown},
    ]
    assert lines(run("shelf", "add", files[0], "--json"))[0]["same"] == page["added"]


def test_a_dry_run_tells_and_leaves_no_data_folder(run, files, tmp_path):
    result = run("shelf", "add", files[2], "--dry-run")
    assert "New: Fox Wood" in result.stdout and "Row 3, Bad: " in result.stderr
    assert "Fox Wood" not in run("shelf", "list").stdout
    assert not (tmp_path / "data").exists()


def test_a_removed_game_returns_with_its_id_from_the_export(run, cafe, tmp_path):
    game = shelve(cafe, text="## Kept")
    assert run("shelf", "export", tmp_path / "games.xlsx").exit_code == 0
    assert run("shelf", "export", tmp_path / "games.pdf").exit_code == 2
    assert (
        run("shelf", "remove", "달빛항구", "Nothing").exit_code == 2 and len(cafe.shelf.all()) == 3
    )
    assert lines(run("shelf", "remove", "달빛항구", "--json")) == [{"removed": [game]}]
    assert lines(run("shelf", "add", tmp_path / "games.xlsx", "--json"))[0]["restored"] == [game]


def test_the_site_lacks_no_file_and_drops_a_removed_games_pictures(run, cafe, tmp_path):
    picture, site = cafe.shelf.pictures.add(prepare(photo())), tmp_path / "site"
    game = shelve(cafe, text=f"## 개요\n\n![](picture:{picture})", cover=picture)
    shelve(cafe, "Only facts")
    flags = "--rules-url", "https://a.example", "--no-pdfs", "--json"
    names = lines(run("site", site, *flags))[0]["files"]
    assert {f"qr/rules/{game}.png", f"rules/{game}/cover.webp"} <= set(names)
    for name in (name for name in names if name.endswith(".html")):
        page = Page((site / name).read_text(encoding="utf-8"))
        for address in page.values("src") + page.values("href") + page.values("data-hints"):
            if path := urlsplit(address).path:
                assert posixpath.normpath(f"{name}/../{path}") in names
    cafe.shelf.remove([game])
    (site / "rules/mine").mkdir()
    (own := site / "rules/mine/cover.webp").touch()
    run("site", site, "--no-pdfs")
    assert "no longer on our shelf" in (site / f"rules/{game}/en.html").read_text(encoding="utf-8")
    assert list(site.rglob("*.webp")) == [own] and not list(site.glob(f"rules/{game}/*.json"))
