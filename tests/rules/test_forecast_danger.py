"""The search for the foes that give a wanted danger."""

import pytest

from rules import answer
from rules.core.forecast.danger import DANGERS, Search
from tests.characters import lined_up, samples

PARTY, (RAIDER, CAPTAIN, _) = samples("vitality")


def found(danger, given, chance):
    """With a party that wins exactly `chance(*counts)` of its fights."""

    def play(counts, first, last):
        return int(last * chance(*counts)) - int(first * chance(*counts)), 0

    wanted = DANGERS[danger]
    return [(trial.counts, trial.fits(wanted)) for trial in Search(wanted, 20, play).found(given)]


@pytest.mark.parametrize(("danger", "count"), [("easy", 1), ("tense", 5), ("deadly", 10)])
def test_it_finds_the_number_nearest_the_aim(danger, count):
    assert found(danger, (3,), lambda guards: 1 - guards / 20) == [((count,), True)]


def test_it_offers_the_given_mix_and_more_of_each_kind():
    line_ups = found("deadly", (2, 1), lambda guards, chiefs: max(0, 1 - (guards + 3 * chiefs) / 26))
    assert line_ups == [((5, 3), True), ((10, 1), True), ((1, 4), True)]


def test_a_foe_who_is_too_much_is_left_out_and_the_nearest_with_them_is_shown():
    line_ups = found("tense", (4, 1), lambda guards, dragons: 0.1 if dragons else 1 - guards / 20)
    assert line_ups == [((5, 0), True), ((1, 1), False)]


def test_with_nothing_that_fits_it_gives_the_nearest_on_each_side():
    assert found("tense", (1,), lambda ogres: 1 if ogres < 3 else 0.2) == [((2,), False), ((3,), False)]
    assert found("deadly", (1,), lambda rats: 1) == [((20,), False)]


def test_what_it_finds_is_what_the_forecast_then_says_and_a_page_can_play_it_in_steps():
    request = {"forecast": "vitality", "sides": [PARTY[:2], [RAIDER, CAPTAIN, RAIDER]], "seed": 2}

    def against(counts, **more):
        foes = [RAIDER] * counts[0] + [CAPTAIN] * counts[1]
        values = answer(request | {"sides": [PARTY[:2], foes]} | more)["values"]
        return [values["wins"][0], values["deadly"][0]]

    whole = answer(request | {"danger": "deadly"})
    best = whole["values"]["found"][0]
    assert whole["values"]["kinds"] == [0, 1]
    assert 160 <= best["wins"] == against(best["counts"], fights=400)[0] <= 240
    tried = []
    while step := (reply := answer(request | {"danger": "deadly", "tried": tried}))["next"]:
        tried.append(against(step["counts"], only=step["only"]))
    assert reply == whole


def test_it_says_how_often_somebody_dies():
    party, foes = samples("brp")
    reply = answer({"forecast": "brp", "sides": [party[:1], foes[:1]], "danger": "deadly"})
    assert reply["values"]["found"][0]["deadly"] > 40
    assert "A death in the party in about" in reply["found"][0]["note"]


def test_it_needs_two_sides():
    fight = lined_up("vitality", PARTY[0], RAIDER)["encounter"]
    assert answer({"forecast": "vitality", "encounter": fight, "danger": "easy"})["error"]["field"] == "sides"
