"""Fights as they are stored and exported, in every version."""

import json
import re
from fractions import Fraction
from functools import cache
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import answer, games
from rules.brp.play.order import Order
from rules.core.declaring.bounds import LARGEST
from rules.core.fights import saved as saving
from rules.core.fights import turns
from rules.core.fights.effects import Link
from rules.core.fights.saved import MAX_ACTIONS, MAX_FILE_BYTES
from rules.migrations.version_1 import migrate
from rules.shadowrun import damage
from tests.fights import FIGHTS, NEXT, REDO, UNDO, add, move, play, random_action, refusal, version_1
from tests.strategies import ANYTHING

every_game = pytest.mark.parametrize("game", games(), ids=lambda game: game.id)
SAVED = Path(__file__).parent.parent / "saved"
ADA = add("Ada")
RANDOM_V1 = [json.loads(line) for line in (SAVED / "random-v1.jsonl").read_text("utf-8").splitlines()]


def opened(game, encounter):
    return answer({"tracker": game, "encounter": encounter})


@pytest.mark.parametrize("path", sorted(SAVED.glob("*.json")), ids=lambda path: path.stem)
def test_a_saved_fight_still_opens_whole(path):
    """These files never change. A later format reads them through a migration."""
    saved = json.loads(path.read_text("utf-8"))
    reply = opened(saved["encounter"]["game"], saved["encounter"])
    figures = [[item["name"], *(figure["value"] for figure in item["figures"])] for item in reply["combatants"]]
    # A card may have gained figures since, after its first ones.
    kept = [now[: len(then)] for now, then in zip(figures, saved["figures"], strict=True)]
    assert (reply["acting"], kept) == (saved["acting"], saved["figures"])


