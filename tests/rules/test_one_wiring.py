"""The same characters, in the same state, get the same figures from a calculator, the tracker and the forecast."""

import json
from itertools import permutations
from random import Random

import pytest

from rules import answer
from rules.catalogue import GAME_IDS, combat, game
from rules.core.fights import turns
from rules.core.fights.actions import Act
from rules.core.fights.dice import Seeded
from rules.core.forecast.arena import Arena
from rules.core.forecast.plan import read_plan
from rules.core.forecast.sample import ToldArena
from rules.core.forecast.tally import cup_for
from rules.core.odds.cup import Cup
from rules.requests.forecast import _arena
from rules.requests.tracker import open_encounter
from tests.characters import attack, four_against_seven, lined_up, random_character, samples
from tests.fights import play, random_action

every_game = pytest.mark.parametrize("game_id", GAME_IDS)


def table_rules(game_id, random):
    rulings = {name: one.switch for name, one in game(game_id).switches().items() if random.random() < 0.3}
    choices = {name: field for name, field in game(game_id).settings().items() if hasattr(field, "options")}
    return {"rulings": rulings, "settings": {name: random.choice(list(one.options)) for name, one in choices.items()}}


def on_its_page(told, cast, choices=None, **request):
    """What the calculator answers once these characters are picked in it."""
    lent = answer({"lend": told["calculator"], "cast": cast, "inputs": choices or {}} | request)
    inputs = request.get("settings", {}) | (choices or {}) | lent["inputs"]
    known = {name: inputs[name] for name in inputs.keys() & told["inputs"].keys()}
    return answer({"calculator": told["calculator"], "inputs": known, "rulings": request.get("rulings")})


@every_game
def test_any_two_samples_get_the_same_odds_in_the_calculator_and_in_the_tracker(game_id):
    for one, other in permutations([character for side in samples(game_id) for character in side], 2):
        for number in range(1, len(one["attacks"]) + 1):
            told = play(game_id, attack(1, attack=f"#{number}"), start=lined_up(game_id, one, other))["answer"]
            cast = {"attacker": {"character": one, "attack": f"#{number}"}, "target": {"character": other}}
            assert on_its_page(told, cast)["values"] == told["values"], (one["name"], other["name"], number)


@every_game
def test_random_actions_go_alike_through_the_calculator_the_tracker_and_the_forecast(game_id):
    rules, compared = combat(game_id), set()
    for seed in range(10):
        random = Random(seed)
        table = table_rules(game_id, random)
        cast = [random_character(game_id, random) | {"player": number < 2} for number in range(4)]
        fight = play(game_id, {"do": "name"}, start=lined_up(game_id, *cast), **table)
        # One for the whole fight, so that a key which misses some state gives a stale form.
        arena = Arena(rules, open_encounter(rules, fight["encounter"]).fight, [[], []], read_plan(None), None)
        for _ in range(70):
            if len(ids := [one["id"] for one in fight["combatants"]]) < 2:
                break
            who, target = random.sample(ids, 2)
            action = attack(who, target=target) if random.random() < 0.3 else random_action(game_id, fight, random)
            roll, before = random.getrandbits(32), fight["encounter"] | {"undo": []}
            reply = answer({"tracker": game_id, "encounter": before, "action": action, "roll": roll} | table)
            assert reply.get("resolved", True), action
            if "error" in reply:
                continue
            fight = reply
            if "answer" in reply and len(reply["results"]) == 1:
                told = reply["answer"]
                alone = answer(
                    {"calculator": told["calculator"], "inputs": told["inputs"], "rulings": table["rulings"]}
                )
                assert (alone["values"], alone["outcome"]) == (told["values"], told["outcome"])
            if action["do"] in rules.named and len(reply["results"]) == 1 and not action.get("due"):
                compared.add(action["do"])
                plain = {"do": action["do"], "who": reply["results"][0]["who"]}
                assert_alike(game_id, arena, before, plain, reply["results"][0]["target"], roll, table)
    assert len(compared) > len(rules.named) / 2


def assert_alike(game_id, arena, before, action, target, roll, table):
    """With nothing typed, as in a forecast."""
    rules = arena.combat
    inputs = {"target": target} if rules.named[action["do"]][0].target else {}
    request = {"tracker": game_id, "encounter": before, "action": action | {"inputs": inputs}} | table
    if "error" in (reply := answer(request | {"roll": roll})):
        return
    opened, played = (open_encounter(rules, encounter) for encounter in (before, reply["encounter"]))
    fight = rules.under(opened.fight, {}, table["settings"])
    who = fight.fighters[action["who"]]
    who.attack = played.fight.fighters[who.id].attack
    declared, cup = rules.made_with(action["do"], who), Cup(roll)
    arena.perform(declared, Act(fight, who, fight.fighters[target], Seeded(cup.random)), cup)
    turns.settle(rules, fight)
    written = [opened.codec.shape.write(one) for one in (fight, played.fight)]
    for stored in written:
        stored["cast"] = [member | {"target": None} for member in stored["cast"]]
    assert written[0] | {"started": True} == written[1] | {"started": True}, action

    if action["do"] == "resolve":
        told = answer(request | {"preview": True})["answer"]
        cast = {"attacker": {"who": who.id, "attack": f"#{who.attack + 1}"}, "target": {"who": target}}
        assert on_its_page(told, cast, encounter=before, **table)["values"] == told["values"]


@every_game
def test_a_forecast_plays_the_fights_that_the_tracker_would(game_id):
    everybody = [one for side in samples(game_id) for one in side]
    for seed in range(16):
        random = Random(seed)
        sides = [[random_character(game_id, random) for _ in range(2)] for _ in range(2)]
        sides = [four_against_seven(game_id), [everybody[::2], everybody[1::2]]][seed // 2] if seed < 4 else sides
        tactics = {"play": ("smart", "plain")[seed % 2], "surprised": random.choice(["nobody", "party", "foes"])}
        setup = [sides, None, tactics, *table_rules(game_id, random).values()]
        quick = _arena(combat(game_id), json.dumps(setup))
        for number in range(2):
            told = ToldArena(quick)
            assert quick.play(cup_for(seed, number)) == told.play(cup_for(seed, number))
            # Plain play has ammunition without end.
            assert [warning.code for warning in told.warnings if (warning.code, seed % 2) != ("ammo", 1)] == []
