"""Holds, rams, slams, sweeps and mind games, in a fight."""

import pytest

from rules import answer
from tests.characters import attack, lined_up, samples
from tests.fights import NEXT, combatant, move, play, refusal
from tests.rules.bulletproof.table import (
    GAME,
    figures,
    foretold,
    lost,
    skilled,
    states,
    table,
    tags,
    then,
    until,
    warned,
)

GRAB = move("grapple", 1, target="2", dice="=7")


# Ada's Prowess 5 against 11: 6 holds, and 9 is extreme.
@pytest.mark.parametrize(("dice", "difficulty"), [("=6", 14), ("=9", 15)])
def test_the_sources_holds_at_brawn_six(dice, difficulty):
    fight = table(move("grapple", 1, target="2", dice=dice), move("escape", 2), ada={"brawn": 6})
    assert figures(fight, "difficulty") == (difficulty,)


def test_an_extreme_escape_leaves_the_task_action():
    held = table(GRAB, NEXT, ada={"brawn": 6}, bo=skilled(Télékinésie=7))
    after = [then(held, move("escape", 2, dice=dice)) for dice in ("=6", "=7", "=10")]
    assert [(states(fight, 2), fight["aims"]["2"]["ready"]) for fight in after] == [
        (["held"], False),
        ([], False),
        ([], True),
    ]


def test_a_hold_hinders_both_ways_and_ends_with_its_holder():
    held = table(GRAB, selected="2")
    assert held["leading"] == {"1": ["squeeze", "throw_held"], "2": ["escape"]}
    assert figures(then(held, attack(2, target="1")), "difficulty") == (16,)
    assert figures(then(held, move("grapple", 3, target="2")), "bonus") == (3,)
    for end in (move("release", 1), move("damage", 1, points=20)):
        assert states(then(held, end), 2) == []
    assert states(table(move("grapple", 1, target="2", dice="=5")), 2) == []


@pytest.mark.parametrize(("agility", "hurt", "stunning"), [(3, 1, ["1 stunning damage"]), (4, 2, [])])
def test_a_squeeze_stuns_up_to_rank_three(agility, hurt, stunning):
    fight = table(GRAB, move("squeeze", 1), ada={"brawn": 2, "agility": agility})
    assert (lost(fight)[1], tags(fight, 2)) == (hurt, [*stunning, "Held (Ada)"])


def test_holds_that_the_rules_forbid_are_flagged():
    assert [warned(table(GRAB, bo={"mass": mass})) for mass in (2000, 2001)] == [[], ["too_heavy"]]
    assert "not_held" in warned(table(GRAB, move("squeeze", 1, target="3")))


def test_a_hold_that_is_nobodys_asks_for_its_rank():
    fight = table(move("condition", 2, text="Entravée"))
    assert refusal(GAME, fight, move("escape", 2))["field"] == "holder"
    assert figures(then(fight, move("escape", 2, holder=4)), "difficulty") == (12,)


@pytest.mark.parametrize(("kind", "difficulty", "damage"), [("ram", 12, 4), ("sweep", 14, 3)])
def test_a_ticked_ram_or_sweep_drops_the_weapon(kind, difficulty, damage):
    fight = table(
        attack(1, target="2", circumstances=[kind]), ada={"attacks": [{"attribute": "accuracy", "rating": 9}]}
    )
    assert figures(fight, "difficulty", "damage", "hit") == (difficulty, damage, "7/12" if kind == "ram" else "5/18")


@pytest.mark.parametrize("kind", ["ram", "slam", "sweep"])
def test_a_manoeuvre_has_the_same_figures_on_its_own_page(kind):
    fight = table(
        move("run", 2), move("set_state", 2, state="partial_cover"), ada=skilled(Flight=8), bo=skilled(Swinging=7)
    )
    cast = {"attacker": {"who": "1"}, "target": {"who": "2"}}
    request = {"lend": f"{GAME}.manoeuvre", "cast": cast, "inputs": {"kind": kind}, "encounter": fight["encounter"]}
    page = answer({"calculator": f"{GAME}.manoeuvre", "inputs": answer(request)["inputs"] | {"kind": kind}})["values"]
    expected = {"ram": (12, 6), "slam": (12, 5), "sweep": (14, 3)}[kind]
    assert figures(then(fight, move(kind, 1, target="2")), "difficulty", "damage") == expected
    assert (page["difficulty"], page["damage"]) == expected