def holds(now, then):
    """Records may have gained fields since."""
    if isinstance(then, dict):
        return all(holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then or (isinstance(now, str) and not isinstance(then, str) and Fraction(now) == then)


@pytest.mark.parametrize("saved", RANDOM_V1, ids=lambda saved: saved["encounter"]["game"])
def test_version_1_migrates_to_the_state_that_its_own_release_reached(saved):
    game, actions = saved["encounter"]["game"], saved["encounter"]["actions"]
    reply = opened(game, saved["encounter"])
    assert {item["id"]: item["name"] for item in reply["combatants"]} == saved["names"]
    assert (reply["acting"], reply["encounter"]["version"]) == (saved["acting"], 3)
    assert holds(migrate(saved["encounter"])["fight"]["state"]["fighters"], saved["fighters"])
    earlier = opened(game, version_1(game, actions[:-60]))
    assert play(game, *[UNDO] * 60, start=reply)["combatants"] == earlier["combatants"]


def test_a_corrected_rule_changes_no_saved_fight(monkeypatch):
    actions = [add("Sam", body="4"), move("damage", 1, points="7", soak_hits="3")]
    before = play("shadowrun", *actions)
    monkeypatch.setattr(damage, "boxes", lambda *_, **__: 0)
    assert play("shadowrun", *actions)["combatants"] != before["combatants"]
    for encounter in (before["encounter"], version_1("shadowrun", actions)):
        assert opened("shadowrun", encounter)["combatants"] == before["combatants"]


def test_version_1_keeps_a_move_that_is_now_refused():
    actions = [add("Sam"), move("go_first", 1)]
    assert "goes first" in opened("shadowrun", version_1("shadowrun", actions))["combatants"][0]["tags"]


@every_game
def test_a_field_that_a_saved_fight_lacks_takes_its_default(game):
    fight = play(game.id, ADA, ADA)
    encounter = json.loads(json.dumps(fight["encounter"]))
    for one in encounter["fight"]["cast"]:
        del one["states"], one["hidden"]
    del encounter["fight"]["links"]
    assert opened(game.id, encounter)["combatants"] == fight["combatants"]


def test_opening_plays_nothing_again(monkeypatch):
    fight = play("brp", ADA, NEXT, NEXT)
    monkeypatch.delattr(Order, "advance")
    assert play("brp", UNDO, REDO, start=opened("brp", json.dumps(fight["encounter"]))) == fight


def test_a_fight_holds_its_ruleset():
    # 10 before the soak knocks down under the house rules, but not in the published game.
    heavy = {"points": "10", "soak_hits": "9"}
    fight = play("shadowrun", add("Troll", body="9"), move("damage", 1, **heavy, ruleset="published"))
    fight = play("shadowrun", move("damage", 1, **heavy), start=fight)
    assert (fight["settings"], fight["combatants"][0]["tags"]) == ({"ruleset": "published"}, [])


def test_a_hundred_steps_undo_and_redo_and_each_is_named():
    fight = play("brp", add("Ada", hit_points="200"), *[move("damage", 1, points="1")] * 120, NEXT)
    assert (fight["undo"], fight["redo"]) == ("Next turn", None)
    back = play("brp", *[UNDO] * 105, start=fight)
    assert (back["undo"], back["redo"]) == (None, "Damage 1 · Ada")
    assert back["combatants"][0]["figures"][1]["value"] == 179
    assert play("brp", *[REDO] * 100, start=back) == fight
    assert play("brp", NEXT, start=back)["redo"] is None


def old(**changes):
    return json.dumps(version_1("brp", [ADA]) | changes)


def new(pattern, replacement):
    text = json.dumps(play("brp", ADA, ADA, move("damage", 1, points="3"))["encounter"])
    assert pattern in text
    return text.replace(pattern, replacement, 1)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (old()[:-9], "damaged"),
        ("", "damaged"),
        ("[" * 100_000, "damaged"),
        ('{"name": "a character sheet"}', "damaged"),
        (old(version="1"), "damaged"),
        (old(actions=[ADA, {"do": "damage", "who": "7", "inputs": {"points": "1"}}]), "damaged"),
        (old(actions=[ADA, {"do": "damage", "who": "1"}]), "damaged"),
        (old(actions=[ADA, move("damage", 1)]), "damaged"),
        (old(version=4, actions=None), "newer"),
        (old(game="shadowrun"), "other_game"),
        (old(actions=[ADA] * (MAX_ACTIONS + 1)), "too_large"),
        (" " * (MAX_FILE_BYTES + 1), "too_large"),
        ("é" * (MAX_FILE_BYTES // 2 + 1), "too_large"),
        (old(version=2), "damaged"),
        (old(version=3), "damaged"),
        (new('"lost": 3', '"lost": -3'), "damaged"),
        (new('"lost": 3', '"lost": true'), "damaged"),
        (new('"lost": 3', '"lots": 3'), "damaged"),
        (new('"sheet_number": 0, ', ""), "damaged"),
        (new('"full_hit_points": 10', '"full_hit_points": 0'), "damaged"),
        (new('"links": []', '"links": [{"by": "1", "on": "3"}]'), "damaged"),
        (new('"attacked": false', '"attacked": 0'), "damaged"),
        (new('"sheet_number": 0', '"sheet_number": 1'), "damaged"),
        (new('"hit_points": 10', '"hit_points": "many"'), "damaged"),
        (new('"present": ["1", "2"]', '"present": ["1", "1"]'), "damaged"),
        (new('"present": ["1", "2"]', '"present": ["1", "3"]'), "damaged"),
        (new('"who": "1"', '"who": "9"'), "damaged"),
        (new('"lost": [0]', '"lost": ["none"]'), "damaged"),
        (new('{"points": "3"}', "{}"), "damaged"),
        (new('"dice": []', '"dice": ["<b>"]'), "damaged"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_file_is_refused_with_its_cause(text, code):
    error = opened("brp", text)["error"]
    assert (error["field"], error["code"]) == ("encounter", code)


@pytest.mark.parametrize("encounter", [version_1("brp", [ADA]), play("brp", ADA)["encounter"]], ids=["1", "3"])
def test_a_file_as_an_editor_saves_it_opens(encounter):
    edited = "\ufeff" + json.dumps(encounter, indent=2, sort_keys=True).replace("\n", "\r\n")
    assert opened("brp", edited)["combatants"][0]["name"] == "Ada"


def test_an_old_file_that_passes_through_an_impossible_state_opens():
    # Bo spends an action out of turn, which leaves −1 until the next activation.
    actions = [add("Ada", physical="4"), add("Bo", physical="2"), {"do": "plan", "who": "2"}, NEXT]
    assert opened("three_d6", version_1("three_d6", actions))["heading"] == "Round 1 · Bo"


def test_more_recent_damage_than_damage_is_refused():
    encounter = play("bulletproof", ADA)["encounter"]
    encounter["fight"]["cast"][0]["health"]["recent"] = 2
    assert opened("bulletproof", encounter)["error"]["code"] == "damaged"


def test_an_action_that_takes_a_figure_past_what_can_be_stored_is_refused():
    fight = play("brp", ADA)
    fight["encounter"]["fight"]["cast"][0]["lost"] = LARGEST - 1
    assert "error" not in opened("brp", fight["encounter"])
    assert refusal("brp", fight, move("damage", 1, points="1"))["code"] == "damaged"


def test_an_action_that_leaves_a_fight_at_odds_with_itself_is_refused(monkeypatch):
    fight = play("brp", ADA, ADA)
    monkeypatch.setattr(turns, "end_group_turn", lambda _, fight: setattr(fight, "links", (Link("1", "3"),)) or [])
    assert refusal("brp", fight, NEXT)["code"] == "damaged"


def test_undo_and_redo_never_leave_a_stranger_in_the_log():
    ahead = play("brp", ADA, move("damage", 1, points="3"), UNDO)
    ahead["encounter"]["redo"][0][0]["who"] = "2"
    assert refusal("brp", ahead, REDO)["code"] == "damaged"
    behind = play("brp", ADA, move("damage", 1, points="3"), ADA)
    behind["encounter"]["actions"][1]["who"] = "2"
    assert "error" not in opened("brp", behind["encounter"])
    assert refusal("brp", behind, UNDO)["code"] == "damaged"


def test_a_fight_stops_growing_before_its_export_would_be_refused(monkeypatch):
    monkeypatch.setattr(saving, "MAX_FILE_BYTES", 20_000)
    fight = play("brp", *[add("🐉" * 200)] * 3)
    assert refusal("brp", fight, add("🐉" * 200))["code"] == "too_large"
    for escaped in (True, False):
        assert opened("brp", json.dumps(fight["encounter"], ensure_ascii=escaped)) == fight


@cache
def pieces_of_a_file(game_id, version):
    if version < 3:
        encounter = json.loads((SAVED / f"{game_id}-v{version}.json").read_text("utf-8"))["encounter"]
    else:
        encounter = play(game_id, *(action for action, *_ in FIGHTS[game_id]), UNDO)["encounter"]
    return tuple(re.findall(r'"[^"]*"|\w+|.', json.dumps(encounter)))


@every_game
@pytest.mark.parametrize("version", [1, 2, 3])
@given(data=st.data())
def test_a_file_damaged_anywhere_is_refused_or_opens_and_plays_on(game, version, data):
    pieces = list(pieces_of_a_file(game.id, version))
    values = [place for place, piece in enumerate(pieces) if len(piece) > 1 or piece.isdigit()]
    for _ in range(data.draw(st.integers(1, 2))):
        place = data.draw(st.sampled_from(values))
        alike = [piece for piece in pieces if piece[:1] and piece[0].isdigit() == pieces[place][:1].isdigit()]
        pieces[place] = data.draw(st.sampled_from(["", "0", *alike]) | ANYTHING.map(json.dumps))
    text = "".join(pieces)
    reply = opened(game.id, text)
    if "error" in reply:
        assert reply["error"]["field"] == "encounter"
        return
    assert len(reply["encounter"]["actions"]) == len(json.loads(text)["actions"])
    random = Random(0)
    for action in (REDO, *[UNDO] * 3, *(random_action(game.id, reply, random) for _ in range(12))):
        after = answer({"tracker": game.id, "encounter": reply["encounter"], "action": action, "html": ""})
        reply = reply if "error" in after else after
        assert "error" not in opened(game.id, reply["encounter"])
