"""Whole characters: their weapons, skills and tests, and the ranks that they gain or lose."""

import pytest

from rules import answer
from tests.characters import attack, lined_up, samples
from tests.fights import NEXT, combatant, move, play, refusal
from tests.rules.bulletproof.table import (
    ADA,
    BO,
    GAME,
    figures,
    foretold,
    lost,
    said,
    skilled,
    states,
    table,
    tags,
    then,
    until,
    warned,
)


def armed(**figures):
    return {"attacks": [{"name": "Drain", **figures}]}


@pytest.mark.parametrize(
    ("brawn", "weapon", "rating", "rank", "stunning"),
    [
        (2, {"rating": 1}, 3, 1, False),  # The source's knife.
        (2, {"rating": 2}, 2, None, False),
        (2, {"rating": 2, "means": "weapon"}, 3, 2, False),
        (2, {"rating": 5, "means": "weapon"}, 5, 5, False),
        (3, {"rating": 5, "means": "hands"}, 3, None, True),
        (5, {"rating": 2, "means": "power"}, 2, None, False),
        (5, {"rating": 2, "attribute": "accuracy"}, 2, None, False),
    ],
)
def test_a_prowess_rating_below_brawn_is_a_weapons_rank(brawn, weapon, rating, rank, stunning):
    inputs = table(attack(1), ada={"brawn": brawn} | armed(**weapon))["answer"]["inputs"]
    assert (inputs["rating"], inputs["rank"], inputs["stunning"]) == (str(rating), str(rank or ""), stunning)


def test_a_drain_passes_armour_lowers_the_rolls_and_goes_with_a_rest():
    fight = table(attack(1, target="2", dice="=6"), ada=armed(attribute="willpower", rating=2, drains="Vaillance"))
    assert (lost(fight), tags(fight, 2)) == ([0, 0, 0], ["Prowess −2"])
    assert figures(then(fight, move("grapple", 3, target="2")), "difficulty") == (9,)
    assert figures(then(fight, move("rest", 2), move("grapple", 3, target="2")), "difficulty") == (11,)
    assert tags(then(fight, attack(1, target="2", dice="=6")), 2) == ["Prowess −3"]


def test_attribute_invulnerability_protects_against_a_drain():
    drain = armed(attribute="willpower", rating=3, drains="reason")
    assert tags(table(attack(1, target="2", dice="=6"), ada=drain, bo=skilled(Attribute_Invulnerability=2)), 2) == [
        "Reason −1"
    ]


def test_a_power_is_drained_by_name_or_else_the_strongest():
    fight = table(ada=armed(attribute="accuracy", rating=2, drains="power"), bo={"force_field": 6} | skilled(Flight=2))
    strongest, named = (then(fight, attack(1, target="2", dice="=7", power=name)) for name in (None, "flight"))
    assert (tags(strongest, 2), tags(named, 2)) == (["Force Field −2"], ["Flight −2"])
    assert figures(then(strongest, attack(3, target="2")), "damage") == (1,)
    assert "up to 12 m" in foretold(then(named, move("walk", 2)))
    assert refusal(GAME, fight, attack(1, target="2", dice="=7", power="Luck"))["field"] == "power"


@pytest.mark.parametrize(("name", "left", "hurt"), [("vol", ["vol −2"], 0), ("Luck", [], 0), ("endurance", [], 1)])
def test_an_attack_drains_what_its_sheet_names(name, left, hurt):
    drain = armed(attribute="accuracy", rating=2, drains=name)
    fight = table(attack(1, target="2", dice="=7"), ada=drain, bo=skilled(Stealth=9, vol=3) | {"protection": 1})
    assert (tags(fight, 2), lost(fight)[1], "no such power" in said(fight)) == (left, hurt, name == "Luck")


def test_a_blast_can_drain_a_power():
    blast = armed(attribute="accuracy", rating=2, drains="power", radius=8)
    assert tags(table(attack(1, target="2", dice="=7"), ada=blast, bo=skilled(Flight=5)), 2) == ["Flight −2"]


def test_only_the_same_power_stops_a_drain():
    drain, block = armed(attribute="willpower", rating=4, drains="reason"), attack(1, target="2", reaction="block")
    assert warned(table(block, ada=drain)) == ["same_power"]
    # Rank 6 against 12.
    fight = table(block, ada=drain, bo=skilled(drain=6))
    assert (warned(fight), figures(fight, "stopped")) == ([], ("13/18",))
    assert "stopped" not in table(move("block", 2), attack(1, target="2"), ada=drain)["answer"]["values"]
    assert warned(table(attack(1, target="2", effect="smashing"), ada=drain)) == ["effect"]


@pytest.mark.parametrize(("lasts", "later"), [("round", 5), ("scene", 6)])
def test_the_sources_boost_from_brawn_five_to_six(lasts, later):
    def sweeps(fight):
        return figures(then(fight, move("sweep", 1, target="2")), "damage")[0] + 2

    fight = table(NEXT, move("boost", 1, what="Brawn", lasts=lasts))
    assert (sweeps(until(fight, 2, 1)), sweeps(until(fight, 2, 2)), tags(fight, 1)) == (6, later, ["Brawn +1"])
    assert (sweeps(then(fight, move("rest", 1))), warned(then(fight, move("boost", 1)))) == (5, ["plot_points"])


