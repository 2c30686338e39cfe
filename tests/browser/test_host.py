import re

from playwright.sync_api import expect

from companion.cafe import Cafe
from companion.store.tables import TableStore
from companion.web.app import create_app
from tests.support.history import keep, named
from tests.support.records import record, reveal, whole_game
from tests.support.screens import read_code


def host_routes(app, **known):
    """Every method of every route under /host, with values that exist where it takes any."""
    for rule in app.url_map.iter_rules():
        if rule.rule.startswith("/host") or rule.endpoint.startswith("host."):
            path = re.sub(r"<any\((\w+)[^>]*>", r"\1", rule.rule)
            path = re.sub(r"<(?:[^>]*:)?(\w+)>", lambda name: str(known.get(name[1], 1)), path)
            yield from ((method, path) for method in sorted(rule.methods))


def test_a_guest_is_refused_on_every_host_route(serve, phone, tmp_path):
    with Cafe(tmp_path / "data") as cafe:
        table = TableStore(cafe.database).add("1")
        game = keep(cafe, record(), table)
        routes = list(
            host_routes(create_app(cafe), game_id=game.id, table_id=table.id, kind="signs")
        )
    assert {("POST", "/host/backup"), ("GET", "/host/print"), ("GET", "/host/decks")} <= set(routes)
    server = serve()
    guest = phone(f"{server.url}/t/{table.code}")
    statuses = guest.evaluate(
        """routes => Promise.all(routes.map(async ([method, path]) =>
            (await fetch(path + "?key=guess", { method })).status))""",
        routes,
    )
    assert dict(zip(routes, statuses, strict=True)) == dict.fromkeys(routes, 403)
    guest.goto(f"{server.url}/host")
    expect(guest.locator("main")).to_contain_text("This page is the host’s")
    expect(phone(server.host_url).locator("#table-1")).to_contain_text("Playing")


def test_the_first_run_ticks_itself_when_a_phone_scans_the_test_code(server, phone):
    host = phone(server.host_url, lang="ko", width=320, dark=True)
    host.click("#test-failed summary")
    expect(host.locator("#test-failed")).to_contain_text("클라이언트 격리")
    assert host.evaluate("document.documentElement.scrollWidth") == 320
    expect(phone(read_code(host.locator("#wifi-test .qr"))).locator("h1")).to_have_text("It works")
    expect(host.locator("#step-test")).to_contain_text("완료")
    server.kill()
    expect(host.locator("#stopped")).to_be_visible()


def test_a_backup_is_restored_into_an_empty_folder(serve, phone, tmp_path):
    with Cafe(tmp_path / "old") as cafe:
        cafe.settings.update(cafe_name="주사위")
        table = TableStore(cafe.database).add("창가")
        finished = keep(cafe, whole_game(1))
        keep(cafe, named(record(reveal("item-7")), "지우", "B", "C"), table)
    old = serve(data=tmp_path / "old")
    host = phone(old.host_url, width=1280)
    host.get_by_role("link", name="Backup").click()
    with host.expect_download() as download:
        host.get_by_role("link", name="Download a backup").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    old.kill()

    new = serve(data=tmp_path / "empty")
    host.goto(new.host_url)
    host.get_by_role("link", name="Backup").click()
    host.set_input_files("[type=file]", file)
    host.once("dialog", lambda question: question.dismiss())
    host.get_by_role("button", name="Restore").click()
    assert new.call(f"/api/games/{finished.id}")[0] == 404
    host.once("dialog", lambda question: question.accept())
    host.get_by_role("button", name="Restore").click()
    expect(host.locator("#done")).to_contain_text("Restored")
    expect(host.locator(".brand")).to_have_text("주사위")

    new.restart()
    assert new.record(finished.id)["events"] == whole_game(1)["events"]
    guest = phone(f"{new.url}/t/{table.code}")
    expect(guest.locator("#live")).to_contain_text("지우")
    guest.click("#settle-0")
    expect(guest.locator("#live")).to_have_attribute("data-version", "2")
