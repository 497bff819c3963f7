"""States, the scene and the sheet's own figures, as they reach the dice. Each is worked by hand."""

import json
from pathlib import Path

import pytest

from rules import answer
from tests.characters import attack, joins
from tests.fights import NEXT, add, move, play
from tests.imports import chummer_file, imported
from tests.rules.shadowrun.table import (
    BO,
    GAME,
    PISTOL,
    RIFLE,
    card,
    dice,
    duel,
    state,
    states,
    strikes,
    warned,
)

HEAVY = {"body": 2, "reaction": 6, "armour": "12/10"}


@pytest.mark.parametrize(
    ("name", "as_shooter", "as_target"),
    [
        ("running", -2, 2),
        ("in_melee", -3, -3),
        ("moving_vehicle", -3, 3),
        ("partial_cover", -2, 2),
        ("good_cover", -2, 4),
        ("prone", 0, -2),
        ("unaware", 0, -4),
        ("aiming", 1, 0),
    ],
)
def test_a_state_changes_a_shot_by_itself(name, as_shooter, as_target):
    assert dice(duel(state(1, name), strikes()))[:2] == (11 + as_shooter, 4)
    assert dice(duel(state(2, name), strikes()))[:2] == (11, 4 + as_target)


def test_cover_and_running_do_nothing_against_a_blow_and_a_better_position_does():
    fight = duel(state(2, "good_cover"), state(2, "running"), state(1, "better_position"), strikes(attack="Sword"))
    assert dice(fight)[:2] == (9 + 2, 7)


def test_given_situations_add_to_the_fights_own():
    shot = strikes(situations=["off_hand"], defender_situations=["good_cover"], range="point_blank")
    assert dice(duel(state(1, "running"), state(2, "prone"), shot))[:2] == (11 - 2 - 2 + 2, 4 + 4 - 2)


@pytest.mark.parametrize(
    ("typed", "name"), [("Surpris", "unaware"), ("à terre", "prone"), ("bon couvert", "good_cover")]
)
def test_a_typed_condition_becomes_its_state(typed, name):
    assert states(duel(move("condition", 2, text=typed))) == [name]


@pytest.mark.parametrize(("vision", "lost_dice"), [("normal", 6), ("thermographic", 3)])
def test_the_scenes_light_meets_the_attackers_vision(vision, lost_dice):
    dark = move("scene", 1, light="full_darkness")
    assert dice(duel(dark, strikes(), ada={"vision": vision}))[0] == 11 - lost_dice
    assert dice(duel(dark, strikes(attack="Sword"), ada={"vision": vision}))[0] == 9 - lost_dice
    assert dice(duel(dark, state(2, "unseen"), strikes(), ada={"vision": vision}))[0] == 11 - 6


def test_a_weapons_gear_is_on_the_sheet():
    gun = RIFLE | {"tracers": True, "magnification": True, "gyro": 2, "choke": "wide_spread", "off_hand": True}
    shot = duel(strikes(burst="long", range="long"), ada={"attacks": [gun]}, bo={"reaction": 9})
    assert dice(shot)[:2] == (12 + 2 - 2 - (5 - 2 - 2), 9 - 4)


def test_a_blow_puts_both_in_melee_until_one_leaves_or_falls():
    clash = duel(strikes(0, attack="Sword"), NEXT)
    assert [states(clash, who) for who in (1, 2, 3)] == [["in_melee"], ["in_melee"], []]
    assert dice(play(GAME, strikes(attack="Pistol", target="3"), start=clash))[:2] == (11 - 3, 4)
    for ending in (move("leave_melee", 2), move("run", 2), move("damage", 2, points="10S"), move("remove", 2)):
        assert states(play(GAME, ending, start=clash), 1) == []
    assert states(play(GAME, strikes(0, attack="Sword", target="3"), start=clash), 2) == []


def test_friends_in_the_melee_and_a_charge_add_dice():
    # The club has 6 dice, and 1 less Reach than the sword.
    first, second = (attack(who, target="1", attack_roll="0 hits") for who in (2, 3))
    assert dice(duel(first, second))[0] == 6 + 1
    assert dice(duel(move("run", 2), first))[0] == 6 + 2
    assert dice(duel(move("run", 2), first, first))[0] == 6


def test_running_lasts_the_combat_turn_and_unawareness_until_an_action():
    fight = duel(move("run", 1), state(2, "unaware"), NEXT, NEXT)
    assert (states(fight, 1), states(fight, 2)) == (["running"], ["unaware"])
    later = play(GAME, NEXT, move("other_action", 2, what="speak"), start=fight)
    assert (states(later, 1), states(later, 2)) == ([], [])


def test_encumbrance_comes_off_reaction_agility_and_initiative():
    # 12 is 8 over twice Body.
    fight = duel(strikes(), bo=HEAVY)
    assert dice(fight)[1] == 6 - 4
    assert card(fight) >= {"Encumbrance −4", "Init. 5"}
    assert dice(duel(attack(2, target="1"), bo=HEAVY))[0] == 6 - 4
    assert dice(duel(strikes(), bo=HEAVY | {"encumbrance": 0}))[1] == 6
    odd = HEAVY | {"armour": "11/10"}
    assert [dice(duel(strikes(), bo=odd, rulings={"encumbrance": way}))[1] for way in ("ours", "full-steps")] == [2, 3]


