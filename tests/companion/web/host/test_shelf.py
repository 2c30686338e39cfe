import io
import zipfile

import pytest
from flask import request
from PIL import Image

from companion import limits
from companion.shelf.draft import Draft
from companion.shelf.listing import Writing
from companion.store import shelf_pictures
from tests.support.html import Page
from tests.support.pdfs import undrawn_pdfs
from tests.support.shelf import PAGE, photo, shelve

LIST = "게임명,인원,위치\n달빛 항구,2~5명,B1\n여우 숲,여러 명,C2\n구름 열차,3-4,C3\n".encode(
    "cp949"
)


def upload(host, **files):
    chosen = [(io.BytesIO(data), name.replace("_", ".")) for name, data in files.items()]
    return host.post("/host/shelf/add", data={"file": chosen}, follow_redirects=True)


def form_of(reply, **changes):
    """The editor's fields, as far as they are plain inputs, and where it sends them."""
    tags = Page(reply.text).tags
    action = next(a["action"] for _, a in tags if a.get("id") == "editor")
    fields = {a["name"]: a.get("value", "") for tag, a in tags if tag == "input" and "name" in a}
    for repeated in ("kind", "words", "picture"):
        del fields[repeated]
    return action, fields | changes


def save(host, game, **changes):
    action, form = form_of(host.get(f"/host/shelf/games/{game}"), **changes)
    return host.post(action, data=form, follow_redirects=True)


def names(cafe):
    return [game.name for game in cafe.shelf.all() if game.name]


def test_a_list_is_shown_first_and_then_all_but_its_bad_row_comes_in(cafe, host):
    game = shelve(cafe, players=(2, 4), minutes=45)
    review = upload(host, list_csv=LIST)
    text = Page(review.text).text
    assert "Players: 2–4 → 2–5" in text and "Row 3 · 여우 숲" in text and "구름 열차" in text
    assert names(cafe) == ["달빛 항구"]
    for _ in range(2):
        assert "Done." in host.post(review.request.path, follow_redirects=True).text
    assert names(cafe) == ["구름 열차", "달빛 항구"]
    assert (cafe.shelf.get(game).players, cafe.shelf.get(game).minutes) == ((2, 5), 45)
    assert "nothing here to add" in host.get(review.request.path).text


def test_pages_and_lists_come_together_and_a_bad_file_is_named(cafe, host):
    review = upload(host, a_txt=PAGE.encode(), b_csv=LIST, c_pdf=b"%PDF-1.7")
    assert "c.pdf" in review.text
    host.post(review.request.path)
    game = cafe.shelf.named("달빛 항구")
    assert (game.shelf, game.minutes) == ("B1", 45)
    assert "창고 세 곳이 비면" in cafe.shelf.writing(game.id).text


def test_a_large_document_is_refused_for_its_kind_and_a_large_text_for_its_size(host):
    filling = b"x" * limits.PAGE_BYTES
    assert "A Word, Hangul or PDF file" in upload(host, a_pdf=b"%PDF-1.7" + filling).text
    assert upload(host, a_txt=b"x" + filling).status_code == 413


@pytest.mark.parametrize(("path", "parts"), [("/host/shelf/preview", 20000), ("/api/scan", 1000)])
def test_only_the_hosts_forms_may_have_very_many_parts(host, path, parts):
    with host:
        host.post(path)
        assert request.max_form_parts == parts


def test_cells_pasted_from_excel_are_a_list(host):
    cells = "게임명\t인원\r\n구름 열차\t3~4\r\n여우 숲\t2\r\n"
    reply = host.post("/host/shelf/add", data={"text": cells}, follow_redirects=True)
    assert "Add or change 2 games" in reply.text
    headless = host.post("/host/shelf/add", data={"text": "구름 열차\t3~4\t30\n" * 3})
    assert "row of headings" in headless.text


def test_a_pasted_page_opens_in_the_editor_of_its_game_and_stores_nothing(cafe, host):
    game = shelve(cafe, "달빛항구", "## Old", video="https://v.example/1")
    reply = host.post("/host/shelf/add", data={"text": PAGE}, follow_redirects=True)
    action, form = form_of(reply)
    assert action == f"/host/shelf/games/{game}" and "Saving replaces it" in reply.text
    assert (form["shelf"], form["video"]) == ("A7", "https://v.example/1")
    assert cafe.shelf.writing(game).text == "## Old"
    reply = host.post("/host/shelf/add?game=the-gang", data={"text": PAGE}, follow_redirects=True)
    assert form_of(reply)[0] == "/host/shelf/games/the-gang"


