import pytest

from companion.engine.record import referee, write_record
from companion.errors import Forbidden, Refusal
from companion.games.the_gang.rules import RULES
from companion.words import LANGUAGES
from tests.support.heists import Crew, record

BOARD = "9s 8d 5c 3h 2s"
POCKETS = ["Td Jh", "Qd Qc", "Ad Ac"]


def hands(*seats, **effects):
    return [{"seat": seat, "pocket": POCKETS[seat], **effects} for seat in seats]


def refused(call, *args, **fields):
    with pytest.raises(Refusal) as refusal:
        call(*args, **fields)
    assert all(refusal.value.message(lang) for lang in LANGUAGES)
    return refusal.value.code


def heists(crew, results):
    """Plays a heist for each + or -, with the app's draws, and gives each as it was played."""
    for result in results:
        if crew.state.heist.due:
            crew.move("draw")
        crew.move("outcome", success=result == "+")
    return crew.state.past


def facing(challenge, **options):
    crew = Crew(mode="advanced", **options).move("outcome", success=True)
    return crew.move("draw", challenges=[challenge])


@pytest.mark.parametrize(
    ("options", "results", "winners"),
    [
        ({}, "+--++", [0, 1, 2]),
        ({}, "++---", []),
        ({"mode": "master-thief"}, "-+-", []),
        ({"modules": ["vaults"], "vault_cards": [{}] * 5}, "++-+-++", [0, 1, 2]),
    ],
)
def test_the_game_ends_on_its_last_bar_or_alarm(options, results, winners):
    crew = Crew(**options)
    heists(crew, results)
    assert crew.state.over and RULES.result(crew.state)["winners"] == winners
    assert refused(crew.move, "outcome", success=True) == "game-over"


@pytest.mark.parametrize(
    ("modules", "code"),
    [
        ("omaha stud", "two-variants"),
        ("full-dealer fixed-dealer", "two-dealers"),
        ("round-dealer banana-split", "dealer-needs-flop"),
        ("jokers omaha tools full-dealer", "too-few-cards"),
        ("wild", "unknown-module"),
    ],
)
def test_a_mix_that_cannot_be_played_says_why(modules, code):
    assert refused(Crew, 6, mode="professional", modules=modules.split()) == code


def test_advanced_takes_each_stack_in_order_for_one_heist():
    played = heists(Crew(mode="advanced"), "+-+-+")
    assert [heist.challenges for heist in played] == [(), (1,), (), (2,), ()]
    assert [heist.specialist for heist in played] == [None, None, 1, None, 2]


def test_the_stack_goes_on_from_the_card_that_the_table_turned():
    assert heists(facing(6), "++")[-1].challenges == (7,)


def test_a_rematch_goes_on_with_the_stacks_and_shuffles_once_all_are_seen():
    crew, drawn = Crew(mode="advanced"), []
    for game in range(10):
        drawn += [card for heist in heists(crew, "+++") for card in heist.challenges]
        crew = Crew(secret=str(game), **RULES.rematch(crew.state, crew.setup).options)
    assert drawn[:10] == sorted(drawn[10:]) == list(range(1, 11)) != drawn[10:]


def test_professional_keeps_one_challenge_that_is_not_the_first():
    crew = Crew(mode="professional")
    assert refused(crew.move, "chips", stars=[1, 2, 3]) == "cards-due"
    assert refused(crew.move, "draw", challenges=[1]) == "challenge-not-random"
    played = heists(crew.move("draw", challenges=[2]), "++-+")
    assert [heist.challenges for heist in played] == [(2,), (2, 3), (2, 4), (2,)]


def test_in_professional_the_app_never_draws_the_first_challenge_however_often_it_shuffles():
    crew, drawn = Crew(mode="professional"), set()
    for game in range(15):
        drawn |= {card for heist in heists(crew, "+++") for card in heist.challenges}
        crew = Crew(secret=str(game), **RULES.rematch(crew.state, crew.setup).options)
    assert drawn == set(range(2, 11))


def test_a_professional_record_that_turned_the_first_challenge_replays():
    events = [
        {"type": "draw", "challenges": [6]},
        {"type": "outcome", "success": True},
        {"type": "draw", "challenges": [1]},
        {"type": "outcome", "success": False},
    ]
    result = referee(record(mode="professional") | {"events": events})
    assert [heist["challenges"] for heist in result["heists"]] == [[6], [1, 6]]


