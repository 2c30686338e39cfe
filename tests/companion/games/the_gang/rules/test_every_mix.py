import json
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from companion.engine.rules import dump
from companion.errors import Refusal
from companion.games.the_gang.rules import RULES
from companion.games.the_gang.rules.cards import DECK
from companion.games.the_gang.rules.guide import guide
from companion.games.the_gang.rules.mix import NUMBERS, PLAYERS, Mix, most_cards
from companion.games.the_gang.rules.state import Heist
from companion.words import LANGUAGES, say
from tests.support.heists import Crew, every_mix
from tests.support.paths import FIXTURES

FIXTURE = FIXTURES / "the-gang-format-1.json"
MIXES = list(every_mix())


def tables_for(mode, modules):
    return [n for n in PLAYERS if most_cards(Mix(n, mode, tuple(modules), True)) <= len(DECK)]


def played(rng, players, mode, modules):
    options = {name: rng.random() < 0.5 for name in ("specialists_with_tools", "skip_first_vote")}
    crew = Crew(players, str(rng.random()), mode=mode, modules=modules, **options)
    return crew.play_to_the_end(rng)


def test_every_legal_mix_plays_to_the_end_and_the_referee_agrees(run, tmp_path):
    rng = Random(1)
    crews = [played(rng, rng.choice(tables_for(*mix)), *mix) for mix in MIXES]
    assert len(crews) == 352
    path = tmp_path / "games.jsonl"
    path.write_text("\n".join(json.dumps(crew.record()) for crew in crews), encoding="utf-8")
    done = run("referee", path, "--json")
    results = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.exit_code == 0 and results == [RULES.result(crew.state) for crew in crews]
    for crew, result in zip(crews, results, strict=True):
        gold = 5 if "vaults" in crew.state.mix.modules else 3
        alarms = 2 if crew.state.mix.mode == "master-thief" else 3
        assert result["gold"] >= gold if result["winners"] else result["alarms"] >= alarms
    assert 0.2 < sum(bool(result["winners"]) for result in results) / len(results) < 0.8


def test_every_step_of_every_guide_has_its_words():
    steps = []
    for modules in {tuple(modules) for _, modules in MIXES}:
        for n in NUMBERS:
            heist = Heist(1, 0, challenges=(n, (n + 5) % 10 + 1), specialist=n)
            made = guide(Mix(3, "advanced", modules), heist)
            steps += [*made.showdown, *(step for round_ in made.rounds for step in round_.steps)]
    for step in steps:
        for lang in LANGUAGES:
            assert say(f"gang.step.{step.key}", lang, name="A", **step.values)


@settings(max_examples=25)
@given(st.sampled_from(MIXES), st.integers(0, 999), st.randoms(use_true_random=True))
def test_events_in_any_order_are_played_or_refused_in_words(mix, seed, rng):
    crew = played(Random(seed), 4, *mix)
    events = [*crew.events, *played(Random(seed), 3, "professional", ["jokers", "tools"]).events]
    state = RULES.start(crew.setup)
    for event in rng.choices(events, k=40):
        try:
            admitted = RULES.admit(state, RULES.parse(dump(event)), crew.everyone, "secret")
            state = RULES.apply(state, admitted)
        except Refusal as refusal:
            assert all(refusal.message(lang) for lang in LANGUAGES)
        assert RULES.view(state, crew.everyone).gold == RULES.result(state)["gold"]


def test_a_record_of_format_1_keeps_its_result(run):
    result = json.loads(run("referee", FIXTURE, "--json").stdout)
    assert (result["winners"], result["gold"], result["alarms"]) == ([0, 1, 2], 5, 1)
    assert [heist["success"] for heist in result["heists"]] == [True, False, True, True, True]
