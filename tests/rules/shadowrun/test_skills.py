"""Tests from the sheet, and Edge on any roll. Each is worked by hand."""

import pytest

from tests.characters import joins
from tests.fights import move, play, refusal
from tests.rules.shadowrun.table import BO, GAME, card, duel, figures, lost, offered, states, strikes, warned

SKILLED = {"skills": [{"name": "Perception", "score": 8}, {"name": "Mechanics", "score": 6}]}


def rolls(*actions, **request):
    return duel(*actions, ada=SKILLED, **request)


def check(skill="Perception", **inputs):
    return move("test", 1, skill=skill, **inputs)


def test_everybody_rolls_perception_and_those_who_lack_it_default():
    everybody = {"do": "test", "who": ["1", "2"], "inputs": {"skill": "perception", "threshold": 2}}
    asked = rolls(move("damage", 1, points="3S"), everybody)
    assert [result["values"]["dice_rolled"] for result in asked["results"]] == [8 - 1, 3 - 1]
    assert refusal(GAME, rolls(), move("test", 2, skill="Mechanics"))["field"] == "score"
    assert figures(rolls(move("test", 2, skill="Mechanics", score=4)))["dice_rolled"] == 4


def test_the_sources_example_of_the_hit_cap():
    capped = rolls(check("Pistols", score=15, rating=5, dice="12 hits"))
    assert figures(capped)["hits"] == 10
    assert figures(rolls(check("body", modifier=8, dice="11 hits")))["hits"] == 2 * 4


def test_a_known_skill_is_capped_by_what_its_pool_holds_besides_its_attribute():
    # Intuition 5 leaves a rating of 3.
    assert [figures(rolls(check(dice="8 hits", **more)))["hits"] for more in ({}, {"rating": 2})] == [6, 4]


def test_an_unknown_skill_says_that_its_cap_is_left_out_only_where_that_could_matter():
    def says_so(**inputs):
        return any("hit cap" in line for line in rolls(check("Mechanics", **inputs))["effects"])

    assert [says_so(threshold=3), says_so(dice="3 hits")] == [True, True]
    assert not any([says_so(dice="2 hits"), says_so(threshold=3, rating=2), says_so(threshold=3, ruleset="published")])


def test_encumbrance_comes_off_a_skill_of_agility_or_reaction():
    listed = [{"name": name, "score": 8} for name in ("Infiltration", "Esquive", "Perception")]
    # Armour 12 is 4 over twice Body.
    laden = [duel(check(skill["name"]), ada={"armour": "12/8", "skills": listed}) for skill in listed]
    assert [(figures(one)["dice_rolled"], one["effects"]) for one in laden] == [(6, []), (6, []), (8, [])]


def test_a_test_by_somebody_who_is_out_gets_a_warning():
    assert warned(rolls(move("damage", 1, points=10), check())) == ["out"]


def test_the_sources_third_attempt_is_at_minus_four():
    failure = check(again=True, dice="0 hits")
    assert figures(rolls(failure, failure, check(again=True)))["dice_rolled"] == 8 - 4
    assert figures(rolls(failure, failure, check()))["dice_rolled"] == 8
    assert figures(rolls(failure, check("Mechanics", again=True)))["dice_rolled"] == 6


def test_four_dice_buy_a_hit_with_no_roll():
    bought = rolls(check(buy=True, threshold=2))
    assert (bought["resolved"], figures(bought)["hits"], figures(bought)["succeeded"]) == (True, 2, True)


def test_a_failure_brings_its_consequence():
    outcomes = [rolls(check(dice=f"{hits} hits", then="damage", then_points=4)) for hits in (1, 0)]
    assert [(lost(one, 1), states(one, 1)) for one in outcomes] == [(0, []), (4, ["prone"])]


def test_what_the_source_lacks_is_improvised_for_several_with_one_roll():
    spell = move("improvise", 1, skill="willpower", targets=["2", "3"], then="state", then_state="unseen")
    cast = rolls(spell | {"inputs": spell["inputs"] | {"dice": "1 hit", "spend_edge": True}})
    assert (states(cast, 2), states(cast, 3)) == (["unseen"], ["unseen"])
    assert card(cast, 1) >= {"Edge 2/3", "no action left"}
    assert "does not cover" in cast["log"][-1]


def test_an_opposed_test_goes_to_the_defender_on_a_tie_and_a_group_adds_dice():
    sneak = {"target": "2", "skill": "agility", "against_skill": "intuition"}
    tied = rolls(move("opposed", 1, **sneak, dice="2 hits", defence_roll="2 hits"))
    assert (tied["resolved"], figures(tied)["succeeded"], figures(tied)["defence_dice"]) == (True, False, 3)
    group = rolls(joins(BO | {"intuition": 6}), move("opposed", 1, **sneak, as_group=True))
    assert figures(group)["defence_dice"] == 6 + 2


def test_allies_with_the_skill_help():
    friends = [joins({"name": name, "player": True} | more) for name, more in (("Cy", SKILLED), ("Di", {}))]
    team = move("teamwork", 1, skill="Mechanics", threshold=4, helpers_roll="2 hits")
    waiting = rolls(*friends, team)
    assert (waiting["answer"]["inputs"]["helpers"], waiting["awaits"]["field"]) == ("6", "dice")
    assert figures(rolls(*friends, team | {"inputs": team["inputs"] | {"dice": "2 hits"}}))["succeeded"]


def test_an_extended_test_is_kept_from_roll_to_roll():
    start = move("extended", 1, skill="Mechanics", threshold=8, rating=3, dice="3 hits")
    glitched = rolls(start, move("extended", 1, dice="1 1 1 5 5 6", loss_die="2"))
    assert "extended test: 4 of 8 hits" in card(glitched, 1)
    last = play(GAME, move("extended", 1, dice="3 hits"), start=glitched)
    assert "the job fails" in last["log"][-1]
    assert not any(tag.startswith("extended") for tag in card(last, 1))
    assert refusal(GAME, rolls(), move("extended", 1, skill="Mechanics"))["field"] == "rating"