def test_a_boost_stops_at_fourteen_and_makes_no_weapon_of_a_power():
    fight = table(move("boost", 1), move("test", 1), ada={"brawn": 14})
    assert fight["answer"]["inputs"]["attribute"] == "14"
    assert figures(table(move("boost", 1), attack(1, target="2"), ada=armed(rating=5)), "damage") == (3,)


def test_a_boost_bought_with_an_attack_lasts_the_round():
    fight = table(attack(1, target="2", dice="=7", plot_points=["boost"]))
    assert [figures(then(each, attack(1, target="2")), "damage") for each in (fight, until(fight, 2, 1))] == [
        (5,),
        (4,),
    ]


def test_the_sources_stunts_as_a_skill_and_as_a_blade():
    hacks = table(move("stunt", 1, what="Blast", stunt="Computing"))
    assert figures(then(hacks, move("test", 1, skill="computing")), "success") == ("13/18",)
    assert refusal(GAME, until(hacks, 2, 1), move("test", 1, skill="Computing"))["field"] == "skill"
    blade = move("stunt", 1, what="force_field", stunt="Blade", aimed_with="prowess", lasts="scene")
    fight = table(blade, attack(1, target="2", attack="Blade", dice="=6"), ada={"force_field": 8})
    assert (lost(fight)[1], lost(then(fight, attack(1, target="2", dice="=6")))[1]) == (6, 12)


def test_a_test_takes_a_skill_an_attribute_or_a_typed_figure():
    def chance(**inputs):
        return figures(table(move("test", 1, **inputs), ada=skilled(Stealth=7)), "success")[0]

    assert [chance(skill="stealth"), chance(skill="reason"), chance(skill="Law", attribute=2)] == ["5/6", "5/18", "1/6"]
    panel = table({"do": "name"}, ada=skilled(Stealth=7), selected="1")["sheet"]["tests"]
    assert [one["label"] for one in panel][3::4] == ["Perception 4", "Stealth 7"]


@pytest.mark.parametrize(
    ("how", "hurt"),
    [
        ({"dice": "=7"}, 2),
        ({"dice": "=8"}, 0),
        ({"dice": "=2", "automatic": True}, 0),
        ({"method": "average"}, 2),
        ({"method": "max"}, 0),
    ],
)
def test_a_failed_test_brings_its_consequence(how, hurt):
    fight = table(move("test", 1, skill="perception", then="damage", then_points=2, **how))
    assert (fight["resolved"], lost(fight)[0], fight["aims"]["1"]["ready"]) == (True, hurt, True)
    assert combatant(fight, 1)["figures"][-1]["value"] == ("automatic" not in how)


def test_an_opposed_roll_meets_the_same_rank_unless_told_otherwise():
    rolls = [move("opposed", 1, target="2", skill="willpower", against=against) for against in (None, "reason")]
    assert [figures(table(roll), "difficulty") for roll in rolls] == [(10,), (12,)]


def test_mind_control_is_one_roll_against_each_will():
    control = {"skill": "Mind Control", "against": "willpower", "then": "state", "then_state": "helpless"}
    fight = table(move("improvise", 1, targets=["2", "3"], dice="=4", **control), ada=skilled(Mind_Control=5))
    assert (states(fight, 2), states(fight, 3), "does not cover" in said(fight)) == ([], ["helpless"], True)


def test_alone_an_attack_gives_only_the_attackers_side():
    fight = play(GAME, move("run", 1), move("roll_attack", 1, dice="3 4"), start=lined_up(GAME, ADA))
    assert said(fight) == (
        "Ada attacks (Blast). The roll is 7 on the dice + Accuracy 4 = 11. The difficulty is raised by at least 3. "
        "On a hit, the damage rating is 6, before protection."
    )
    assert "roll_attack" not in table()["moves"]["1"]


def test_the_grid_opposes_a_mental_attack_with_willpower_and_refuses_a_blast():
    def row(role, character):
        return answer({"lend": f"{GAME}.matchups", "role": role, "character": character})

    rows = row("hero", ADA | armed(attribute="willpower", rating=5))["inputs"] | row("villain", BO)["inputs"]
    # 4 against 8 + 2.
    assert answer({"calculator": f"{GAME}.matchups", "inputs": rows})["listings"][0]["rows"][0][1].startswith("72.2%")
    assert row("hero", ADA | armed(rating=5, radius=8))["error"]["field"] == "attack"


def test_no_sample_is_offered_more_than_three_things_first():
    titan = samples(GAME)[0][1]
    busy = [move("grapple", 1, target="2", dice="=12"), move("fire", 1), move("prone", 1), NEXT]
    fight = play(GAME, *busy, start=lined_up(GAME, titan, BO), selected="1")
    assert set(fight["leading"]["1"]) == {"cure", "stand", "squeeze"}
