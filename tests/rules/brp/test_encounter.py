"""DEX ranks and the state of a fight."""

from rules import answer
from tests import fights
from tests.fights import NEXT, UNDO, add, combatant, move
from tests.questions import error, rulings, values

CY, ADA, BO = 1, 2, 3
LINE_UP = (add("Cy", dex=4), add("Ada", dex=15, hit_points=12), add("Bo", dex=12, hit_points=14))


def after(*actions):
    return fights.play("brp", *LINE_UP, *actions)


def play(fight, actions):
    seen = []
    for _ in range(actions):
        seen.append((fight["round"], combatant(fight, fight["acting"])["name"]))
        fight = fights.play("brp", NEXT, start=fight)
    return seen


def test_the_order_calculator():
    inputs = {"characters": [["Ada", 15, 1], ["Bo"], ["Cy", 9, 2], ["", 11]]}
    assert values("brp.order", **inputs) == {"order": [["D"], ["Ada", "Bo"], ["Cy"]], "ranks": [10, 10, -1, 11]}
    assert rulings("brp.order", **inputs) == {"dex-order", "dex-rank"}


def test_a_bad_character_is_named_by_its_row():
    refusal = error("brp.order", characters=[["Ada", 12], ["Bo", 0]])
    assert (refusal["field"], refusal["message"]) == ("characters", "Row 2, DEX: From 1 to 200.")


def test_the_tracker_marks_equal_ranks():
    added = [{"do": "add", "inputs": {"name": "Rat", "dex": dex}} for dex in (9, 14, 9)]
    cards = fights.play("brp", *added)["combatants"]
    assert [card["tags"] for card in cards] == [[], ["simultaneous"], ["simultaneous"]]


def test_drawing_a_weapon_delays_for_one_round():
    fight = after(move("change_weapon", ADA), NEXT)
    assert play(fight, 4) == [(1, "Bo"), (1, "Ada"), (1, "Cy"), (2, "Ada")]


def test_a_rank_below_zero_still_acts_this_round():
    fight = after(move("change_weapon", CY))
    assert combatant(fight, CY)["figures"][0]["value"] == -1
    assert play(fight, 3)[-1] == (1, "Cy")


def test_the_unconscious_are_skipped_until_they_are_healed():
    assert play(after(move("damage", ADA, points=9)), 1) == [(1, "Ada")]
    hurt = move("damage", ADA, points=10)
    assert play(after(hurt), 3) == [(1, "Bo"), (1, "Cy"), (2, "Bo")]
    assert play(after(hurt, move("heal", ADA, points=1)), 1) == [(1, "Ada")]
    assert combatant(after(hurt, move("heal", ADA, points=99)), ADA)["figures"][1]["value"] == 12
    assert fights.refusal("brp", after(), move("damage", ADA, points=-1))["field"] == "points"


def tags(fight):
    return {card["name"]: card["tags"] for card in fight["combatants"]}


def test_death_comes_at_the_end_of_the_round():
    dying = fights.play("brp", add("Ada", dex=14), add("Bo"), move("damage", 1, points=10))
    assert (dying["heading"], tags(dying)["Ada"]) == ("Round 1 · Bo", ["dies at the end of the round"])
    assert tags(fights.play("brp", move("heal", 1, points=1), NEXT, start=dying))["Ada"] == ["unconscious"]
    dead = fights.play("brp", NEXT, start=dying)
    assert (dead["heading"], tags(dead)["Ada"]) == ("Round 2 · Bo", ["dead"])
    assert fights.refusal("brp", dead, move("heal", 1, points=9))["code"] == "not_allowed"
    assert fights.play("brp", UNDO, start=dead)["combatants"] == dying["combatants"]


def test_whoever_falls_while_changing_weapons_gives_up_the_turn():
    fight = fights.play("brp", add("Ada", dex=14), add("Bo"), move("change_weapon", 1), move("damage", 1, points=8))
    assert (fight["heading"], tags(fight)["Ada"]) == ("Round 1 · Bo", ["unconscious"])


def test_a_version_1_fight_opens_on_the_turn_of_a_fighter_who_has_fallen():
    actions = [add("Ada", dex="14"), add("Bo"), move("damage", 1, points="38"), NEXT, NEXT]
    fight = answer({"tracker": "brp", "encounter": fights.version_1("brp", actions)})
    assert (fight["heading"], tags(fight)["Ada"]) == ("Round 2 · Ada", ["dies at the end of the round"])
    headings = [fights.play("brp", *[NEXT] * taps, start=fight)["heading"] for taps in (1, 2)]
    assert headings == ["Round 2 · Bo", "Round 3 · Bo"]


TIED = [
    ("Knife", "short", 90),
    ("Sword", "medium", 40),
    ("Axe", "medium", 55),
    ("Pike", "long", 20),
    ("Bow", "missile", 5),
]


def test_ties_go_by_weapon_and_then_by_skill():
    expected = ["Bow", "Pike", "Axe", "Sword", "Knife"]
    rows = [{"name": name, "weapon_length": length, "skill": skill} for name, length, skill in TIED]
    assert values("brp.order", characters=rows)["order"] == [[name] for name in expected]
    fight = fights.play("brp", *(add(**row) for row in rows))
    assert list(tags(fight).items()) == [(name, []) for name in expected]
    assert fights.play("brp", move("wield", 1, weapon_length="missile", skill=6), start=fight)["acting"] == "1"


def test_movement_divides_a_rank_before_a_weapon_is_paid_for():
    rows = [["A", 15, 0, "half"], ["B", 15, 0, "quarter"], ["C", 15, 1, "half"], ["D", 16, 0, "quarter"]]
    assert values("brp.order", characters=rows)["ranks"] == [8, 4, 3, 4]


def test_a_fighter_who_moves_acts_later_for_that_round_only():
    fight = fights.play("brp", add("Ada", dex=14), add("Bo"), move("move_half", 1))
    assert tags(fight)["Ada"][0] == "will act at rank 7"
    headings = [fights.play("brp", *[NEXT] * taps, start=fight)["heading"] for taps in range(1, 4)]
    assert headings == ["Round 1 · Bo", "Round 1 · Ada", "Round 2 · Ada"]
    assert tags(fights.play("brp", move("move_quarter", 1), start=fight))["Ada"][0] == "will act at rank 4"
    assert fights.refusal("brp", fight, move("move_half", 1))["code"] == "not_allowed"


def test_a_knockout_takes_someone_out_of_the_order():
    out = move("knock_out", ADA)
    assert play(after(out), 3) == [(1, "Bo"), (1, "Cy"), (2, "Bo")]
    assert after(out, move("wake", ADA))["combatants"] == after()["combatants"]


def test_joining_and_leaving_in_mid_round():
    fight = after(NEXT, add("Di", dex=18), move("remove", BO))
    assert play(fight, 4) == [(1, "Di"), (1, "Cy"), (2, "Di"), (2, "Ada")]
    assert fights.play("brp")["acting"] is None