def test_karma_raises_a_figure_on_the_sheet():
    raised = duel(move("advance", 1, skill="body"), ada={"karma": 30}, whole=True)
    assert [raised["sheets"]["1"]["character"][name] for name in ("body", "karma")] == [5, 30 - 25]
    assert "Physical 0/11" in card(raised, 1)
    assert warned(play(GAME, move("advance", 1, skill="dodge"), move("advance", 1, skill="dodge"), start=raised)) == [
        "karma"
    ]
    trained = rolls(move("advance", 1, skill="Mechanics", current=2))
    assert figures(trained)["cost"] == 6
    assert figures(play(GAME, check("Mechanics"), start=trained))["dice_rolled"] == 7


def test_edge_is_offered_once_the_dice_are_down_and_only_to_who_has_some():
    assert not offered(rolls(check()))
    assert offered(rolls(check(dice="1 hit"))) == {"late_edge"}
    assert not offered(rolls(check(dice="1 hit", spend_edge=True)))
    assert not offered(duel(check("body", dice="1 hit"), ada={"edge": 0}))
    assert [sorted(offered(duel(strikes(*hits), bo={"player": True}))) for hits in ([], [3], [3, 1], [3, 1, 0])] == [
        [],
        ["late_edge"],
        ["defender_late_edge", "late_edge"],
        ["defender_late_edge", "late_edge", "soak_late_edge"],
    ]
    assert refusal(GAME, duel(), strikes(spend_edge=["attack"], late_edge="after"))["field"] == "late_edge"


def test_a_foe_is_offered_edge_only_after_a_miss_or_a_blow_that_fells_them():
    assert [len(offered(duel(strikes(3, 1, soaked)))) for soaked in (3, 2)] == [1, 3]
    assert [offered(duel(strikes(hits, 1, 9), ada={"player": False})) for hits in (1, 2)] == [{"late_edge"}, set()]


def test_edge_dice_after_a_roll_explode_alone():
    late = {"dice": "6 1 2 2 3 3 4 4", "late_edge": "after", "threshold": 4}
    assert rolls(check(**late))["awaits"]["sides"] == [6] * 3
    added = rolls(check(**late, edge_roll="6 5 2 5"))
    assert (figures(added)["hits"], figures(added)["succeeded"], "Edge 2/3" in card(added, 1)) == (4, True, True)


@pytest.mark.parametrize(
    ("ruleset", "first", "hits", "edge"),
    [("sheet", 0, 3, "Edge 2/3"), ("sheet", 1, 1, "Edge 3/3"), ("published", 1, 4, "Edge 2/3")],
)
def test_a_reroll_follows_the_rules_in_use(ruleset, first, hits, edge):
    again = rolls(check(dice=f"{first} hits", late_edge="reroll", edge_roll="3 hits", ruleset=ruleset))
    assert (figures(again)["hits"], edge in card(again, 1)) == (hits, True)


def test_edge_cancels_a_glitch_and_is_kept_if_there_is_none():
    cancelled, kept = (rolls(check("body", dice=faces, late_edge="negate")) for faces in ("1 1 2 3", "1 2 2 3"))
    assert "glitch cancelled" in cancelled["log"][-1]
    assert "critical" not in cancelled["log"][-1]
    assert ("Edge 2/3" in card(cancelled, 1), "Edge 3/3" in card(kept, 1)) == (True, True)


def test_edge_after_each_roll_of_an_attack():
    late = {"late_edge": "after", "defender_late_edge": "after", "soak_late_edge": "reroll"}
    late |= {"edge_roll": "3 hits", "defender_edge_roll": "1 hit", "soak_edge_roll": "4 hits"}
    struck = duel(strikes(1, 1, 0, **late))
    assert (figures(struck)["net_hits"], lost(struck)) == (4 - 2, 5 + 2 - 4)
    assert ("Edge 2/3" in card(struck, 1), "Edge 0/2" in card(struck, 2)) == (True, True)
    rolled = duel(strikes(1, late_edge="after"), roll=3)
    assert {"field": "edge_roll"}.items() <= rolled["answer"]["dice"][0].items()


def test_edge_after_a_soak_meets_the_cap_on_the_body_dice():
    # Body 1 keeps 2 hits: its own, and one of Edge's three. Impact 2 counts as 1, and scores too.
    fall = {"height": 10, "soak_roll": "5 5", "late_edge": "after", "edge_roll": "5 5 5"}
    frail = {"body": 1, "impact": 2}
    assert [lost(duel(move("fall", 1, **fall, ruleset=one), ada=frail), 1) for one in ("sheet", "published")] == [4, 2]


def test_the_hand_of_god_costs_a_point_for_good():
    dead = duel(move("damage", 1, points=20), ada={"edge": 1}, selected="1")
    assert dead["leading"]["1"] == ["burn_edge"]
    saved = play(GAME, move("burn_edge", 1), start=dead, selected="1")
    assert card(saved, 1) >= {"Physical 14/10", "overflow 4: dies past 4"}
    assert not {"go_first", "spend_edge", "burn_edge", "last_stand"} & set(saved["moves"]["1"])


def test_a_burnt_point_buys_a_critical_success_and_a_last_stand_is_left_to_the_table():
    burnt = duel(move("burn_edge", 1), move("last_stand", 1))
    assert "Edge 1/2" in card(burnt, 1)
    assert ["critical success" in burnt["log"][-2], "game master decides" in burnt["log"][-1]] == [True, True]
