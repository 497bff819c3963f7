"""What holds for every encounter tracker: nobody loses a name or a turn."""

import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import answer, games
from rules.catalogue import combat
from tests.characters import lined_up, samples
from tests.fights import NEXT, REDO, UNDO, add, move, play, random_action, refusal
from tests.strategies import ANYTHING

every_game = pytest.mark.parametrize("game", games(), ids=lambda game: game.id)
# How to be slow, middling and fast, and how to fall.
SPEEDS = {
    "bulletproof": "roll",
    "shadowrun": "initiative",
    "three_d6": "physical",
    "brp": "dex",
    "vitality": "initiative",
}
FELLING = {"bulletproof": "6", "shadowrun": "9", "three_d6": "6", "vitality": "10"}


def enters(game, name, speed):
    return add(name, **{SPEEDS[game.id]: str(speed)})


def fell(game, who):
    return move("knock_out", who) if game.id == "brp" else move("damage", who, points=FELLING[game.id])


def three(game):
    return play(game.id, enters(game, "A", 5), enters(game, "B", 4), enters(game, "C", 3))


def turns(game, fight, count):
    """Who acts now and next, leaving out Bulletproof Blues' environment."""
    acting = []
    while len(acting) < count:
        acting += filter(None, [fight["acting"]])
        fight = play(game.id, NEXT, start=fight)
    return "".join(acting)


@every_game
def test_a_long_random_fight_never_breaks_and_undoes_step_by_step(game):
    # One is only for a cast of one, which the game's own tests play.
    wanted = {"add", "next", "remove", *(name for name, (one, *_) in combat(game.id).named.items() if one.group)}
    done = {"roll_attack"}
    for seed in range(30):
        if seed >= 12 and wanted <= done:
            break
        random = Random(seed)
        history = [lined_up(game.id, *(random.choice(side) for side in samples(game.id) * 2))]
        for _ in range(150):
            action = random_action(game.id, history[-1], random)
            # Each request checks every step that can be undone, and older ones have been checked many times.
            encounter = history[-1]["encounter"] | {"undo": history[-1]["encounter"]["undo"][-20:]}
            reply = answer({"tracker": game.id, "encounter": encounter, "action": action, "html": "", "roll": seed})
            if "error" not in reply:
                assert "<b>Zoé" not in "".join(reply.pop("html"))
                assert reply["acting"] in {None, *(combatant["id"] for combatant in reply["combatants"])}
                if game.id != "bulletproof" and not all(combatant["out"] for combatant in reply["combatants"]):
                    assert reply["acting"]
                history.append(reply)
                done.add(action["do"])
        undone = history[-1]
        for earlier in history[-2:-20:-1]:
            undone = play(game.id, UNDO, start=undone)
            assert undone["encounter"]["fight"] == earlier["encounter"]["fight"]
        for later in history[-len(history[-2:-20:-1]) :]:
            undone = play(game.id, REDO, start=undone)
            assert undone["encounter"]["fight"] == later["encounter"]["fight"]
        reopened = answer({"tracker": game.id, "encounter": json.dumps(history[-1]["encounter"])})
        assert reopened["combatants"] == history[-1]["combatants"]
    assert wanted - done == set()


@every_game
@pytest.mark.parametrize(
    ("added", "names"),
    [
        ([("Guard", 2), ("Guard", 2)], ["Guard 1", "Guard 2", "Guard 3", "Guard 4"]),
        ([("Guard", 1), ("guard", 1), ("Guard", 2)], ["Guard", "guard 2", "Guard 3", "Guard 4"]),
        ([("Guard", 2), ("Guard 2", 1)], ["Guard 1", "Guard 2", "Guard 3"]),
        ([("R2 (x)", 1), ("R2 (x)", 1), ("Unit 7", 2)], ["R2 (x)", "R2 (x) 2", "Unit 7 1", "Unit 7 2"]),
        ([("x" * 200, 1), ("x" * 200, 1)], ["x" * 200, "x" * 200 + " 2"]),
    ],
)
def test_a_name_that_is_taken_gets_the_next_number(game, added, names):
    fight = play(game.id, *(add(name, copies=copies) for name, copies in added))
    assert [combatant["name"] for combatant in fight["combatants"]] == names


@every_game
@pytest.mark.parametrize("removed", [True, False])
def test_losing_the_last_to_act_passes_the_turn_on(game, removed):
    fight = play(game.id, NEXT, NEXT, move("remove", 3) if removed else fell(game, 3), start=three(game))
    assert fight["acting"] or "environment" in fight["heading"]
    assert turns(game, fight, 4) == "1212"


@every_game
def test_whoever_falls_on_their_turn_gives_it_up_and_is_skipped(game):
    fight = play(game.id, NEXT, fell(game, 2), start=three(game))
    assert turns(game, fight, 5) == "31313"


@every_game
def test_a_fight_with_nobody_standing_waits(game):
    fight = play(game.id, *(fell(game, who) for who in (1, 2, 3)), NEXT, NEXT, start=three(game))
    assert all(combatant["out"] for combatant in fight["combatants"])


