import io
import re
import zipfile
from unittest.mock import patch

import pytest

from companion.printing.shop import print_kinds
from companion.store.tables import TableStore
from companion.web.print_choices import COOKIE
from tests.print.reading import cards, links, pages, text

LAN = "http://192.168.0.7:8080"


@pytest.fixture
def tables(cafe):
    cafe.settings.update(public_url=LAN, wifi_name="Moon", wifi_password="hunter22")
    return TableStore(cafe.database).add_numbered(2)


def test_a_card_picture_is_cached(client):
    first = client.get("/cards/Qh.svg")
    assert (first.mimetype, first.cache_control.max_age) == ("image/svg+xml", 86400)
    again = client.get("/cards/Qh.svg", headers={"If-None-Match": first.headers["ETag"]})
    assert again.status_code == 304


@pytest.mark.parametrize("kind", print_kinds())
def test_the_host_has_a_page_and_a_preview_of_every_kind(host, kind, tables):
    assert host.get(f"/host/print?kind={kind}&lang=ko").status_code == 200
    assert host.get(f"/host/print/{kind}/1.png").data.startswith(b"\x89PNG")


def test_a_guest_downloads_chosen_cards(client):
    reply = client.get("/print/high-society.pdf?only=item-9&only=theft&paper=letter&language=ko")
    assert reply.headers["Content-Disposition"].endswith('"high-society-letter-ko.pdf"')
    assert cards(pages(reply.data)) == {"item-9", "theft"}
    archive = client.get("/print/the-gang.zip?only=Td&backs=none").data
    assert zipfile.ZipFile(io.BytesIO(archive)).namelist() == ["Td.png"]


def test_the_guests_routes_never_give_a_tent_or_the_wifi(client, host, cafe, tables):
    for visitor in (client, host):
        pdf = visitor.get(f"/print/signs.pdf?table={tables[0].id}").data
        assert all("/rules/" in link for link in links(pages(pdf)))
        assert "hunter22" not in text(pdf)
        assert visitor.get("/ui/print/signs/2.png").status_code == 404
        assert visitor.get("/print/signs.zip?only=tents").status_code == 403
    assert client.get("/host/print/signs/2.png").status_code == 403
    assert client.post("/host/print/signs.pdf").status_code == 403
    assert client.post("/host/print/offset", data={"right": "1"}).status_code == 403
    assert cafe.settings.current.printed_url == ""


def test_the_host_is_warned_of_a_lan_address_and_it_is_remembered(host, cafe, tables):
    assert "inside your network" in host.get("/host/print?kind=signs").text
    host.get("/host/print/signs/2.png")
    host.post("/host/print/high-society.pdf", data={"only": "item-1"})
    assert cafe.settings.current.printed_url == ""
    pdf = host.post("/host/print/signs.pdf", data={"table": tables[1].id}).data
    assert set(links(pages(pdf))) == {f"{LAN}/t/{tables[1].code}", "WIFI:T:WPA;S:Moon;P:hunter22;;"}
    assert cafe.settings.current.printed_url == LAN


def test_only_tents_tick_their_step_and_only_all_of_them_end_the_warning(host, cafe, tables):
    def after(kind, **order):
        assert host.post(f"/host/print/{kind}.pdf", data=order).status_code == 200
        page = host.get("/host").text
        return 'id="step-print" class="finished"' in page, 'id="address-changed"' in page

    assert after("high-society", only="aids") == (False, False)
    assert after("signs", only="shelf") == (False, False)
    cafe.settings.update(public_url="http://192.168.0.8:8080")
    assert after("high-society", only="aids") == (False, True)
    assert after("signs", table=tables[0].id) == (True, True)
    assert after("signs") == (True, False)