def test_a_page_may_be_another_game_and_is_not_offered_again_once_saved(cafe, host):
    old = shelve(cafe)
    reply = host.post("/host/shelf/add", data={"text": PAGE}, follow_redirects=True)
    assert "which is already on the shelf" in reply.text
    action, form = form_of(host.get(f"{reply.request.path}?new=1"), name="달빛 항구 확장")
    saved = host.post(action, data=form).location
    assert cafe.shelf.get(old).name == "달빛 항구" and old not in saved
    assert saved.startswith(host.get(reply.request.path).location)


def test_a_page_that_was_given_a_taken_name_can_go_into_that_game(cafe, host):
    game = shelve(cafe, minutes=45, wins="lowest")
    form = {"name": "달빛항구", "shelf": "B1", "minutes": "", "wins": "highest"}
    form |= {"kind": "text", "words": "Sail.", "picture": ""}
    assert game in Page(host.post("/host/shelf/new", data=form).text).values("value", "button")
    host.post("/host/shelf/new", data=form | {"into": game})
    kept = cafe.shelf.get(game)
    assert (kept.name, kept.minutes, kept.wins, kept.shelf) == ("달빛 항구", 45, "lowest", "B1")
    assert cafe.shelf.writing(game).text == "Sail."


def test_a_preview_that_is_gone_leads_back_to_the_form(host):
    reply = host.post("/host/shelf/add/gone")
    assert (reply.status_code, "Paste or upload it again" in reply.text) == (404, True)


def test_a_list_past_the_limit_is_refused_whole(cafe, host, monkeypatch):
    monkeypatch.setattr(limits, "SHELF_GAMES", 1)
    reply = upload(host, list_csv=LIST)
    assert (reply.status_code, names(cafe)) == (413, [])
    shelve(cafe)
    assert host.post("/host/shelf/new", data={"name": "One more"}).status_code == 413


def test_saving_twice_makes_one_game_and_a_namesake_is_refused(cafe, host):
    form = {"name": "여우 숲", "kind": "text", "words": "Hide.", "picture": ""}
    first, second = (host.post("/host/shelf/new", data=form).location for _ in range(2))
    assert first == second and names(cafe) == ["여우 숲"]
    refused = host.post("/host/shelf/new", data=form | {"name": "여우숲", "words": "Other."})
    assert "already on the shelf" in refused.text and ">Other.</textarea>" in refused.text


def test_a_renamed_game_keeps_its_id_and_its_old_name_gets_another(cafe, host):
    game = shelve(cafe)
    assert "Saved." in save(host, game, name="별빛 항구").text
    assert cafe.shelf.get(game).name == "별빛 항구" and shelve(cafe) != game


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ({"players": "many"}, "not a number of players"),
        ({"video": "javascript:alert(1)"}, "not a web link"),
        ({"house_rules": "\u0958" * 2500}, "4000"),
        ({"name": " "}, "needs a name"),
        ({"asks": "Why?", "answer": ""}, "both a question and an answer"),
        ({"kind": "text", "words": "가" * 100_001, "picture": ""}, "100,001 characters"),
    ],
)
def test_a_refused_game_is_not_changed_and_keeps_what_was_typed(cafe, host, fault, said):
    game = shelve(cafe)
    reply = save(host, game, tagline="Long thought.", **fault)
    assert reply.status_code == 400 and said in reply.text and "Long thought." in reply.text
    assert not cafe.shelf.get(game).tagline


@pytest.mark.parametrize(
    "categories", [("Gold, silver",), ("Coins (3, 4)",), ("Gold, silver", "None")]
)
def test_the_editor_gives_back_what_it_was_given(cafe, categories):
    game = cafe.shelf.get(shelve(cafe, players=(2, None), minutes=3, categories=categories))
    assert Draft.of(game, Writing(), "ko").listing() == (game, {})


def test_a_change_from_another_tab_is_overwritten_only_after_a_warning(cafe, host):
    game = shelve(cafe)
    action, form = form_of(host.get(f"/host/shelf/games/{game}"), shelf="Mine")
    save(host, game, shelf="Theirs")
    warned = host.post(action, data=form)
    assert (warned.status_code, cafe.shelf.get(game).shelf) == (409, "Theirs")
    host.post(action, data=form_of(warned)[1])
    assert cafe.shelf.get(game).shelf == "Mine"


def test_a_built_in_game_keeps_its_names_and_cannot_be_removed(cafe, host):
    save(host, "the-gang", name="Other", minutes="", shelf="B-3", house_rules="No hints.\r\nEver.")
    game = cafe.shelf.get("the-gang")
    assert (game.title("en"), game.minutes, game.shelf) == ("The Gang", 20, "B-3")
    assert cafe.shelf.writing("the-gang").house_rules == "No hints.\nEver."
    assert host.post("/host/shelf/games/the-gang/remove").status_code == 400


