import json

import pytest

from companion import referee
from tests.support.heists import record
from tests.support.html import Page
from tests.support.table import Table

ROPE = {"name": "Rope", "text": "Climb."}
DEAL = {
    "type": "deal-tools",
    "tools": ["lock-pick", "smoke-grenade", "night-vision-goggles", "tool-5"],
}
SECRETS = ["Lock Pick", "Smoke Grenade", "Night Vision Goggles", "Rope"]
CHIPS = {"type": "chips", "stars": [1, 2, 3, 4]}
ALARM = {"type": "outcome", "success": False}
POCKETS = ["Td Jh", "Qd Qc", "Kd Kc", "Ad Ac"]
CHANGES = [{"lock_pick": {"Td": 1}}, {"smoke_grenade": {"Qd": "s"}}]


def game(client, *events, players=4, cards=(ROPE,)):
    setup = record(players, modules=["tools"], tool_cards=list(cards))
    return Table(client, setup | {"events": list(events)})


def page(table, phone=None):
    return Page((phone or table.client).get(table.url).text)


def offered(table, kind, phone=None):
    """The events of this kind that the page's buttons can send."""
    tags = page(table, phone).tags
    events = [
        json.loads(a["data-event"]) for _, a in tags if "data-event" in a and "disabled" not in a
    ]
    return [event for event in events if event["type"] == kind]


def announce(app, table, seat):
    """Plays a seat's tool by its button, on a phone of its own."""
    phone = app.test_client()
    table.claim(phone, seat)
    tool = DEAL["tools"][seat]
    (event,) = (
        e for e in offered(table, "use-tool", phone) if (e["seat"], e["tool"]) == (seat, tool)
    )
    reply = phone.post(f"{table.api}/events", json={"version": table.version, "event": event})
    assert reply.status_code == 200


def show(*seats, changed=None):
    hands = [
        {"seat": s, "pocket": POCKETS[s], **(CHANGES[s] if s == changed else {})} for s in seats
    ]
    return {"type": "show", "board": "9s 8d 5c 3h 2s", "hands": hands}


def tools_used(table):
    result = referee(table.client.get(f"{table.api}/record").json)
    return [player["tool_used"] for player in result["players"]]


@pytest.mark.parametrize("deal", [[DEAL], []], ids=["app deals", "table deals"])
@pytest.mark.parametrize("seat", [0, 1])
def test_an_announced_tool_holds_its_hand_until_its_change_is_given(app, client, seat, deal):
    table = game(client, *deal, CHIPS)
    announce(app, table, seat)
    (sheet,) = page(table).values("data-sheet")
    assert json.loads(sheet)["players"][seat]["announced"] == DEAL["tools"][seat]
    refusal = table.post("events", event=show(0, 1, 2, 3)).json["error"]
    assert refusal["code"] == "tool-effect-due" and SECRETS[seat] in refusal["message"]
    table.play(show(0, 1, 2, 3, changed=seat))
    assert tools_used(table)[seat] == DEAL["tools"][seat]


def test_any_phone_can_leave_an_announced_tool_unspent_until_its_hand_is_shown(app, client):
    table = game(client, DEAL, CHIPS)
    announce(app, table, 0), announce(app, table, 1)
    table.play(show(0, changed=0))
    late = table.post("events", event={"type": "keep-tool", "seat": 0})
    assert late.json["error"]["code"] == "no-tool-announced"
    table.play(*offered(table, "keep-tool"), show(1, 2, 3))
    assert tools_used(table) == ["lock-pick", None, None, None]


def test_a_script_may_still_mark_a_tool_used_with_no_change(client):
    table = game(client, CHIPS)
    table.play({"type": "use-tool", "seat": 0, "tool": "lock-pick"}, show(0, 1, 2, 3))
    assert tools_used(table)[0] == "lock-pick"


def test_a_tool_is_not_offered_when_it_could_do_nothing(client):
    table = game(client, DEAL, CHIPS, show(0))
    table.claim(client, 0, 1, 2, 3)
    assert [event["tool"] for event in offered(table, "use-tool")] == ["smoke-grenade", "tool-5"]