def test_a_preview_is_drawn_once_until_what_it_shows_changes(client, host, cafe, tables):
    address = "/ui/print/signs/1.png"
    first = client.get(address)
    with patch("print.pdf.to_png", side_effect=AssertionError):
        assert client.get(address).data == first.data
        assert (
            client.get(address, headers={"If-None-Match": first.get_etag()[0]}).status_code == 304
        )
    cafe.settings.update(cafe_name="Moon")
    assert client.get(address).data != first.data
    tent = host.get("/host/print/signs/2.png")
    TableStore(cafe.database).replace_code(tables[0])
    assert host.get("/host/print/signs/2.png").data != tent.data
    assert tent.cache_control.no_store


def test_a_saved_offset_moves_only_the_backs(host, cafe):
    def printed():
        return pages(host.post("/host/print/the-gang.pdf", data={"only": "As"}).data, 25.4)

    front, back = printed()
    assert host.post("/host/print/offset", data={"right": "-3", "down": "2"}).status_code == 303
    same, moved = printed()
    assert (front == same).all()
    assert abs(moved[2:, :-3].astype(int) - back[:-2, 3:]).mean() < 0.5
    assert abs(moved.astype(int) - back).mean() > 2


def chosen(reply):
    ticked = re.findall(r'type="radio" name="(\w+)" value="(\w+)"[^>]* checked', reply.text)
    return dict(ticked)


def test_the_shop_offers_plain_first_and_an_old_address_keeps_its_markers(client):
    first = chosen(client.get("/print?kind=the-gang"))
    assert (first["have"], first["plain"], first["square_chips"]) == ("deck", "1", "1")
    client.get("/print?plain=1&paper=letter&backs=none")
    front, _ = pages(client.get("/print/the-gang.pdf?only=As").data)
    assert (cards([front]), front.shape) == ({"As"}, (1170, 827))
    assert not cards(pages(client.get("/print/the-gang.pdf?only=As&plain=1").data))


def test_the_browser_keeps_the_choices_that_go_with_its_printer(host, tables):
    kept = {"paper": "letter", "language": "ko", "backs": "fold", "plain": "0"}
    host.get("/host/print", query_string=kept)
    assert chosen(host.get("/host/print?kind=labels&stock=1"))["paper"] == "letter"
    assert host.get("/host/print?paper=a3").status_code == 400
    host.post("/host/print/offset", data={"right": "1"})
    page = host.get("/host/print?kind=the-gang&lang=en")
    assert chosen(page).items() >= kept.items()
    assert re.search(r"1\.png\?[^\"]*paper=letter", page.text)
    assert chosen(host.get("/host/print?kind=labels"))["stock"] == "1"


def test_a_damaged_cookie_is_passed_over(client):
    client.set_cookie(COOKIE, "paper:a3|kind:x|:|backs:none")
    assert chosen(client.get("/print")).items() >= {"paper": "a4", "backs": "none"}.items()


def test_a_bad_offset_is_shown_again_with_the_reason(host, cafe):
    reply = host.post("/host/print/offset", data={"right": "<far>", "down": "1"})
    assert reply.status_code == 400
    assert "from -10 to 10" in reply.text
    assert 'value="&lt;far&gt;"' in reply.text
    assert cafe.settings.current.duplex_offset == (0, 0)


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/cards/item-11.svg", 404),
        ("/print?kind=chess", 400),
        ("/print?paper=a3", 400),
        ("/print?kind=stickers&have=box", 400),
        ("/print?only=%00", 400),
        ("/print/stickers.pdf?bleed=maybe", 400),
        ("/ui/print/stickers/0.png", 404),
        ("/host/print?kind=signs&table=99", 404),
    ],
)
def test_bad_requests_are_refused(host, path, status):
    assert host.get(path).status_code == status


def test_a_file_is_refused_an_option_that_it_would_not_heed(client):
    assert client.get("/print/stickers.pdf?plain=1").status_code == 400
    # The shop carries its choices from tab to tab.
    assert client.get("/print?kind=stickers&plain=1").status_code == 200
    assert client.get("/ui/print/stickers/1.png?plain=1").status_code == 200


def test_ticked_pieces_outrank_the_preset_that_a_form_without_script_sends_too(client):
    reply = client.get("/print/high-society.pdf?have=nothing&only=item-9")
    assert cards(pages(reply.data)) == {"item-9"}