def test_a_removed_game_comes_back_whole(cafe, host):
    game = shelve(cafe, text="## Kept")
    assert "Put back" in host.post(f"/host/shelf/games/{game}/remove", follow_redirects=True).text
    assert "Put it back" in host.post("/host/shelf/new", data={"name": "달빛 항구"}).text
    assert names(cafe) == []
    host.post(f"/host/shelf/games/{game}/restore")
    assert (names(cafe), cafe.shelf.writing(game).text) == (["달빛 항구"], "## Kept")


def test_the_preview_draws_the_page_around_a_bad_field(cafe, host):
    form = {"name": "여우 숲", "players": "many", "kind": "section", "words": "숨기", "picture": ""}
    answer = host.post("/host/shelf/preview", data=form | {"asks": "Half", "answer": ""}).json
    assert "<h2>숨기</h2>" in answer["html"] and list(answer["faults"]) == ["players"]
    assert names(cafe) == []


def add_picture(host, data):
    return host.post("/host/shelf/pictures", data=data, headers={"Accept": "application/json"})


def test_a_picture_is_reduced_and_anything_else_refused(host, client):
    src = add_picture(host, photo((3000, 1500))).json["src"]
    assert Image.open(io.BytesIO(client.get(src).data)).size == (1200, 600)
    src = add_picture(host, photo((300, 5000))).json["src"]
    assert Image.open(io.BytesIO(client.get(src).data)).size == (300, 5000)
    assert add_picture(host, b"<svg onload='x'/>").json["error"]["code"] == "not-a-photo"
    assert add_picture(host, bytes(limits.PICTURE_BYTES + 1)).status_code == 413
    assert add_picture(client, photo()).status_code == 403


def test_only_pictures_that_no_game_shows_are_swept(cafe, host, monkeypatch):
    cover, inside, unused = (
        add_picture(host, photo(colour=colour)).json["id"] for colour in ("red", "blue", "green")
    )
    cafe.shelf.remove([shelve(cafe, text=f"![](picture:{inside})", cover=cover)])
    add_picture(host, photo())
    assert len(cafe.shelf.pictures.sizes([cover, inside, unused])) == 3
    monkeypatch.setattr(shelf_pictures, "_UNUSED_SECONDS", -1)
    add_picture(host, photo())
    assert set(cafe.shelf.pictures.sizes([cover, inside, unused])) == {cover, inside}
    monkeypatch.setattr(limits, "ALL_PICTURES_BYTES", 1)
    assert add_picture(host, photo()).json["error"]["code"] == "pictures-full"


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_the_exported_list_changes_nothing(cafe, host, kind):
    shelve(cafe, "=1+1", players=(3, 5), categories=("a", "b"))
    exported = host.get(f"/host/shelf/games.{kind}").data
    assert "Unchanged (3)" in upload(host, **{f"games_{kind}": exported}).text


def test_the_downloaded_site_has_the_shelf(cafe, host):
    game = shelve(cafe, text="## 개요\n\n짐을 나릅니다.")
    cafe.shelf.update("the-gang", tagline="Our favourite.")
    with undrawn_pdfs():
        site = zipfile.ZipFile(io.BytesIO(host.get("/host/shelf/site.zip").data))
    assert "rules/the-gang/print/the-gang-deck-duplex-a4-ko.pdf" in site.namelist()
    assert "Our favourite." in site.read("rules/index.html").decode()
    assert "짐을 나릅니다." in site.read(f"rules/{game}/index.html").decode()
    assert "달빛 항구" in site.read("rules/index.html").decode() and site.read("index.html")


def test_a_backup_brings_back_the_shelf_with_its_pictures(cafe, host):
    cover = add_picture(host, photo()).json["id"]
    game = shelve(cafe, text="## Kept", cover=cover)
    backup = host.get("/host/backup/download").data
    cafe.shelf.update(game, name="Other", text="", cover="")
    host.post("/host/backup", data={"file": (io.BytesIO(backup), "b.zip")})
    assert (names(cafe), cafe.shelf.writing(game).text) == (["달빛 항구"], "## Kept")
    assert host.get(f"/ui/rules/{game}/cover.webp").status_code == 200
    cafe.database.check()


@pytest.mark.parametrize("listing", ["{", "[]", '{"name": "x", "link": "javascript:x"}'])
def test_a_backup_with_a_damaged_game_is_refused(cafe, host, listing):
    with cafe.database.write() as connection:
        connection.execute("INSERT INTO shelf VALUES ('a2a2a2a', ?, '{}')", [listing])
    backup = host.get("/host/backup/download").data
    reply = host.post("/host/backup", data={"file": (io.BytesIO(backup), "b.zip")})
    assert (reply.status_code, "damaged" in reply.text) == (400, True)