def test_master_thief_replaces_the_lower_challenge_and_has_no_specialist():
    crew = Crew(mode="master-thief").move("draw", challenges=[8, 4]).move("outcome", success=False)
    assert crew.state.heist.challenges == (8,) and not crew.state.heist.due.specialist
    assert refused(crew.move, "draw", challenges=[8]) == "challenge-in-play"


def test_without_a_flop_another_challenge_is_drawn():
    assert refused(facing, 3, modules=["stud"]) == "challenge-needs-flop"
    assert heists(facing(2, modules=["stud"]), "++")[-1].challenges == (4,)


@pytest.mark.parametrize("wanted", [False, True])
def test_with_tools_a_specialist_follows_a_failure_only_by_choice(wanted):
    crew = Crew(mode="advanced", modules=["tools"], specialists_with_tools=wanted)
    assert crew.move("outcome", success=False).state.heist.due.specialist is wanted


def test_the_app_draws_each_of_the_hosts_vault_cards_once():
    cards = [{"chip": {"colour": "yellow", "stars": stars}} for stars in range(1, 6)]
    played = heists(Crew(modules=["vaults"], vault_cards=cards), "+++++")
    assert len({heist.dark_chip for heist in played[1:]}) == 4


def test_unknown_vault_cards_are_not_invented():
    crew = Crew(modules=["vaults"]).move("outcome", success=True)
    assert refused(crew.move, "draw") == "vault-cards-unknown"


@pytest.mark.parametrize(
    ("dealer", "order"),
    [("full-dealer", [0, 1, 2]), ("fixed-dealer", [0, 1, 2]), ("round-dealer", [0, 3, 1])],
)
def test_the_dealer_chip_moves_left(dealer, order):
    assert [heist.dealer for heist in heists(Crew(5, modules=[dealer]), "+++")] == order


def test_only_a_full_dealer_may_refuse_the_chip():
    assert Crew(modules=["full-dealer"]).move("refuse-dealer").state.heist.dealer == 1
    assert refused(Crew(modules=["fixed-dealer"]).move, "refuse-dealer") == "module-not-in-play"


def test_hands_come_after_the_chips_and_in_their_order():
    crew = Crew()
    assert refused(crew.move, "show", board=BOARD, hands=hands(0)) == "chips-first"
    crew.move("chips", stars=[2, 1, 3])
    assert refused(crew.move, "show", board=BOARD, hands=hands(0)) == "show-in-chip-order"
    crew.move("show", board=BOARD, hands=hands(1)).move("show", hands=hands(0))
    assert crew.view().so_far.faults and not crew.state.alarms
    assert refused(crew.move, "chips", stars=[1, 2, 3]) == "chips-fixed"
    assert crew.move("show", hands=hands(2)).state.alarms == 1


@pytest.mark.parametrize(("rank", "gold"), [("A", 1), ("K", 0)])
def test_a_scans_guess_comes_before_the_top_hand(rank, gold):
    crew = facing(4).move("chips", stars=[1, 2, 3]).move("show", board=BOARD, hands=hands(0, 1))
    assert refused(crew.move, "show", hands=hands(2)) == "guess-first"
    crew.move("guess", retina_scan=rank)
    assert refused(crew.move, "show", hands=hands(2), retina_scan="Q") == "guess-made"
    assert crew.move("show", hands=hands(2)).state.past[-1].gold == gold


@pytest.mark.parametrize(
    ("code", "board", "effects"),
    [
        ("specialist-not-in-play", BOARD, {"muscle": True}),
        ("specialist-not-in-play", BOARD, {"pocket": "Jx 4d"}),
        ("module-not-in-play", BOARD, {"lock_pick": {"Td": 1}}),
        ("module-not-in-play", BOARD, {"left_out": True}),
        ("module-not-in-play", [["9s", "9d"], *BOARD.split()[1:]], {}),
        ("pocket-size", BOARD, {"pocket": "Td Jh 4d"}),
        ("playing-card-twice", BOARD, {"pocket": "9s 4d"}),
    ],
)
def test_a_hand_may_use_only_what_is_in_play(code, board, effects):
    crew = Crew().move("chips", stars=[1, 2, 3])
    assert refused(crew.move, "show", board=board, hands=hands(0, **effects)) == code


