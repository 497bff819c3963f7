"""From a calculator that holds characters to the action that plays it."""

import pytest

from rules import answer
from rules.catalogue import GAME_IDS, combat, game
from tests.characters import lined_up, samples


def sample_fight(game_id):
    party, foes = samples(game_id)
    return lined_up(game_id, *party, foes[0])["encounter"]


def lent(calculator, cast, **inputs):
    encounter = sample_fight(calculator.partition(".")[0])
    request = {"lend": calculator, "cast": cast, "encounter": encounter, "inputs": inputs, "typed": list(inputs)}
    return answer(request | {"play": True})


@pytest.mark.parametrize(("kind", "action"), [("grapple", "grapple"), ("taunt", "taunt"), ("ram", None)])
def test_a_manoeuvre_plays_the_one_that_is_chosen(kind, action):
    way = lent("bulletproof.manoeuvre", {"attacker": {"who": "2"}, "target": {"who": "5"}}, kind=kind)["play"]
    assert (way and way["name"]) == action


def test_a_weapons_skill_is_rolled_as_that_weapon():
    assert lent("brp.skill", {"roller": {"who": "2"}})["play"]["picks"] == {"skill": "Halberd"}


def test_an_action_that_borrows_the_calculator_is_not_offered():
    assert lent("shadowrun.test", {"attacker": {"who": "1", "attack": "#1"}})["play"] is None
    assert lent("shadowrun.test", {"attacker": {"who": "1"}}, skill="Perception")["play"]["name"] == "test"
    assert lent("bulletproof.damage", {"attacker": {"who": "2"}, "target": {"who": "5"}})["play"] is None


def test_damage_is_never_handed_to_the_attacker():
    assert lent("vitality.damage", {"attacker": {"who": "2"}, "target": {"who": "5"}}, damage=8)["play"] is None


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_tracker_takes_every_way_to_play_and_gives_the_pages_answer(game_id):
    played = 0
    for calculator in game(game_id).calculators.values():
        parts, name = combat(game_id).on_page(calculator).parts, f"{game_id}.{calculator.name}"
        measures = {field.name for field in calculator.inputs if field.widget == "measure"}
        typed = {key: value for key, value in calculator.example.items() if key in measures}
        reply = lent(name, {part.name: {"who": who} for part, who in zip(parts, "15", strict=False)}, **typed)
        if not (way := reply.get("play")):
            continue
        inputs = typed | way["picks"] | {"attack": way["attack"], "targets": way["targets"] or None}
        action = {"do": way["name"], "who": way["who"], "inputs": inputs}
        fought = answer({"tracker": game_id, "encounter": sample_fight(game_id), "action": action, "preview": True})
        if "error" in fought:
            assert fought["error"]["code"] == "missing", name
            continue
        page = answer({"calculator": name, "inputs": reply["inputs"] | typed})
        first = next(one["name"] for one in page["shown"] if one["main"] and one["name"] in fought["answer"]["values"])
        assert fought["answer"]["values"][first] == page["values"][first], name
        played += 1
    assert played >= 3
