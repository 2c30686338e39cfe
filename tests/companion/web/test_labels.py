import pytest

from companion.shelf.changes import Entry
from companion.store.labels import LabelStore
from tests.print.reading import links, pages

OLD, NEW = "http://192.168.0.7:8080", "http://192.168.0.8:8080"
SHOP = "/host/print?kind=labels"


@pytest.fixture
def download(host, cafe):
    cafe.settings.update(public_url=OLD)

    def download(**order):
        pdf = host.post("/host/print/labels.pdf", data=order).data
        return {link.rpartition("/")[2] for link in links(pages(pdf))}

    return download


def add(cafe, *names):
    return [change.after.id for change in cafe.shelf.add(map(Entry, names)).changes]


def unprinted(cafe):
    return len(LabelStore(cafe.database).unprinted(cafe.shelf.all(), cafe.rules_url))


def test_labels_are_the_hosts_alone(client, host):
    for path in ("/print?kind=labels", "/print/LABELS.pdf", "/ui/print/labels/1.png"):
        assert client.get(path).status_code == host.get(path).status_code == 403
    assert client.post("/host/print/labels.pdf").status_code == 403
    assert "kind=labels" not in client.get("/print").text
    assert "kind=labels" in host.get("/host/print").text


def test_only_a_download_counts_as_printed_and_it_can_be_repeated(host, cafe, download):
    download()
    [game] = add(cafe, "달빛")
    page = host.get(SHOP).text
    assert all(words in page for words in ("New or changed only (1)", "All (3)", "1 label<"))
    preview = host.get("/host/print/labels/1.png?which=new").data
    assert unprinted(cafe) == 1
    assert download(which="new") == download(which="new") == {game}
    assert unprinted(cafe) == 0
    back = host.get(f"{SHOP}&which=new")
    assert back.status_code == 200
    assert all(words in back.text for words in ("Nothing new to print", "batch again (1)"))
    assert host.get("/host/print/labels/1.png?which=new").data == preview
    cafe.shelf.update(game, shelf="P1")
    assert host.get("/host/print/labels/1.png?which=new").data != preview
    assert len(download(which="all")) == 3
    assert download(which="again") == {game}
    assert download(which="new", only="the-gang") == {"the-gang"}


def test_the_picker_stays_short_and_names_stay_text(host, cafe):
    *_, hostile = add(cafe, *(f"게임 {n}" for n in range(60)), "<script>alert(1)</script>")
    page = host.get(f"{SHOP}&only={hostile}").text
    assert page.count('name="only"') == 31
    assert "And 32 more" in page
    assert "&lt;script&gt;alert(1)" in page and "<script>alert" not in page
    assert host.get(f"{SHOP}&only={hostile}&search=게임5").text.count('name="only"') == 12
    assert host.get(f"{SHOP}&only=nothing").status_code == 400


@pytest.mark.parametrize("tents", [False, True])
def test_a_changed_address_is_warned_of_until_every_label_is_replaced(host, cafe, download, tents):
    def warned():
        return 'id="address-changed"' in host.get("/host").text

    download()
    if tents:
        host.post("/host/print/signs.pdf", data={"only": "tents"})
    assert not warned()
    cafe.settings.update(public_url=NEW)
    assert f"2 printed labels point to an earlier address, {OLD}" in host.get(SHOP).text
    download(only="the-gang")
    assert warned()
    assert download(which="new") == {"high-society"}
    assert "earlier address" not in host.get(SHOP).text
    assert warned() == tents