def test_a_tool_is_used_once_in_the_whole_game():
    crew = Crew(modules=["tools"]).move("chips", stars=[1, 2, 3])
    crew.move("show", board=BOARD, hands=hands(0, lock_pick={"Td": 1}))
    assert refused(crew.move, "use-tool", seat=1, tool="night-vision-goggles") == (
        "tool-before-showdown"
    )
    crew.move("show", hands=hands(1, 2)).move("chips", stars=[1, 2, 3])
    assert refused(crew.move, "show", board=BOARD, hands=hands(0, lock_pick={"Td": 1})) == (
        "tool-spent"
    )
    assert refused(crew.move, "use-tool", seat=1, tool="lock-pick") == "tool-used-by-another"


def test_the_burner_phone_brings_a_specialist_even_in_basic():
    crew = Crew(modules=["tools"]).move("use-tool", seat=2, tool="burner-phone", specialist=10)
    crew.move("chips", stars=[1, 3, 2])
    crew.move("show", board=BOARD, hands=hands(0, 2) + hands(1, muscle=True))
    assert crew.state.gold == 1


def test_an_extra_card_and_a_payout_let_any_tool_be_played():
    crew = Crew(modules=["tools"])
    heists(crew, "--")
    crew.move("chips", stars=[1, 2, 3])
    crew.move("show", board=BOARD, hands=hands(0, pocket="Td Jh 7c", extra_card=True) + hands(1, 2))
    assert crew.state.lost
    assert not crew.move("payout", gold=0, alarms=0).state.over


def dealt_tools():
    crew = Crew(4, modules=["tools"]).move("deal-tools")
    return crew, {tool: seat for seat, tool in enumerate(crew.state.tools)}


def test_the_app_deals_tools_whose_text_it_knows_first():
    assert set(dealt_tools()[1]) == {
        "night-vision-goggles",
        "smoke-grenade",
        "lock-pick",
        "burner-phone",
    }
    crew = Crew(5, modules=["tools"], tool_cards=[{}, {}, {"name": "Rope"}]).move("deal-tools")
    assert "tool-7" in crew.state.tools


def test_a_seat_sees_its_own_tool_and_the_burner_phone_until_all_are_revealed():
    crew, seat_of = dealt_tools()
    seen = crew.view(seat_of["lock-pick"]).tools
    assert set(seen.dealt) == {None, "lock-pick", "burner-phone"} and not seen.burner_phone
    assert len(crew.view(seat_of["burner-phone"]).tools.burner_phone) == 2
    heists(crew, "---")
    assert set(crew.view().tools.dealt) == {None, "burner-phone"}
    assert crew.move("reveal-tools").view().tools.dealt == crew.state.tools


@pytest.mark.parametrize("tool", ["night-vision-goggles", "tool-9"])
def test_trying_another_seats_tool_tells_nothing(tool):
    crew, seat_of = dealt_tools()
    with pytest.raises(Forbidden):
        crew.move("use-tool", seats=[], seat=seat_of["night-vision-goggles"], tool=tool)


def test_once_its_holder_has_played_a_tool_any_phone_may_enter_the_hand():
    crew, seat_of = dealt_tools()
    seat = seat_of["lock-pick"]
    crew.move("chips", stars=[(other - seat) % 4 + 1 for other in range(4)])
    hand = [{"seat": seat, "pocket": "Td Jh", "lock_pick": {"Td": 1}}]
    assert refused(crew.move, "show", seats=[], board=BOARD, hands=hand) == "not-your-tool"
    crew.move("use-tool", seats=[seat], seat=seat, tool="lock-pick")
    crew.move("show", seats=[], board=BOARD, hands=hand)
    assert crew.view().so_far.hands[seat].category.id == "pair"


def test_a_masked_record_replays_to_the_same_result():
    crew, seat_of = dealt_tools()
    called = crew.state.burner_phone[0]
    crew.move("use-tool", seat=seat_of["burner-phone"], tool="burner-phone", specialist=called)
    heists(crew, "+-")
    masked = [RULES.mask(crew.state, event, frozenset()) for event in crew.events]
    assert masked[0]["tools"].count(None) == 3 and "burner_phone" not in masked[0]
    assert referee(write_record(crew.setup, masked)) == referee(crew.record())


@pytest.mark.parametrize(
    ("challenge", "rounds"), [(2, [1, 2, 3, 4]), (1, [2, 3, 4]), (5, [1, 2, 4]), (7, [2, 3, 4])]
)
def test_the_look_back_skips_rounds_without_chips_or_with_other_pockets(challenge, rounds):
    crew = facing(challenge).move("chips", stars=[1, 2, 3])
    crew.move("show", board=BOARD, hands=hands(0, 1, 2))
    assert [standing.round for standing in crew.view().standings] == rounds
