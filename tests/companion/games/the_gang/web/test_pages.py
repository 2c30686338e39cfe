import re
from random import Random
from urllib.request import ProxyHandler, build_opener

import numpy as np
import pytest

from companion.games.the_gang.rules.deal import HOLDEM
from tests.support.heists import Crew, every_mix, record
from tests.support.html import Page
from tests.support.showdowns import lay_table, photo_of
from tests.support.table import Table
from tests.vision.tables import as_jpeg, wood

HOST_TOOLS = [{"name": "Rope", "text": "Climb."}]


def text(client, url):
    reply = client.get(url)
    assert reply.status_code == 200
    return Page(reply.text).text


@pytest.mark.parametrize(("mode", "modules"), Random(4).sample(list(every_mix()), 6), ids=str)
def test_every_state_of_a_game_has_a_page_in_both_languages(client, mode, modules):
    played = Crew(4, mode=mode, modules=modules).play_to_the_end(Random(1)).record()
    table = Table(client, played)
    table.claim(client, 1, 2)
    assert re.search("The gang (wins|loses)", text(client, table.url))
    for number, _ in enumerate(played["events"]):
        assert table.post("undo").status_code == 200
        lang, gold = [("en", "Gold"), ("ko", "금괴")][number % 2]
        page = Page(client.get(f"{table.url}?lang={lang}").text)
        assert gold in page.text and len(page.anchors) == len(set(page.anchors))


def everything_seen(app, tools, called, seats):
    """All that a phone with these seats is sent, in a game that the app dealt this way."""
    client, events = app.test_client(), [{"type": "deal-tools", "tools": tools}]
    events[0]["burner_phone"] = called
    table = Table(client, record(4, modules=["tools"], tool_cards=HOST_TOOLS) | {"events": events})
    table.claim(client, *seats)
    seen = []
    for event in (
        {"type": "chips", "stars": [2, 1, 3, 4]},
        {"type": "use-tool", "seat": 1, "tool": "lock-pick"},
        {"type": "use-tool", "seat": 3, "tool": "burner-phone", "specialist": 5},
        {
            "type": "show",
            "board": "9s 8d 5c 3h 2s",
            "hands": [{"seat": 1, "pocket": "Td Jh", "smoke_grenade": {"Td": "s"}}],
        },
        {"type": "outcome", "success": True},
    ):
        seen.append(table.post("events", event=event).text)
        seen += [client.get(url).text for url in (table.url, table.api, f"{table.api}/record")]
    return "\n".join(seen).replace(table.id, "ID")


@pytest.mark.parametrize("seats", [[], [0]])
def test_no_page_record_or_refusal_depends_on_another_seats_secret(app, seats):
    one = ["night-vision-goggles", "lock-pick", "tool-5", "burner-phone"], [5, 6]
    other = ["night-vision-goggles", "smoke-grenade", "lock-pick", "burner-phone"], [1, 2]
    assert everything_seen(app, *one, seats) == everything_seen(app, *other, seats)
    assert everything_seen(app, *one, [2]) != everything_seen(app, *other, [2])


def test_the_stream_tells_no_tool(server):
    game = server.new_game(record(4, modules=["tools"]))
    with build_opener(ProxyHandler({})).open(f"{server.url}/api/games/{game}/stream") as stream:
        server.call(f"/api/games/{game}/events", {"version": 0, "event": {"type": "deal-tools"}})
        heard = ""
        while not re.search(r"id: ?1\n(.+\n)*\n", heard):
            heard += stream.readline().decode()
    assert not re.search("tool|lock|smoke|goggles|burner", heard)


def test_undo_does_not_reroll_the_tools_or_a_draw(client):
    table = Table(client, record(6, mode="master-thief", modules=["tools"]))
    table.claim(client, *range(6))
    deals = []
    for _ in range(2):
        table.play({"type": "deal-tools", "tools": ["lock-pick"] * 6}, {"type": "draw"})
        deals.append(table.events)
        table.post("undo"), table.post("undo")
    assert deals[0] == deals[1] and len(set(deals[0][0]["tools"])) == 6


def test_a_shared_phone_is_not_told_a_tool_by_the_showdowns_sheet(app):
    events = [
        {"type": "deal-tools", "tools": ["lock-pick", "tool-5", "tool-6"]},
        {"type": "chips", "stars": [1, 2, 3]},
    ]
    table = Table(client := app.test_client(), record(modules=["tools"]) | {"events": events})
    for seats, offered in (([0], True), ([0, 1], False)):
        table.claim(client, *seats)
        (sheet,) = Page(client.get(table.url).text).values("data-sheet")
        assert ("lock-pick" in sheet) is offered


