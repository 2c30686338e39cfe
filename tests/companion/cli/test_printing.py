import json

import pytest
from PIL import Image

from companion.cli import printing
from companion.games.high_society.rules.cards import CARDS as HIGH_SOCIETY
from companion.store.tables import TableStore
from tests.print.reading import links, pages, text


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "new folder" / "카드.pdf"


def test_png_writes_each_face_at_300_dpi_and_nothing_else(run, tmp_path):
    assert run("print", "high-society", "--png", tmp_path / "faces").exit_code == 0
    assert {file.stem for file in (tmp_path / "faces").iterdir()} == set(HIGH_SOCIETY)
    with Image.open(tmp_path / "faces/item-7.png") as face:
        assert (face.size, round(face.info["dpi"][0])) == ((744, 1039), 300)
    assert not (tmp_path / "data").exists()


def test_png_for_a_print_service_has_bleed_and_each_back_once(run, tmp_path):
    flags = "--only", "As,2s,tool-5", "--bleed", "--backs", "duplex", "--json"
    files = json.loads(run("print", "the-gang", "--png", tmp_path, *flags).stdout)["files"]
    assert set(files) == {"As.png", "2s.png", "tool-5.png", "back-of-As.png", "back-of-tool-5.png"}
    with Image.open(tmp_path / "back-of-As.png") as back:
        assert back.size == (815, 1110)
        assert back.getpixel((2, 2)) == back.getpixel((45, 45)) != (255, 255, 255)


def test_a_lan_address_warns_and_is_not_remembered(run, cafe, pdf):
    done = run("print", "signs", "-o", pdf, "--public-url", "192.168.0.7:8080")
    assert done.exit_code == 0
    assert "http://192.168.0.7:8080, an address inside your network" in done.stderr
    cafe.settings.reload()
    assert cafe.settings.current.public_url == cafe.settings.current.printed_url == ""


def test_saved_addresses_serve_until_one_is_given(run, cafe, pdf):
    cafe.settings.update(public_url="https://cafe.example", rules_url="https://rules.example")
    code = TableStore(cafe.database).add("1").code

    def printed(*flags):
        run("print", "signs", "--only", "shelf-the-gang,tents", "-o", pdf, *flags)
        return links(pages(pdf))

    assert printed() == ["https://rules.example/rules/the-gang", f"https://cafe.example/t/{code}"]
    given = "https://new.example/a"
    assert printed("--public-url", f"{given}/") == [f"{given}/rules/the-gang", f"{given}/t/{code}"]


def test_signs_fall_back_on_the_lan_and_are_refused_without_one(run, pdf, monkeypatch):
    monkeypatch.setattr(printing, "reachable_host", lambda *_: "127.0.0.1")
    assert run("print", "signs", "-o", pdf).exit_code == 2
    assert not pdf.exists()
    monkeypatch.setattr(printing, "reachable_host", lambda *_: "10.0.0.5")
    assert "http://10.0.0.5:8080" in run("print", "signs", "-o", pdf).stderr


def test_the_language_is_the_sheets_too(run, pdf):
    run("print", "high-society", "--only", "item-9", "--lang", "ko", "-o", pdf)
    assert "요트" in text(pdf)


def test_a_preset_prints_fewer_sheets_and_no_flag_prints_every_piece(run, pdf):
    def printed(*flags):
        answer = json.loads(run("print", "the-gang", "-o", pdf, "--json", *flags).stdout)
        return answer["sheets"], answer["pages"]

    assert printed("--have", "DECK", "--square-chips") == (5, 10)
    assert printed() == (12, 24)
    assert "Vault 5" in text(pdf)


def test_a_picture_has_no_outline(run, tmp_path):
    run("print", "the-gang", "--only", "chip-white-1", "--square-chips", "--png", tmp_path)
    with Image.open(tmp_path / "chip-white-1.png") as chip:
        assert chip.convert("L").crop((0, 0, chip.width, 5)).getextrema() == (255, 255)


@pytest.mark.parametrize("flag", ["--plain", "--have=box"])
def test_a_games_flag_is_refused_elsewhere(run, pdf, flag):
    done = run("print", "stickers", "-o", pdf, "--json", flag)
    assert (done.exit_code, json.loads(done.stdout)["error"]["code"]) == (2, "not-for-this-print")


@pytest.mark.parametrize(
    ("flags", "code"),
    [
        (["--have", "deck"], "no-such-preset"),
        (["--have", "box", "--only", "item-1"], "have-or-only"),
        (["--square-chips"], "not-for-this-print"),
        (["--only", "item-11"], "no-such-piece"),
        (["--public-url", "ftp://x"], "bad-url"),
        (["--offset", "1", "99"], "bad-offset"),
        (["--only", "item-1", "-o", "."], "cannot-write"),
        (["--only", "item-1", "--png", __file__], "cannot-write"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(run, flags, code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = run("print", "high-society", "--json", *flags)
    assert (done.exit_code, json.loads(done.stdout)["error"]["code"]) == (2, code)
    assert not list(tmp_path.iterdir())
