"""A forecast's request, tactics and wording. Each game's own tests check its duels against exact odds."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import answer
from rules.catalogue import GAME_IDS
from tests.characters import four_against_seven, joins, lined_up, samples
from tests.fights import move, play
from tests.strategies import ANYTHING

# Each hits every time, and fells the other in one blow.
KILLER = {"name": "Killer", "vitality": 1, "attacks": [{"name": "Ray", "skill": 20, "damage": "9"}]}
DUMMY = {"name": "Dummy", "vitality": 1}


def forecast(sides, game="vitality", **request):
    return answer({"forecast": game, "sides": sides, "fights": 40} | request)


@pytest.mark.parametrize("game", GAME_IDS)
def test_slices_add_up_to_the_whole_and_a_sample_is_one_of_its_fights(game):
    sides = list(four_against_seven(game))
    whole, part = (forecast(sides, game, seed=3, fights=fights) for fights in (12, 5))
    assert forecast(sides, game, seed=3, fights=12, after=part["values"]) == whole
    parts = [forecast(sides, game, seed=3, only=only)["values"] for only in ([7, 12], [0, 0], [0, 7])]
    for name, counted in whole["values"].items():
        each = [part[name] for part in parts]
        assert counted == (sum(each) if isinstance(counted, int) else list(map(sum, zip(*each, strict=True))))
    assert forecast(sides, game, seed=4, fights=12)["values"] != whole["values"]
    first, told = forecast(sides, game, seed=3, fights=1)["values"], forecast(sides, game, seed=3, sample=0)["values"]
    assert first["rounds"][told["rounds"] - 1] == 1
    assert first["draws"] == 1 if told["winner"] is None else first["wins"][told["winner"]] == 1


def test_what_was_never_seen_is_not_said_to_be_impossible():
    reply = forecast([[KILLER], [DUMMY]], fights=1000, html="")
    assert reply["sentence"] == "The party wins all 1,000\u00a0fights played."
    assert reply["outcomes"][1] == {"label": "The foes win", "text": "never seen", "margin": "(< 0.4%)"}
    assert reply["harmless"] == ["Dummy is unable to hurt Killer."]
    assert not any(f">{figure}" in reply["html"] for figure in ("0%", "100%"))


def test_surprise_and_giving_up():
    quick = KILLER | {"initiative": 1}
    assert forecast([[quick], [KILLER]])["values"]["wins"] == [40, 0]
    assert forecast([[quick], [KILLER]], tactics={"surprised": "party"})["values"]["wins"] == [0, 40]
    for when, rounds in {"never": 4, "half": 2, "first": 1}.items():
        values = forecast([[KILLER], [DUMMY] * 4], tactics={"foes_give_up": when})["values"]
        assert (values["rounds"][rounds - 1], sum(values["down"])) == (40, 40 * rounds)


def test_who_is_targeted():
    tough, tactics = DUMMY | {"vitality": 30}, {"foes_give_up": "first"}
    sides = [[KILLER, KILLER], [tough, tough, DUMMY]]
    assert forecast(sides, tactics=tactics | {"party_targets": "weakest"})["values"]["down"][2:] == [0, 0, 40]
    sides = [[KILLER] * 4, [tough] * 4]
    assert forecast(sides, tactics=tactics | {"party_targets": "focus"})["values"]["rounds"][0] == 40
    assert forecast(sides, tactics=tactics)["values"]["rounds"][0] < 10


def test_a_running_fight_is_forecast_from_where_it_stands():
    party, foes = samples("brp")
    fresh = lined_up("brp", party[0], foes[0])
    hurt = play("brp", move("damage", 1, points="11"), joins(foes[0]), start=fresh)
    wins = [
        answer({"forecast": "brp", "encounter": one["encounter"], "fights": 100})["values"] for one in (fresh, hurt)
    ]
    assert wins[0]["wins"][0] > wins[1]["wins"][0] + 30


def test_names_stay_text():
    assert "<b>" not in forecast([[KILLER | {"name": "<b>x</b>"}], [DUMMY]], html="")["html"].replace("<b>40", "")


@pytest.mark.parametrize(
    ("request_", "field"),
    [
        ({"sides": [[DUMMY] * 21, [DUMMY]]}, "sides"),
        ({"sides": [[], [DUMMY]]}, "sides"),
        ({"sides": [[DUMMY], [{"vitality": 3}]]}, "sides"),
        ({"fights": 20_001}, "fights"),
        ({"fights": 0}, "fights"),
        ({"tactics": {"surprised": "everybody"}}, "surprised"),
        ({"rulings": {"fall": "sideways"}}, "rulings"),
        ({"after": {"fights": 3}}, "after"),
        ({"only": [5, 2]}, "only"),
        ({"only": [0, 20_001]}, "only"),
        ({"danger": "mild"}, "danger"),
        ({"danger": "easy", "tried": [[41, 0]]}, "tried"),
    ],
)
def test_a_bad_request_names_its_field(request_, field):
    assert answer({"forecast": "vitality", "sides": [[KILLER], [DUMMY]]} | request_)["error"]["field"] == field


@given(data=st.data())
def test_any_request_about_characters_gives_an_answer_or_a_named_error(data):
    fight = lined_up("vitality", KILLER, DUMMY)["encounter"]
    sound = data.draw(
        st.sampled_from(
            [
                {"forecast": "vitality", "sides": [[KILLER], [DUMMY]], "fights": 2, "seed": 1, "tactics": {}},
                {"forecast": "vitality", "encounter": fight, "fights": 2, "sample": 0, "after": None, "settings": {}},
                {"forecast": "vitality", "sides": [[KILLER], [DUMMY]], "only": [1, 3], "tactics": {"crowd": 2}},
                {"forecast": "vitality", "sides": [[KILLER], [DUMMY]], "danger": "easy", "tried": [[3, 0]]},
                {"sheets": "vitality", "characters": [KILLER]},
                {"lend": "vitality.attack", "role": "attacker", "character": KILLER, "attack": "Ray"},
                {"tracker": "vitality", "encounter": fight, "action": {"do": "bring_party", "from": fight}},
                {
                    "tracker": "vitality",
                    "encounter": fight,
                    "action": {"do": "correct", "who": "1", "character": DUMMY},
                },
                {"tracker": "vitality", "encounter": fight, "action": move("resolve", 1, target="2"), "roll": 1},
                {"tracker": "vitality", "encounter": fight, "action": {"do": "roll_initiative", "inputs": {"1": 2}}},
            ]
        )
    )

    def spoilt(part):
        if not part or not isinstance(part, dict | list) or data.draw(st.integers(0, 4)) == 0:
            return data.draw(ANYTHING)
        key = data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
        changed = part.copy()
        changed[key] = spoilt(part[key])
        return changed

    reply = answer(spoilt(sound))
    assert "error" not in reply or reply["error"]["message"]