def test_a_sheet_from_before_plays_as_before_and_asks_once():
    def doubts(character):
        return answer({"sheets": GAME, "characters": [character]})["shown"][0]["doubts"]

    old = BO | HEAVY | {"unweighed": True}
    assert dice(duel(strikes(), bo=old))[1] == 6
    (doubt,) = doubts(old)
    answered = [old | option["fields"] for option in doubt["options"]]
    assert [dice(duel(strikes(), bo=one))[1] for one in answered] == [6, 2]
    assert not any(map(doubts, [*answered, BO | {"unweighed": True}]))


def test_a_stored_fight_marks_its_armoured_sheets_and_chummer_counts_its_own():
    saved = json.loads((Path(__file__).parents[2] / "saved/shadowrun-v2.json").read_text("utf-8"))
    sheets = answer({"tracker": GAME, "encounter": saved["encounter"]})["encounter"]["fight"]["sheets"]
    assert any(sheet.get("unweighed") for sheet in sheets)
    assert all(bool(sheet.get("ballistic") or sheet.get("impact")) == ("unweighed" in sheet) for sheet in sheets)
    assert imported(GAME, chummer_file())["characters"][0]["encumbrance"] == 0


def test_a_melee_weapons_own_skill_parries():
    katana = {"melee_skill": 0, "attacks": [{"name": "Katana", "skill": 6, "base": 6, "melee": True}]}
    assert dice(duel(strikes(attack="Sword"), bo=katana))[1] == 4 + 6


def test_a_tough_characters_figures():
    tough = {"body": 27, "strength": 48, "soak_bonus": 2, "extra_boxes": 3, "pain_tolerance": 2}
    fight = duel(move("damage", 2, points=4), strikes(), bo=tough)
    assert dice(fight)[2] == 27 + 5 + 2
    assert card(fight) >= {"Physical 4/25", "Wounds +0"}
    assert "Wounds −1" in card(play(GAME, move("damage", 2, points=1), start=fight))


def test_an_attack_may_name_the_armour_that_it_meets():
    assert dice(duel(strikes(), ada={"attacks": [PISTOL | {"against": "impact"}]}))[2] == 5 + 3 - 1


def test_full_defence_that_the_hit_cap_spoils_is_announced_before_it_is_chosen():
    # Reaction 6 keeps all its hits. With Dodge 1, seven dice keep two.
    clumsy = {"reaction": 6, "intuition": 1, "dodge": 1}
    asked, chosen = (duel(strikes(on_full_defence=full), bo=clumsy) for full in (False, True))
    assert "likelier to land on Bo" in asked["effects"][0]
    assert (warned(asked), warned(chosen)) == ([], ["hit_cap"])
    assert warned(duel(move("full_defence", 2), bo=clumsy)) == ["hit_cap"]
    assert not warned(duel(move("full_defence", 2)))
    assert not duel(strikes(ruleset="published"), bo=clumsy)["effects"]


def test_a_tie_in_initiative_shows_unless_they_act_as_one():
    fight = play(GAME, add("A", initiative=9), add("B", initiative=9), add("C", initiative=8, copies=2, group=True))
    assert ["tie at 9" in card(fight, who) for who in (1, 2, 3, 4)] == [True, True, False, False]
    assert not any(tag.startswith("tie") for tag in card(duel()))


def test_the_fallen_may_attack_with_a_warning():
    assert warned(duel(move("damage", 1, points="10S"), strikes(0))) == ["out"]


def test_a_runner_who_is_knocked_down_is_no_longer_harder_to_hit():
    running, prone = state(2, "running"), state(2, "prone")
    # Reaction 4: +2 for running, −2 for lying down.
    assert [dice(duel(*before, strikes()))[1] for before in ([running], [running, prone])] == [6, 2]
    assert warned(duel(state(1, "prone"), move("run", 1))) == ["prone"]


def test_ending_a_groups_turn_leaves_each_second_shot_its_recoil():
    gang = play(GAME, joins({"name": "Ganger", "reaction": 9, "attacks": [PISTOL]}, copies=3, group=True), joins(BO))
    volley = {"do": "resolve", "who": ["1", "2", "3"], "inputs": {"target": "4", "attack_roll": "0 hits"}}
    second = play(GAME, volley, volley | {"end_turn": True}, start=gang)
    # 9 dice, +2 for the weapon, −1 for the second shot.
    assert [result["values"]["attack_dice"] for result in second["results"]] == [10, 10, 10]
    assert second["acting"] == "4"


def test_an_actions_chance_counts_the_range_that_lasts():
    def chance(asked):
        return answer({"tracker": GAME, "encounter": duel()["encounter"], "chances": [asked]})["chances"]["resolve"]

    shown = next(one["text"] for one in duel(strikes(range="long"))["answer"]["shown"] if one["name"] == "hit")
    assert chance({"do": "resolve", "inputs": {"range": "long"}}) == shown != chance("resolve")