@every_game
def test_a_wound_before_the_fight_costs_a_faster_newcomer_no_turn(game):
    fight = play(game.id, enters(game, "Slow", 2), move("damage", 1, points="1"), enters(game, "Fast", 5))
    assert turns(game, fight, 3) == "212"


def test_a_critical_player_keeps_the_turn_for_one_try_at_stabilising():
    game = next(game for game in games() if game.id == "three_d6")
    fight = play(game.id, move("correct", 1, player=True), move("damage", 1, points="9"), start=three(game))
    assert turns(game, fight, 3) == "231"
    fight = play(game.id, NEXT, NEXT, move("fail_to_stabilise", 1), start=fight)
    assert turns(game, fight, 3) == "232"


def test_no_time_passes_while_a_fight_is_prepared():
    fight = play("three_d6", add("A", physical="5"), move("damage_per_turn", 1, points="1"), add("B"), add("C"))
    assert fight["combatants"][0]["figures"][1]["value"] == 6


def test_a_stagger_before_the_fight_outlasts_a_newcomer():
    fight = play("bulletproof", add("A"), add("B"), move("stagger", 2), add("C"), NEXT)
    assert fight["heading"] == "Round 1 · C"


def test_drawing_twice_stays_with_the_first_who_then_acts_at_the_lower_rank():
    fight = play("brp", add("Ada", dex="14"), add("Goblin", dex="11"))
    for _ in range(2):
        fight = play("brp", move("change_weapon", fight["acting"]), start=fight)
    assert [(item["name"], item["figures"][0]["value"]) for item in fight["combatants"]] == [("Goblin", 11), ("Ada", 4)]
    headings = [play("brp", *[NEXT] * taps, start=fight)["heading"] for taps in range(4)]
    assert headings == ["Round 1 · Ada", "Round 1 · Goblin", "Round 1 · Ada", "Round 2 · Ada"]


def test_shadowrun_refuses_wasted_edge_and_an_empty_initiative():
    fight = play("shadowrun", add("Sam", initiative="9"), add("Ganger"))
    assert "wasted" in refusal("shadowrun", fight, move("go_first", 1))["message"]
    assert refusal("shadowrun", fight, move("initiative", 1, number=""))["field"] == "number"
    assert play("shadowrun", move("go_first", 2), start=fight)["acting"] == "2"


def test_the_last_hundred_actions_can_be_undone():
    fight = play("brp", add("Ada"), *[NEXT] * 105, *[UNDO] * 100)
    assert (fight["round"], fight["undo"]) == (6, None)


def test_the_limit_on_combatants_is_named():
    error = refusal("brp", play("brp", *[add("Rat", copies=100)] * 2), add("Ada"))
    assert (error["field"], error["message"]) == ("copies", "200 combatants at most.")


@every_game
@given(data=st.data())
def test_any_action_gives_a_fight_or_a_named_error(game, data):
    moves = [action for named in combat(game.id).named.values() for action in named]
    fields = [name for declared in moves for name in (*declared.fields, *declared.picks, "target", "targets", "attack")]
    fields += [field.name for field in combat(game.id).joining]
    parts = {
        "do": st.sampled_from(["add", "next", "remove", "redo", *(declared.name for declared in moves)]) | ANYTHING,
        "who": st.sampled_from(["1", "2", ["1", "2"]]) | ANYTHING,
        "inputs": st.dictionaries(st.sampled_from(["name", "copies", *fields]), ANYTHING, max_size=2) | ANYTHING,
    }
    action = data.draw(st.fixed_dictionaries({}, optional=parts) | ANYTHING)
    reply = answer({"tracker": game.id, "encounter": three(game)["encounter"], "action": action})
    assert "combatants" in reply or reply["error"]["message"]


def test_a_free_test_ends_only_the_turn_of_whoever_is_acting():
    fight = lined_up("bulletproof", *samples("bulletproof")[0])
    everybody = {"do": "test", "who": ["1", "2", "3"], "inputs": {"skill": "perception"}, "end_turn": True}
    assert play("bulletproof", everybody, start=fight, roll=1)["acting"] == "2"


def test_attacking_is_not_suggested_once_every_foe_is_down():
    fight = play("brp", add("Ada", dex="14", player=True), add("Rat", dex="5", hit_points="3"))
    assert [one["aims"]["1"]["ready"] for one in (fight, play("brp", move("damage", 2, points=9), start=fight))] == [
        True,
        False,
    ]


def test_the_players_read_of_a_foes_fall_in_a_sentence():
    fight = play("brp", add("Ada", player=True), add("Rat", hit_points="30"), move("fall", 2, height="3 m"), roll=1)
    (line,) = answer({"tracker": "brp", "encounter": fight["encounter"], "view": "players"})["log"]
    assert line.split() == ["Rat", "falls", "3", "m.", "Rat", "is", "hurt."]


def test_a_samples_weapon_follows_their_brawn():
    sagitta = next(one for one in samples("bulletproof")[0] if one["name"] == "Sagitta")
    request = {"lend": "bulletproof.attack", "role": "attacker", "attack": "Baton"}
    assert [answer(request | {"character": sagitta | {"brawn": n}})["inputs"]["rating"] for n in (3, 4)] == ["4", "5"]
