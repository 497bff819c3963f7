"""One attack as it is played, and what the defender brings to it."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules.shadowrun import attacks
from rules.shadowrun.attacks import Attacker, Target
from rules.shadowrun.damage import Armour
from rules.shadowrun.game import GAME
from rules.shadowrun.ranged import Shot
from tests.questions import reply, values
from tests.rules.shadowrun.oracle import PLAIN, chance, exploding, icepool

DEEP = 22
NEGLIGIBLE = Fraction(1, 6 ** (DEEP - 4))


def counted(attack, defence, soak):
    return lambda name, pool: {"attack_roll": attack, "defence_roll": defence, "soak_roll": soak}[name]


def test_every_roll_played_out_adds_up_to_the_odds():
    attacker, target = Attacker(7, 5, ap=-1, skill=2), Target(3, 3, Armour(7, 2))
    shot, totals = Shot(burst="short", recoil="first_shot"), Counter()
    for hits in product(range(6), range(4), range(10)):
        played = attacks.roll(attacks.set_up(attacker, target, shot), counted(*hits))
        weight = chance(5 @ PLAIN, hits[0]) * chance(3 @ PLAIN, hits[1]) * chance(9 @ PLAIN, hits[2])
        totals["hit"] += weight * (played.net_hits > 0)
        totals["physical"] += weight * (played.kind == "physical")
        totals["mean_boxes"] += weight * played.boxes
        totals["knockdown"] += weight * played.knocked_down
    inputs = {"attack_pool": 7, "base": 5, "ap": -1, "skill": 2, "defence_pool": 3, "body": 3, "armour": "7/2"}
    got = values("shadowrun.attack", **inputs, burst="short", recoil="first_shot")
    assert {name: Fraction(got[name]) for name in totals} == totals


@pytest.mark.parametrize(("attack", "defence"), [(0, 0), (0, 3), (1, 0), (5, 9), (40, 20)])
def test_plain_pools_of_any_size_match_icepool(attack, defence):
    net = attack @ PLAIN - defence @ PLAIN
    boxes = icepool.map(lambda net, soaked: max(0, 2 + net - soaked) if net > 0 else 0, net, 9 @ PLAIN)
    got = values("shadowrun.attack", attack_pool=attack, defence_pool=defence, base=2, body=3, armour=6)
    expected = {
        "hit": chance(net > 0),
        "physical": chance(net > 4),
        "hurt": chance(boxes > 0),
        "mean_boxes": boxes.mean(),
    }
    assert {name: Fraction(got[name]) for name in expected} == expected


def test_an_attack_stops_at_the_roll_that_is_missing():
    played = attacks.roll(attacks.set_up(Attacker(7, 5), Target(3, 3), Shot()), counted(3, 1, None))
    assert (played.awaited, played.damage_value, played.kind, played.boxes) == ("soak", 7, "physical", 0)


@pytest.mark.parametrize("ruleset", ["sheet", "published"])
@pytest.mark.parametrize(("edge", "defender_edge", "soak_edge"), list(product([0, 1], [0, 2], [0, 1])))
def test_edge_on_any_of_the_three_rolls_matches_icepool(ruleset, edge, defender_edge, soak_edge):
    def hits(dice, added):
        return (dice + added) @ (exploding(1 if ruleset == "sheet" else DEEP) if added else PLAIN)

    def close(exact, cut_short):
        # icepool stops a chain of sixes somewhere, so it falls short by less than the chance of such a chain.
        return abs(Fraction(exact) - cut_short) <= (0 if ruleset == "sheet" else NEGLIGIBLE)

    soak = hits(2, soak_edge).clip(None, 4) if ruleset == "sheet" else hits(2, soak_edge)
    net = hits(2, edge) - hits(1, defender_edge)
    boxes = icepool.map(lambda net, soaked: max(0, 3 + net - soaked) if net > 0 else 0, net, soak)
    inputs = {"attack_pool": 2, "defence_pool": 1, "base": 3, "body": 2, "ruleset": ruleset}
    got = reply("shadowrun.attack", **inputs, edge=edge, defender_edge=defender_edge, soak_edge=soak_edge)
    assert close(got["values"]["hit"], chance(net > 0))
    assert close(got["values"]["mean_boxes"], boxes.mean())
    assert close(got["values"]["knockdown"], chance(boxes >= 2))
    assert all(close(bar["chance"], chance(boxes, int(bar["label"]))) for bar in got["charts"][0]["bars"][:-1])
    both = {"pool": 2, "defence_pool": 1, "edge": edge, "defender_edge": defender_edge, "ruleset": ruleset}
    assert close(values("shadowrun.opposed", **both)["tie"], chance(net, 0))


def test_the_defender_spends_edge_wherever_they_roll():
    avoided = chance(5 @ exploding(1) >= 6 @ PLAIN)
    assert Fraction(values("shadowrun.defence", reaction=3, edge=2, attack_pool=6)["avoided"]) == avoided
    assert (
        Fraction(values("shadowrun.takedown", attack_pool=6, defence_pool=3, defender_edge=2)["success"]) == 1 - avoided
    )
    assert Fraction(values("shadowrun.shock", body=2, edge=2)["resisted"]) == chance(5 @ exploding(1) >= 3)
    assert Fraction(values("shadowrun.hold", escape_pool=3, edge=2)["escape"]) == chance(5 @ exploding(1) >= 2)
    assert values("shadowrun.fall", height=9, body=3, edge=2)["soak_dice"] == 5
    assert values("shadowrun.attack", defender_edge=2, defender_situations=["unaware"])["defence_dice"] == 0


@pytest.mark.parametrize("skill", [0, 1, 6])
def test_reaction_alone_is_capped_by_reaction(skill):
    avoided = chance((6 @ PLAIN).clip(None, 4) >= 8 @ PLAIN)
    got = values("shadowrun.defence", reaction=2, situations=["good_cover"], attack_pool=8, skill=skill)
    assert Fraction(got["avoided"]) == avoided
    got = values("shadowrun.attack", attack_pool=8, defence_pool=6, defender_skill=skill, defender_attribute=2)
    assert Fraction(got["hit"]) == 1 - avoided


def test_a_touch_deals_no_damage():
    inputs = {"attack_pool": 4, "defence_pool": 2, "base": 12, "situations": ["touch_only"]}
    got = values("shadowrun.melee", **inputs, attack_roll="3 hits", defence_roll="1 hit")
    assert Fraction(got["hit"]) == chance(6 @ PLAIN > 2 @ PLAIN)
    assert [got[name] for name in ("mean_boxes", "hurt", "knockdown", "net_hits", "boxes")] == ["0", "0", "0", 2, 0]


@pytest.mark.parametrize("ticked", [{"situations": ["opponent_prone"]}, {"defender_situations": ["prone"]}])
def test_a_prone_defender_is_ticked_once(ticked):
    got = values("shadowrun.melee", attack_pool=10, defence_pool=10, **ticked)
    assert (got["attack_dice"], got["defence_dice"]) == (13, 8)


def test_the_form_opens_with_recoil_in_view_and_counted():
    attack = GAME.calculators["attack"]
    assert not next(field for field in attack.inputs if field.name == "recoil").rare
    fired = attack.example | {"attack_pool": 10, "burst": "full"}
    gear = ({}, {"compensation": 2}, {"gyro": 6})
    assert [values("shadowrun.attack", **fired, **more)["attack_dice"] for more in gear] == [1, 3, 7]


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ({"burst": "full", "gyro": 6}, "gyro mount is not used"),
        ({"burst": "short", "recoil": "first_shot", "gyro": 6}, "Gyro mount: 4 points go unused"),
        ({"burst": "short", "compensation": 3}, "Recoil compensation: 1 point goes unused"),
        ({"situations": ["tracers"]}, "tracers go unused"),
    ],
)
def test_the_working_says_when_gear_went_unused(inputs, words):
    steps = reply("shadowrun.attack", attack_pool=10, **inputs)["steps"]
    assert any(words in " ".join(step["text"].split()) for step in steps)
