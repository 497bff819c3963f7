"""What holds for every encounter tracker, and for the files that they save."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import answer, games
from rules.core import Other
from rules.core.fights.encounters import MAX_ACTIONS, document
from tests.samples import sample_fields
from tests.strategies import ANYTHING

every_game = pytest.mark.parametrize("game", games(), ids=lambda game: game.id)
ADD = {"do": "add", "inputs": {"name": "Ada"}}
SAVED = Path(__file__).parent.parent / "saved"


def random_action(tracker, reply, random):
    ids = [combatant["id"] for combatant in reply["combatants"]]
    choice = random.random()
    if not ids or choice < 0.1:
        return {"do": "add", "inputs": sample_fields(tracker.sheet, random) | {"name": "<b>Zoé</b> {0}"}}
    if choice < 0.4:
        return {"do": "next"}
    if choice < 0.47:
        return {"do": "remove", "who": random.choice(ids)}
    move = random.choice(tracker.moves)
    others = {field.name: random.choice(ids) for field in move.inputs if isinstance(field, Other)}
    who = reply["acting"] if move.on_turn else random.choice(ids)
    return {"do": move.name, "who": who, "inputs": sample_fields(move.inputs, random) | others}


@every_game
def test_a_long_random_fight_never_breaks_and_undoes_step_by_step(game):
    done = set()
    for seed in range(12):
        random = Random(seed)
        history = [answer({"tracker": game.id})]
        for _ in range(150):
            action = random_action(game.tracker, history[-1], random)
            reply = answer({"tracker": game.id, "encounter": history[-1]["encounter"], "action": action, "html": ""})
            if "error" not in reply:
                assert "<b>Zoé" not in "".join(reply.pop("html"))
                assert reply["acting"] in {None, *(combatant["id"] for combatant in reply["combatants"])}
                history.append(reply)
                done.add(action["do"])
        for later, earlier in zip(history[:-20:-1], history[-2::-1], strict=False):
            assert answer({"tracker": game.id, "encounter": later["encounter"], "action": {"do": "undo"}}) == earlier
        answer({"tracker": game.id})
        assert answer({"tracker": game.id, "encounter": json.dumps(history[-1]["encounter"])}) == history[-1]
    assert done == {"add", "next", "remove", *(move.name for move in game.tracker.moves)}


def saved_in_version_1(game):
    return json.loads((SAVED / f"{game.id}-v1.json").read_text("utf-8"))


@every_game
def test_a_fight_saved_in_version_1_still_opens_whole(game):
    """These files never change. A later format reads them through a migration."""
    saved = saved_in_version_1(game)
    reply = answer({"tracker": game.id, "encounter": saved["encounter"]})
    figures = [[item["name"], *(figure["value"] for figure in item["figures"])] for item in reply["combatants"]]
    assert (reply["acting"], figures) == (saved["acting"], saved["figures"])


def saved(**changes):
    return json.dumps(document("brp", [ADD]) | changes)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (saved()[:-9], "damaged"),
        ("", "damaged"),
        ("[" * 100_000, "damaged"),
        ('{"name": "a character sheet"}', "damaged"),
        (saved(version="1"), "damaged"),
        (saved(actions=[ADD, {"do": "damage", "who": "7"}]), "damaged"),
        (saved(version=2, actions=None), "newer"),
        (saved(game="shadowrun"), "other_game"),
        (saved(actions=[ADD] * (MAX_ACTIONS + 1)), "too_large"),
        (" " * 1_000_001, "too_large"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_file_is_refused_with_its_cause(text, code):
    refusal = answer({"tracker": "brp", "encounter": text})["error"]
    assert (refusal["field"], refusal["code"]) == ("encounter", code)


def test_a_file_as_an_editor_saves_it_opens():
    edited = "\ufeff" + json.dumps(json.loads(saved()), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert answer({"tracker": "brp", "encounter": edited})["combatants"][0]["name"] == "Ada"


def test_the_limit_on_combatants_is_named():
    crowd = {"do": "add", "inputs": {"name": "Rat", "copies": 100}}
    refusal = answer({"tracker": "brp", "encounter": document("brp", [crowd, crowd]), "action": ADD})["error"]
    assert (refusal["field"], refusal["message"]) == ("copies", "200 combatants at most.")


@every_game
@given(data=st.data())
def test_any_action_gives_a_fight_or_a_named_error(game, data):
    fields = [field.name for move in game.tracker.moves for field in (*move.inputs, *game.tracker.sheet)]
    parts = {
        "do": st.sampled_from(["add", "next", "remove", *(move.name for move in game.tracker.moves)]) | ANYTHING,
        "who": st.sampled_from(["1", "2"]) | ANYTHING,
        "inputs": st.dictionaries(st.sampled_from(["name", "copies", *fields]), ANYTHING, max_size=2) | ANYTHING,
    }
    actions = [ADD, ADD, *data.draw(st.lists(st.fixed_dictionaries({}, optional=parts) | ANYTHING, max_size=3))]
    reply = answer({"tracker": game.id, "encounter": json.dumps(document(game.id, actions))})
    assert "combatants" in reply or reply["error"]["message"]


@every_game
@given(data=st.data())
def test_a_file_damaged_anywhere_opens_whole_or_is_refused(game, data):
    encounter = saved_in_version_1(game)["encounter"]
    pieces = re.findall(r'"[^"]*"|\w+|.', json.dumps(encounter))
    for _ in range(data.draw(st.integers(1, 3))):
        spoilt = data.draw(st.sampled_from(["", *pieces]) | ANYTHING.map(json.dumps))
        pieces[data.draw(st.integers(0, len(pieces) - 1))] = spoilt
    text = "".join(pieces)
    reply = answer({"tracker": game.id, "encounter": text, "html": ""})
    if "error" in reply:
        assert reply["error"]["field"] == "encounter"
    else:
        assert len(reply["encounter"]["actions"]) == len(json.loads(text)["actions"])
