from itertools import product
from random import Random

from companion.games.the_gang.rules.mix import DEALERS, POKER_VARIANTS
from companion.games.the_gang.web.coach import tips
from companion.web.coach import tips_cookie
from companion.words import LANGUAGES, messages, say
from tests.companion.rulebook.test_anchors import THE_GANG
from tests.support.heists import Crew, record
from tests.support.html import Page
from tests.support.table import Table


def said(crew):
    return " ".join(tip.key.removeprefix("gang.tip.") for tip in tips(crew.view()))


def test_a_first_game_is_coached_once_a_rule():
    crew = Crew()
    assert said(crew) == "chips"
    assert said(crew.move("chips", stars=[1, 2, 3])) == "showdown"
    assert said(crew.move("outcome", success=False)) == "alarm"
    assert said(crew.move("chips", stars=[1, 2, 3])) == ""
    after = [said(crew.move("outcome", success=won)) for won in (True, True, False, True)]
    assert after == ["", "last-bar", "last-alarm", ""]


def test_in_master_thief_the_first_alarm_is_the_last_but_one():
    crew = Crew(mode="master-thief")
    assert said(crew) == said(crew.move("draw", challenges=[4, 5])) == "chips challenge"
    assert said(crew.move("outcome", success=False)) == "last-alarm"


def test_a_card_is_coached_when_the_first_of_its_kind_comes():
    crew = Crew(mode="advanced").move("outcome", success=True)
    assert said(crew) == "challenge"
    assert said(crew.move("draw", challenges=[2])) == "dark-chip challenge"
    assert said(crew.move("outcome", success=False)) == "alarm specialist"
    crew.move("draw", specialist=1).move("outcome", success=True)
    assert said(crew.move("draw", challenges=[6])) == "last-bar"


def test_a_tip_that_finds_no_room_comes_in_the_next_heist():
    crew = Crew(modules=["omaha", "jokers", "fixed-dealer", "tools"])
    assert said(crew) == "chips jokers"
    assert said(crew.move("chips", stars=[1, 2, 3])) == "showdown stack"
    assert said(crew.move("outcome", success=True)) == "omaha dealer"
    assert said(crew.move("outcome", success=True)) == "last-bar tools"
    assert said(crew.move("use-tool", seat=0, tool="tool-5")) == "tool-used last-bar"


def test_every_tip_comes_and_has_its_words_and_its_rule():
    given = set()
    mixes = [[variant, "jokers"] for variant in POKER_VARIANTS]
    mixes += [[dealer, "tools", "vaults"] for dealer in DEALERS]
    for mode, modules in product(("advanced", "professional"), mixes):
        crew = Crew(mode=mode, modules=modules)
        for event in Crew(mode=mode, modules=modules).play_to_the_end(Random(2)).record()["events"]:
            now = tips(crew.view())
            assert len(now) <= 2
            for tip in now:
                assert tip.anchor in THE_GANG
                assert all(say(tip.key, lang, **tip.values) for lang in LANGUAGES)
                given.add(tip.key)
            crew.move(event.pop("type"), **event)
    assert given == {key for key in messages() if key.startswith("gang.tip.")}


def test_a_phone_that_turned_the_tips_off_can_turn_them_on(client):
    url = Table(client, record()).url
    assert Page(client.get(url).text).values("data-tips") == ["off"]
    client.set_cookie(tips_cookie("the-gang"), "off")
    assert Page(client.get(url).text).values("data-tips") == ["on"]
