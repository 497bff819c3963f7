"""Each action of a fight, worked by hand."""

import pytest

from tests.characters import attack, lined_up
from tests.fights import NEXT, combatant, move, play, refusal
from tests.rules.shadowrun.table import (
    ADA,
    GAME,
    PISTOL,
    RIFLE,
    SWORD,
    card,
    counted,
    dice,
    duel,
    figures,
    lost,
    offered,
    states,
    strikes,
    warned,
)

GRENADE = {"name": "Grenade", "pool": 8, "base": "10P (-2/m)", "ap": -2, "ammo": 2}
LOADED = {"attacks": [RIFLE | {"ammo": 7, "compensation": 20}, PISTOL | {"mode": "ss"}, SWORD]}
STRONG = {"strength": 4}


def grapples(name, *hits, **inputs):
    return move(name, 1, target="2", **counted(*hits), **inputs)


def ammo(reply):
    return combatant(reply, 1)["ammo"]


def test_a_grenade_is_rolled_once_meets_impact_and_weakens_with_distance():
    near, far = {"id": "2", "defence_roll": "1 hit", "soak_roll": "2 hits"}, {"id": "3", "distance": "2.9 m"}
    far |= {"defence_roll": "0 hits", "soak_roll": "5 hits"}
    blast = duel(attack(1, attack_roll="3 hits", targets=[near, far]), ada={"attacks": [GRENADE]})
    assert dice(blast) == (8, 4 - 2, 5 + 3 - 2)
    assert (lost(blast, 2), lost(blast, 3)) == (10 + 2 - 2, 10 - 4 + 3 - 5)
    assert (ammo(blast), warned(blast)) == ({"Grenade": 1}, [])


def test_beyond_the_blast_nobody_rolls_or_is_hurt():
    targets = [{"id": "2", "distance": "5 m"}, {"id": "3", "zone": "far"} | counted(8, 0, 0)]
    blast = duel(attack(1, attack_roll="8 hits", targets=targets), ada={"attacks": [GRENADE]})
    assert (lost(blast, 2), lost(blast, 3)) == (0, 10 - 8 + 8)
    assert not any(tag.startswith("defence") for tag in card(blast, 2))


