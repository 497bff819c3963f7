"""Characters for tests: each game's samples, and random ones."""

import json
from functools import cache

from rules import answer
from rules.catalogue import sheet
from tests.fights import play
from tests.samples import sample_fields


@cache
def _samples(game, lang):
    return json.dumps(answer({"sheets": game, "lang": lang})["characters"])


def samples(game, lang="en"):
    """The party, and its foes."""
    characters = json.loads(_samples(game, lang))
    return [one for one in characters if one["player"]], [one for one in characters if not one["player"]]


def four_against_seven(game):
    party, foes = samples(game)
    return party[:4], [foes[0]] * 6 + [foes[1]]


def random_character(game, random, name="Zoé"):
    """A sample, with some of its figures drawn anew."""
    declared = sheet(game)
    while True:
        drawn = random.choice([one for side in samples(game) for one in side])

        def redrawn(given, fields):
            return given | sample_fields([field for field in fields if random.random() < 0.3], random)

        attacks = [redrawn(attack, declared.attack_fields) for attack in drawn["attacks"] if random.random() < 0.9]
        character = redrawn(drawn, declared.fields) | {"name": name, "attacks": attacks}
        if "characters" in (reply := answer({"sheets": game, "characters": [character]})):
            return reply["characters"][0]


def joins(character, **inputs):
    return {"do": "add", "character": character, "inputs": inputs}


def attack(who, end_turn=False, **inputs):
    return {"do": "resolve", "who": str(who), "inputs": inputs, "end_turn": end_turn}


def lined_up(game, *characters):
    return play(game, *map(joins, characters))
