import pytest

from tests.support.heists import Crew


def rounds(*modules, challenges=None, **options):
    crew = Crew(4, mode="master-thief" if challenges else "basic", modules=modules, **options)
    if challenges:
        crew.move("draw", challenges=challenges)
    return crew.view().guide.rounds


def keys(guide):
    return " | ".join(" ".join(step.key for step in round_.steps) for round_ in guide)


@pytest.mark.parametrize(
    ("modules", "steps"),
    [
        ("", "pockets | board | board | board"),
        ("stud jokers", "pockets-with-jokers stud | stud | stud | stud"),
        ("banana-split", "pockets | gaps | gaps | gaps"),
        ("vote-of-change", "pockets whole-board vote | vote | vote | vote"),
        ("fixed-dealer", "dealer-chip pockets | dealer-draws | dealer-draws | dealer-draws"),
        (
            "full-dealer",
            "dealer-chip pockets dealer-hand | dealer-lays | dealer-lays | dealer-lays",
        ),
    ],
)
def test_each_mix_has_its_own_steps(modules, steps):
    assert keys(rounds(*modules.split())) == steps


def test_the_first_vote_may_be_skipped():
    assert keys(rounds("vote-of-change", skip_first_vote=True)[:1]) == "pockets whole-board"


def test_a_round_dealer_draws_one_spare_card_and_passes_the_chip():
    steps = [round_.steps for round_ in rounds("round-dealer")[1:]]
    assert [(draws.seat, draws.values["drawn"], passes.seat) for draws, passes in steps] == [
        (0, 4, 1),
        (1, 2, 2),
        (2, 2, 3),
    ]


def test_omaha_a_full_dealer_and_security_cameras_add_up():
    _, pockets, dealer = rounds("omaha", "full-dealer", challenges=[10, 4])[0].steps
    assert (pockets.values["n"], dealer.values["n"]) == (5, 10)


def test_challenges_darken_chips_or_take_them_out():
    guide = rounds(challenges=[5, 6])
    assert [(round_.colour, set(round_.dark)) for round_ in guide] == [
        ("white", {4}),
        ("yellow", {4}),
        (None, set()),
        ("red", set()),
    ]


def test_a_vault_card_darkens_one_chip_for_one_heist():
    crew = Crew(modules=["vaults"]).move("outcome", success=True)
    crew.move("draw", vault={"chip": {"colour": "orange", "stars": 2}})
    assert [set(round_.dark) for round_ in crew.view().guide.rounds] == [set(), set(), {2}, set()]
    assert not any(r.dark for r in crew.move("outcome", success=False).view().guide.rounds)


def test_blackout_and_a_redraw_come_in_their_rounds():
    assert keys(rounds(challenges=[3, 8])) == (
        "pockets | blackout board redraw-court | blackout board | blackout board"
    )