def test_the_burner_phone_cannot_call_the_specialist_who_is_there(client):
    setup = record(mode="advanced", modules=["tools"], specialists_with_tools=True)
    deal = {"type": "deal-tools", "tools": ["burner-phone", None, None], "burner_phone": [1, 10]}
    table = Table(client, setup | {"events": [deal, ALARM, {"type": "draw", "specialist": 1}]})
    table.claim(client, 0)
    (call,) = offered(table, "use-tool")
    table.play(call)
    assert "A has called: Muscle." in page(table).text


def test_every_phone_is_told_what_a_played_tool_asks_for(app, client):
    table = game(client, DEAL)
    announce(app, table, 2), announce(app, table, 3)
    table.play(CHIPS)
    during = page(table)
    assert "C uses: Night Vision Goggles" in during.text and "Climb." in during.text
    assert json.loads(during.values("data-sheet")[0])["players"][3]["otherTool"] == "Rope"
    table.play(ALARM)
    assert "Did Rope change the gold or the alarms?" in page(table).text


def test_a_look_at_a_tool_is_shown_to_every_phone_and_outlasts_undo(app, client):
    table, peeker = game(client, DEAL), app.test_client()
    table.claim(peeker, 0)
    assert "Was open" not in page(table).text
    table.claim(peeker, 0, 2), table.claim(peeker, 0)
    assert table.post("undo").status_code == 200
    table.play({"type": "deal-tools"})
    table.claim(client, 2)
    assert "C Look Was open on the phone that chose A." in without_burner(page(table).text)
    assert page(table).text.count("Was open") == 1
    assert "Was open on this phone." in page(table, peeker).text


def without_burner(text):
    return text.replace(" Burner Phone ", " ")


def test_a_seat_that_was_let_go_before_the_deal_is_no_look(app, client):
    table, early = game(client), app.test_client()
    table.claim(early, 1), table.claim(early)
    table.play({"type": "deal-tools"})
    assert "Was open" not in page(table).text


def test_the_others_are_told_of_a_passed_phone_and_can_take_their_seats(app, client):
    table, passed = game(client, DEAL), app.test_client()
    table.claim(passed, *json.loads(*page(table, passed).values("data-pass-round")))
    assert "being passed round, with the tools of A, B, C, D" in page(table).text
    client.post(f"{table.api}/seats", json={"seats": [1], "take_over": [1]})
    mine = page(table).text
    assert "the tools of A, C, D" in mine and "Was open on the phone that chose A, C, D." in mine
    assert "tool-of-1" in page(table).anchors and "tool-of-1" not in page(table, passed).anchors


@pytest.mark.parametrize("seats", [[], [0, 1, 2, 3]])
def test_the_end_shows_no_unused_tool_until_someone_asks(client, seats):
    table = game(client, DEAL, ALARM, ALARM)
    table.claim(client, *seats)
    early = table.post("events", event={"type": "reveal-tools"})
    assert early.json["error"]["code"] == "no-tools-to-reveal"
    table.play(ALARM)
    html = client.get(table.url).text
    # The scripts' words name every tool in every game.
    html = html[html.index('id="live"') : html.index('id="history-buttons"')]
    assert [secret for secret in (*SECRETS, *DEAL["tools"]) if secret in html] == []
    assert table.events[0]["tools"] == DEAL["tools"]
    table.play(*offered(table, "reveal-tools"))
    holders = page(table).text
    assert all(
        f"{name} {tool} not used" in holders for name, tool in zip("ABCD", SECRETS, strict=True)
    )
    assert "The gang loses" in holders and not offered(table, "reveal-tools")


@pytest.mark.parametrize(
    ("players", "cards", "deals"),
    [
        (4, [], True),
        (5, [], False),
        (5, [{}, ROPE], True),
        (6, [ROPE], False),
        (5, [{"name": "Rope"}], False),
    ],
)
def test_the_page_deals_only_tools_that_have_a_text(client, players, cards, deals):
    table = game(client, players=players, cards=cards)
    assert bool(offered(table, "deal-tools")) is deals
    assert ("Deal your own tool cards" in page(table).text) is not deals
    assert table.post("events", event={"type": "deal-tools"}).status_code == 200


def test_the_set_up_knows_how_many_players_the_hosts_tools_serve(cafe, client):
    cafe.settings.update(tools=[ROPE] + [{}] * 5)
    assert Page(client.get("/new/the-gang").text).values("data-above") == ["5"]