def test_a_blow_at_several_splits_the_pool():
    blow = move("strike_several", 1, attack="Sword", targets=["2", "3"], attack_roll="0 hits")
    struck = duel(blow)
    assert [result["values"]["attack_dice"] for result in struck["results"]] == [8 // 2 + 1] * 2
    assert (states(struck, 2), states(struck, 3), warned(struck)) == (["in_melee"], ["in_melee"], [])
    assert dice(duel(strikes(attack="Sword", targets=2)))[0] == 8 // 2 + 1


def test_bullets_are_counted_and_the_usual_burst_fits_what_is_left():
    first = duel(strikes(0), ada=LOADED)
    second = play(GAME, strikes(0), start=first)
    assert (ammo(first), ammo(second), second["answer"]["inputs"]["burst"]) == ({"Rifle": 1}, {"Rifle": 0}, "none")
    assert second["leading"]["1"] == ["reload"]
    assert warned(play(GAME, NEXT, strikes(0), start=second)) == ["ammo"]
    reloaded = play(GAME, NEXT, move("reload", 1, how="insert_clip"), start=second)
    assert (ammo(reloaded), "one Simple Action left" in card(reloaded, 1)) == ({"Rifle": 7}, True)
    assert ammo(play(GAME, {"do": "bring_party", "from": first["encounter"]})) == {"Rifle": 1}


def test_a_magazine_follows_its_weapon_when_the_sheet_is_corrected():
    swapped = move("correct", 1, attacks=[PISTOL | {"ammo": 9}, RIFLE | {"ammo": 30}])
    assert ammo(duel(strikes(0, burst="short"), swapped, ada=LOADED)) == {"Pistol": 9, "Rifle": 27}


@pytest.mark.parametrize(
    "actions",
    [
        [strikes(0, attack="Pistol", burst="full")],
        [strikes(0, attack="Pistol"), strikes(0)],
        [move("fire_mode", 1, mode="sa"), strikes(0, burst="short")],
        [
            strikes(0, burst="long", ruleset="published"),
            move("reload", 1),
            NEXT,
            move("fire_mode", 1, mode="bf"),
            strikes(0, burst="long"),
        ],
    ],
)
def test_a_shot_that_the_fire_mode_forbids_is_played_with_a_warning(actions):
    played = duel(*actions, ada=LOADED)
    assert (played["resolved"], warned(played)) == (True, ["mode"])


def test_a_second_long_burst_breaks_the_published_rules_only():
    long = [strikes(0, attack="Rifle", burst="long", ruleset=ruleset) for ruleset in ("sheet", "published")]
    assert [(warned(played := duel(one, one)), dice(played)[0]) for one in long] == [([], 3), (["mode"], 3)]


def test_aim_adds_up_until_another_action():
    aimed = duel(move("aim", 1), move("aim", 1), NEXT, NEXT, NEXT, strikes(0))
    assert (dice(aimed)[0], states(aimed, 1)) == (11 + 2, [])
    assert warned(duel(move("aim", 1), move("aim", 1), strikes(0))) == ["cost"]
    assert dice(duel(move("aim", 1), move("other_action", 1, what="speak"), strikes()))[0] == 12
    assert dice(duel(move("aim", 1), move("other_action", 1, what="observe"), strikes()))[0] == 11


def test_a_called_shot_serves_one_attack():
    called = duel(move("call_shot", 1, dice_lost=4, damage=4), strikes(1, 0, 10))
    assert (dice(called)[0], figures(called)["damage_value"]) == (11 - 4, 5 + 4 + 1)
    assert dice(play(GAME, strikes(), start=called))[0] == 11 - 1


def test_a_change_of_weapon_is_announced_unless_it_was_readied():
    swap = strikes(attack="Taser")
    assert "readying it" in duel(strikes(0), NEXT, swap)["effects"][0]
    readied = duel(strikes(0), NEXT, move("ready", 1, attack="Taser"), swap)
    assert not readied["effects"]
    assert "one Simple Action left" in card(readied, 1)


@pytest.mark.parametrize(("hits", "warnings"), [(3, []), (2, ["cost"])])
def test_a_quick_draw_of_three_hits_includes_the_shot(hits, warnings):
    drawn = duel(move("quick_draw", 1, dice=f"{hits} hits"))
    # The pool of 9 holds Agility 5, so Pistols 4.
    assert figures(drawn)["dice_rolled"] == 4 + 6
    assert warned(play(GAME, strikes(0), strikes(0), start=drawn)) == warnings


def test_a_phase_holds_one_free_action_beside_two_simple_ones():
    speak = move("other_action", 1, what="speak")
    assert warned(duel(strikes(0), strikes(0), speak)) == []
    assert warned(duel(strikes(0), strikes(0), speak, move("drop", 1))) == ["cost"]
    assert warned(duel(move("full_defence", 2), NEXT, attack(2, target="1"))) == ["cost"]


def test_the_wounded_roll_to_stand_and_the_unhurt_do_not():
    assert states(duel(move("drop", 2), move("stand", 2))) == []
    floored = duel(move("damage", 2, points=5), move("stand", 2))
    assert (floored["resolved"], figures(floored)["dice_rolled"]) == (False, 5 + 3 - 1)
    tries = [play(GAME, move("stand", 2, dice=f"{hits} hits"), start=floored) for hits in (1, 2)]
    assert [states(one) for one in tries] == [["prone"], []]
    assert all("one Simple Action left" in card(one) for one in tries)


def test_a_trip_needs_strength_and_net_hits_to_beat_body():
    tries = [duel(grapples("trip", hits, 1), ada=STRONG) for hits in (2, 3)]
    assert [("prone" in states(one), lost(one)) for one in tries] == [(False, 0), (True, 0)]
    hurt = duel(move("damage", 1, points="3S"), move("defend", 2), grapples("trip"))
    assert [figures(hurt)[name] for name in ("attack_dice", "defence_dice")] == [8 + 1 - 1, 7 - 1]


def test_somebody_with_no_melee_attack_grapples_with_their_bare_hands():
    gunner = {"attacks": [PISTOL], "skills": [{"name": "Combat à mains nues", "score": 8}]}
    assert figures(duel(grapples("subdue"), ada=gunner))["attack_dice"] == 8
    assert refusal(GAME, duel(), grapples("subdue", attack="Pistol"))["field"] == "attack"


def test_a_hold_is_squeezed_and_broken():
    held = duel(grapples("subdue", 3, 1), ada=STRONG, bo={"strength": 3, "unarmed_skill": 2}, selected="2")
    assert (held["leading"]["1"], held["leading"]["2"]) == (["squeeze"], ["escape"])
    squeezed = play(GAME, move("squeeze", 1, soak_roll="1 hit"), start=held)
    assert (figures(squeezed)["soak_dice"], "Stun 3/10" in card(squeezed)) == (5 + 3, True)
    tries = [play(GAME, move("escape", 2, escape_roll=f"{hits} hits"), start=squeezed) for hits in (2, 3)]
    assert ["held" in states(one) for one in tries] == [True, False]
    assert tries[0]["answer"]["inputs"]["escape_pool"] == str(3 + 2 - 1)
    assert "hold" in warned(play(GAME, move("squeeze", 1, target="3"), start=held))
    assert "no effect on other actions" in play(GAME, attack(2, target="1"), start=held)["effects"][0]
    assert "held" not in states(play(GAME, move("damage", 1, points="10S"), start=held))


@pytest.mark.parametrize(("height", "boxes"), [("2 m", 2), ("6 m", 4), ("8 m", 6), ("10 m", 7)])
def test_a_fall_follows_the_sources_bands(height, boxes):
    fallen = duel(move("fall", 2, height=height, soak_roll="0 hits"))
    assert (figures(fallen)["soak_dice"], lost(fallen), states(fallen)) == (5 + 2, boxes, ["prone"] * (boxes >= 5))


def test_a_fall_and_a_burn_ask_for_their_figure():
    assert refusal(GAME, duel(), move("fall", 2))["field"] == "height"
    assert refusal(GAME, duel(), move("special_damage", 2))["field"] == "damage_value"


def test_fire_above_twice_impact_ruins_the_armour_and_may_burn_on():
    def burn(value, **more):
        return move("special_damage", 2, damage_value=value, soak_roll="5 hits", **more)

    assert "burns_on" not in offered(duel(burn(6)))
    assert dice(duel(burn(6), strikes()))[2] == 5 + 5
    assert "burns_on" in offered(duel(burn(7)))
    burning = duel(burn(7, burns_on=True), NEXT, NEXT, NEXT)
    assert burning["due"] == [{"who": "2", "do": "special_damage"}]
    again = play(GAME, move("special_damage", 2, soak_roll="4 hits") | {"due": True}, start=burning)
    assert (figures(again)["soak_dice"], lost(again), again["due"]) == (5, 2 + 3, [])


def test_electricity_is_soaked_and_then_resisted():
    struck = duel(move("special_damage", 2, source="electricity", damage_value=4, soak_roll="2 hits"))
    assert "Stun 2/10" in card(struck)
    felled = play(GAME, struck["due"][0] | {"due": True, "inputs": {"dice": "2 hits"}}, start=struck)
    assert (figures(felled)["dice_rolled"], states(felled)) == (5 + 3, ["prone"])
    assert "cannot attack for 2 turns" in card(felled)


def test_alone_a_player_rolls_their_own_side_of_an_attack():
    alone = lined_up(GAME, ADA | {"attacks": [RIFLE | {"ammo": 9}, SWORD, GRENADE]})
    burst = move("roll_attack", 1, burst="short", attack_roll="4 hits")
    fired = play(GAME, move("damage", 1, points="3S"), burst, start=alone)
    assert (figures(fired)["attack_dice"], figures(fired)["hits"], ammo(fired)["Rifle"]) == (12 - 1, 4, 6)
    assert "6P + the net hits. Compare that with the armour, then add 2" in fired["log"][-1]
    assert not figures(fired).keys() & {"hit", "boxes", "mean_boxes"}
    for name in ("Sword", "Grenade"):
        assert play(GAME, move("roll_attack", 1, attack=name), start=alone, roll=1)["resolved"]
    assert "roll_attack" not in duel()["moves"]["1"]