def test_a_ram_takes_the_move_too_and_can_be_blocked():
    assert warned(table(move("walk", 1), move("ram", 1, target="2"))) == ["cost"]
    # Prowess 3 against 8 + 6.
    blocks = [move("ram", 1, target="2", dice="=7", reaction="block", reaction_dice=dice) for dice in ("=10", "=11")]
    assert [lost(table(block))[1] for block in blocks] == [4, 0]


def test_a_slam_uses_the_speed_of_a_target_who_was_moving():
    flier = skilled(Flight=6)
    still, moving = (table(move("slam", 1, target="2", dice="=6", moving=was), bo=flier) for was in (False, True))
    assert (tags(still, 2), lost(moving)[1], tags(moving, 2)) == (["1 stunning damage", "Prone"], 4, ["Prone"])
    assert states(table(move("slam", 1, target="2", dice="=5")), 2) == []
    assert warned(table(move("prone", 2), move("slam", 1, target="2"))) == ["prone"]


def test_a_sweep_is_one_roll_one_action_and_one_plot_point():
    fight = table(move("gain_point", 1), move("sweep", 1, targets=["2", "3"], dice="=2", plot_points=["hit"]))
    assert (lost(fight), warned(fight), fight["combatants"][0]["figures"][-1]["value"]) == ([0, 3, 4], [], 1)


def test_each_target_of_a_sweep_has_their_own_defence():
    targets = [{"id": "2", "defends": "dodge", "reaction_dice": "=9"}, "3"]
    fight = table(move("sweep", 1, targets=targets, dice="=12"))
    assert (lost(fight), tags(fight, 2), tags(fight, 3)) == ([0, 0, 4], ["Skips 1 turn", "Dodging"], [])


@pytest.mark.parametrize(("do", "offer"), [("resolve", "plot_points"), ("grapple", "automatic")])
def test_a_plot_point_is_offered_after_a_miss_to_whoever_has_one(do, offer):
    rolls = ((1, "=2"), (1, None), (3, "=2"))
    assert [offer in table(move(do, who, target="2", dice=dice))["options"] for who, dice in rolls] == [
        True,
        False,
        False,
    ]


def test_a_distraction_helps_the_first_attack_of_the_next_round_only():
    def bonus(fight):
        return figures(then(fight, attack(3, target="2")), "bonus")[0]

    fight = table(move("distract", 1, target="2", dice="=6"))
    assert (bonus(fight), bonus(then(fight, attack(3, target="2", dice="=2")))) == (0, 0)
    following = until(then(fight, attack(3, target="2", dice="=2")), 2, 1)
    assert (bonus(following), bonus(then(following, attack(1, target="2", dice="=2")))) == (3, 0)
    assert states(until(following, 3, 1), 2) == states(table(move("distract", 1, target="2", dice="=5")), 2) == []


def test_a_taunt_draws_the_next_attack():
    fight = table(move("taunt", 3, target="2", dice="=9"), NEXT)
    assert fight["aims"]["2"]["target"] == "3"
    assert warned(then(fight, attack(2, target="1"))) == ["taunted"]
    missed = then(fight, attack(2, dice="=2"))
    assert ("right behind Cy" in foretold(missed), states(missed, 2), warned(missed)) == (True, [], [])


def test_one_target_of_a_sweep_buys_their_defence_alone():
    party, _ = samples("bulletproof")
    dodging = {"defends": "dodge", "reaction_dice": "=2"}
    targets = [{"id": "1", **dodging, "buys_defence": True}, {"id": "4", **dodging}]
    swept = play("bulletproof", move("sweep", 2, dice="=12", targets=targets), start=lined_up("bulletproof", *party))
    assert [line for line in swept["effects"] if "plot point" in line] == ["Nova now has 0\u00a0plot points."]
    assert [bool(combatant(swept, who)["lost"]) for who in (1, 4)] == [False, True]
