"""The comparison pages, against each game's own calculators."""

import pytest

from rules import answer, games

FALLING = [game for game in games() if "falling" in game.treatments]
HEIGHTS = [f"{tenths / 10} m" for tenths in range(5, 125, 10)]


def fall(calculator, height, rulings):
    return answer({"calculator": calculator, "inputs": {"height": height}, "rulings": rulings})


@pytest.mark.parametrize(
    "game", [game for game in FALLING if f"{game.id}.fall" in game.switches()], ids=lambda game: game.id
)
def test_one_fall_obeys_each_games_switch(game):
    name = f"{game.id}.fall"
    table, changed = {name: game.switches()[name].switch}, 0
    for height in HEIGHTS:
        ours, theirs = (fall("compare.fall", height, rulings) for rulings in ({}, table))
        own = fall(f"{game.id}.{game.treatments['falling'].calculator}", height, table)
        assert theirs["values"] == ours["values"] | {game.id: own["values"]}
        if theirs["values"] != ours["values"]:
            changed += 1
            (switch,) = (switch for switch in theirs["switches"] if switch["id"] == name)
            assert switch["reading"] == table[name]
            assert switch["title"].startswith(game.name.en)
            assert switch["address"] == f"{game.id}/rulings/#fall"
    assert changed


def test_a_ruling_must_name_its_game():
    assert fall("compare.fall", "8.5 m", {"fall": "round-up"})["error"]["field"] == "rulings"


def opening(game, subject):
    treatment = game.treatments[subject]
    inputs = dict(game.calculators[treatment.calculator].example) | dict(treatment.inputs)
    return {"calculator": f"{game.id}.{treatment.calculator}", "inputs": inputs}


@pytest.mark.parametrize(
    ("game", "subject", "words"),
    [
        pytest.param(game, subject, words, id=f"{game.id}-{subject}")
        for game in games()
        for subject, words in {"cover": ("cover",), "darkness": ("dark", "unseen")}.items()
        if subject in game.treatments and game.treatments[subject].calculator
    ],
)
def test_a_calculator_opens_with_its_subject_applied(game, subject, words):
    request = opening(game, subject)
    kept = {name: value for name, value in request["inputs"].items() if not any(w in f"{name} {value}" for w in words)}
    assert answer(request)["values"] != answer(request | {"inputs": kept})["values"]


@pytest.mark.parametrize(("subject", "hazard"), [("fire", "campfire"), ("poison", "poison")])
def test_a_calculator_that_serves_two_subjects_opens_on_the_right_one(subject, hazard):
    game = next(game for game in games() if game.id == "three_d6")
    assert answer(opening(game, subject))["inputs"]["hazard"] == hazard