def test_the_hosts_tools_and_vault_cards_reach_the_set_up_and_stay_text(cafe, client):
    tools = [{"name": "<b>Rope'", "text": "Climb."}] + [{}] * 5
    cafe.settings.update(tools=tools, vaults=[{"colour": "orange", "stars": 2}] + [{}] * 4)
    (options,) = Page(client.get("/new/the-gang").text).values("data-from-host")
    options = client.application.json.loads(options)
    assert options["vault_cards"] == [{"chip": {"colour": "orange", "stars": 2}}]
    table = Table(client, record(modules=["tools", "vaults"], **options))
    table.play({"type": "outcome", "success": True}, {"type": "draw"})
    page = Page(client.get(table.url).text)
    assert "<b>Rope'" in page.text
    assert "orange chip, 2 stars, dark side up" in page.values("aria-label")


def test_set_up_gives_the_rules_of_a_mix_or_the_reason_against_it(client):
    fine = client.post("/ui/the-gang/mix", json=record(mode="advanced", modules=["tools", "omaha"]))
    assert fine.json["rules"] == "/rules/the-gang?with=advanced,omaha,tools"
    assert "Omaha" in text(client, fine.json["lesson"])
    assert client.get(fine.json["code"]).mimetype == "image/svg+xml"
    clash = client.post("/ui/the-gang/mix", json=record(modules=["omaha", "stud"]))
    assert clash.json["error"]["message"].startswith("Omaha and Seven Card Stud each deal")


def test_without_chips_the_judge_ranks_the_hands(client):
    pockets = ["Qd 7h", "Kd 7c", "Kh 7s"]
    players = [
        {"name": n, "pocket": p, "chip": c}
        for c, n, p in zip((1, 2, 3), "ABC", pockets, strict=True)
    ]
    showdown = {"board": "8s 8d 5c 3h 2s", "players": players}
    ranked = Page(client.post("/ui/the-gang/verdict?chips=0", json=showdown).json["html"]).text
    assert ranked.startswith("A true tie: B, C") and "the king kicker beats the queen" in ranked


def test_a_later_photo_gives_only_the_new_hand(client):
    rng = np.random.default_rng(2)
    rows, laid = lay_table(rng, HOLDEM, 3)
    known = [card for name in ("board", "pocket-0", "pocket-2") for (card,) in rows[name]]
    query = {"variant": "holdem", "pocket": 2, "seats": 1, "known": ",".join(known)}
    answer = client.post("/ui/the-gang/photo", query_string=query, data=photo_of(rng, laid, 1200))
    (seat,) = answer.json["seats"]
    assert not answer.json["board"] and sorted(seat["pocket"]) == sorted(rows["pocket-1"])


@pytest.mark.parametrize(
    ("query", "code"),
    [("variant=holdem&pocket=2&seats=3", "no-playing-cards"), ("variant=x", "unknown-variant")],
)
def test_a_photo_that_cannot_be_used_says_why(client, query, code):
    empty = as_jpeg(wood(np.random.default_rng(1), (400, 300)))
    assert client.post(f"/ui/the-gang/photo?{query}", data=empty).json["error"]["code"] == code


@pytest.mark.parametrize(
    ("modules", "hand"),
    [
        ([], "best five of your pocket and the board"),
        (["omaha"], "exactly two of your pocket cards and exactly three"),
        (["stud"], "your own face-up cards"),
        (["banana-split", "jokers"], "on both sides of you. Of a joker’s stack"),
        (["vote-of-change"], "the cards left in the middle"),
    ],
)
def test_the_guide_says_how_chips_are_taken_and_a_hand_is_made(client, modules, hand):
    table = Table(client, record(mode="advanced", modules=modules))
    # Quick Access takes the first round's chips out.
    table.play({"type": "outcome", "success": True}, {"type": "draw", "challenges": [1]})
    guide = text(client, table.url).split("Round 2")[1].split("Round 3")[0]
    assert "from another player, but never swap" in guide and hand in guide


def test_only_the_first_heist_says_what_to_set_out(client):
    table = Table(client, record(5, modules=["vaults"]))
    assert re.search("1 to 5 stars.*5 gold bars.*vault cards", text(client, table.url))
    table.play({"type": "outcome", "success": False})
    assert "set out" not in text(client, table.url)


@pytest.mark.parametrize(
    ("typed", "lang", "shown"),
    [
        (["", "", ""], "ko", "여우 → 판다 → 토끼"),
        (["Ann", "", ""], "en", "Ann → Panda → Rabbit"),
        (["", "", "fox"], "en", "Rabbit → Panda → fox"),
    ],
)
def test_nameless_players_get_code_names_that_nobody_has_typed(client, typed, lang, shown):
    table = Table(client, record() | {"players": [{"name": name} for name in typed]})
    assert shown in text(client, f"{table.url}?lang={lang}")
    assert [
        each.get("name", "") for each in client.get(f"{table.api}/record").json["players"]
    ] == typed
