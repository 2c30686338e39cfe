import json

import pytest

from companion import qr
from tests.support.boxes import teach_box
from tests.support.html import Page
from tests.support.pdfs import undrawn_pdfs


def test_every_link_of_the_site_is_a_file_in_it_and_every_pdf_is_linked(run, tmp_path):
    site = tmp_path / "규칙 site"
    with undrawn_pdfs():
        assert run("site", site).exit_code == 0
    pages = list(site.rglob("*.html"))
    assert {site / f"rules/the-gang/{at}index.html" for at in ("", "learn/", "print/")} <= {*pages}
    for path in pages:
        page = Page(path.read_text(encoding="utf-8"))
        links = [link for kind in ("href", "src", "data-hints") for link in page.values(kind)]
        for address in {link.partition("?")[0] for link in links}:
            if not address.startswith("#"):
                assert (path.parent / address).resolve().is_relative_to(site.resolve())
                assert (path.parent / address).is_file(), (path, address)
    assert not (tmp_path / "data").exists()

    pdfs = list(site.rglob("*.pdf"))
    assert len(pdfs) == (2 + 3) * 2 * 2 * 2  # presets, printers, papers, languages
    for pdf in pdfs:
        page = pdf.with_name(f"{pdf.stem[-2:]}.html")
        assert pdf.name in Page(page.read_text(encoding="utf-8")).values("href")
    run("site", site, "--no-pdfs")
    assert not list(site.glob("rules/*/print/*"))
    assert "/print/" not in (site / "rules/the-gang/en.html").read_text(encoding="utf-8")


def test_the_site_has_the_chosen_language_and_the_house_rules_but_no_secret(run, cafe, tmp_path):
    cafe.shelf.update("high-society", house_rules="음료는 멀리")
    cafe.settings.update(wifi_password="hunter22")
    secret = cafe.settings.host_secret()
    run("site", tmp_path / "site", "--no-pdfs", "--lang", "ko")
    html = (tmp_path / "site/rules/high-society/index.html").read_text(encoding="utf-8")
    assert "1분 요약" in html
    assert "음료는 멀리" in html
    everything = b"".join(p.read_bytes() for p in (tmp_path / "site").rglob("*") if p.is_file())
    assert b"hunter22" not in everything
    assert secret.encode() not in everything


def test_a_rules_url_fixes_the_codes(run, tmp_path):
    result = run("site", tmp_path, "--no-pdfs", "--rules-url", "rules.example/cafe/", "--json")
    assert "qr/rules/the-gang.png" in json.loads(result.stdout)["files"]
    address = "https://rules.example/cafe/rules/the-gang"
    assert (tmp_path / "qr/rules/the-gang.svg").read_text(encoding="utf-8") == qr.svg(address)
    page = Page((tmp_path / "rules/the-gang/ko.html").read_text(encoding="utf-8"))
    assert page.values("data-address") == [address]


def test_the_cafes_own_front_page_survives(run, tmp_path):
    run("site", tmp_path, "--no-pdfs")
    assert run("site", tmp_path, "--no-pdfs").stderr == ""
    (tmp_path / "index.html").write_bytes(b"Our menu")
    assert "index.html was already there" in run("site", tmp_path, "--no-pdfs").stderr
    assert (tmp_path / "index.html").read_bytes() == b"Our menu"


def test_a_boxs_pictures_are_published_only_while_the_host_asks(run, cafe, tmp_path):
    teach_box(cafe, ["item-7", "money-blue-4", "money-khaki-4", "back"])
    site = tmp_path / "site"

    def published(*flags):
        assert run("site", site, "--no-pdfs", *flags).exit_code == 0
        rules = site / "rules/high-society"
        page = Page((rules / "ko.html").read_text(encoding="utf-8"))
        linked = {rules / link for link in (*page.values("src"), *page.values("href"))}
        assert all(path.is_file() for path in linked if "assets" in path.parts)
        return sorted(path.stem for path in site.rglob("*.webp"))

    assert published() == []
    assert published("--box-pictures") == ["item-7", "money-blue-4"]
    assert published() == []


@pytest.mark.parametrize(
    ("folder", "flags", "code"),
    [
        ("file", [], "cannot-write"),
        ("site", ["--rules-url", "ftp://x"], "bad-url"),
        ("site", ["--box-pictures"], "no-box-pictures"),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(run, tmp_path, folder, flags, code):
    (tmp_path / "file").write_bytes(b"kept")
    result = run("site", tmp_path / folder, "--no-pdfs", "--json", *flags)
    assert (result.exit_code, json.loads(result.stdout)["error"]["code"]) == (2, code)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"kept"]
