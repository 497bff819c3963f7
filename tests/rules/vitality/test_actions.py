"""Each action and state in the tracker, worked by hand."""

import pytest

from rules import answer
from tests.characters import attack, joins, lined_up
from tests.fights import NEXT, UNDO, add, combatant, move, play, refusal

GAME = "vitality"


def weapon(name, type, **more):
    return {"name": name, "skill": 14, "damage": "1D6+2", "type": type} | more


WEAPONS = [weapon("Sword", "slashing"), weapon("Gun", "powder"), weapon("Bomb", "explosive")]
WEAPONS += [weapon("Rapier", "piercing", aimed="not_a_shot"), weapon("Ray", "electric", aimed="shot")]
WEAPONS += [weapon("Wave", "blunt", undodgeable=True, unblockable=True)]
ADA = {"name": "Ada", "player": True, "vitality": 20, "dodge": 8, "flexibility": 12, "attacks": WEAPONS}
ADA |= {"skills": [{"name": "Perception", "score": 11}]}
BO = {"name": "Bo", "vitality": 12, "armour": 2, "dodge": 6, "block": 10, "critical": 2, "zones": [8, 4]}
BO |= {"attacks": WEAPONS[:1]}
CY = {"name": "Cy", "vitality": 20, "skills": [{"name": "souplesse", "score": 5}, {"name": "Perception", "score": 4}]}
START = lined_up(GAME, ADA, BO, CY)
HIT = {"attack_die": "14", "defence_die": "20", "damage_dice": "[4]"}
BLOCKED = attack(1, defence="block", attack_die="3", defence_die="1")


def after(*actions, **request):
    return play(GAME, *actions, start=START, **request)


def state(who, name):
    return move("set_state", who, state=name)


def lost(fight):
    return [combatant(fight, who)["lost"] for who in (1, 2, 3)]


def value(fight, name):
    return fight["answer"]["values"][name]


def verdicts(fight):
    return " ".join(fight["answer"]["verdicts"])


def warned(fight):
    return [warning["code"] for warning in fight["warnings"]]


def wounds(fight, who):
    return [figure["value"] for figure in combatant(fight, who)["figures"] if figure["label"] == "Wound"]


def test_the_log_tells_an_attack_in_sentences():
    fight = after(attack(1, location_die="17", **HIT))
    assert fight["log"][-1] == (
        "Ada attacks Bo (Sword). The attack succeeds: 14 on the d20, for 14 or less. Bo fails to dodge: 20 on the d20, "
        "for 6 or less. Rolled: 4 on the die + 2 = 6. Bo loses 4 vitality, after armour stops 2. Bo suffers "
        "a wound in zone 1, with 17 on the D20 for its location. Bo has 8 vitality left, out of 12."
    )
    assert wounds(fight, 2) == [[1, 17]]


def test_our_dice_locate_a_wound_and_real_ones_can_wait():
    rolled = after(attack(1, **HIT), roll=1)
    assert wounds(rolled, 2) == [[1, value(rolled, "location")]]
    waiting = after(attack(1, **HIT), selected="2")
    assert (wounds(waiting, 2), waiting["leading"]["2"]) == ([[1, None]], ["wound"])
    assert play(GAME, move("wound", 2), start=waiting)["awaits"]["sides"] == [20]
    located = play(GAME, move("wound", 2, location_die="9"), start=waiting, selected="2")
    assert (wounds(located, 2), located["leading"]["2"]) == ([[1, 9]], [])


def test_each_loss_wounds_once_and_a_wound_can_be_removed():
    fight = after(move("lose", 2, points=4), move("lose", 2, points=4))
    assert wounds(fight, 2) == [[1, None], [2, None]]
    assert wounds(play(GAME, move("heal_wound", 2, wound="2"), start=fight), 2) == [[1, None]]
    assert refusal(GAME, fight, move("heal_wound", 2, wound="3"))["field"] == "wound"


def test_ticking_boxes_is_no_hit():
    fight = after(*[move("mark", 2, points=3)] * 3)
    assert (lost(fight), wounds(fight, 2)) == ([0, 9, 0], [])


def test_a_fall_needs_its_height_and_somebody_who_is_out_makes_no_test():
    assert refusal(GAME, START, move("fall", 1))["field"] == "height"
    assert warned(after(move("lose", 1, points=20), move("test", 1, skill="Perception"))) == ["out"]


def test_zones_typed_for_one_attack_give_its_wound():
    assert wounds(after(attack(1, target="3", zones="18 15", attack_die="1", damage_dice="[4]")), 3) == [[2, None]]


def test_a_disadvantage_is_announced_by_the_attack_that_uses_it_up():
    hampered = after(move("hamper", 2, attacker="1"), move("test", 1, test_die="3"))
    assert (combatant(hampered, 1)["states"], verdicts(hampered)) == (["disadvantage"], "")
    assert "leave out the disadvantage" in verdicts(play(GAME, attack(1), start=hampered))
    done = play(GAME, attack(1, attack_die="20"), start=hampered)
    assert (combatant(done, 1)["states"], "The roll is at a disadvantage." in done["log"][-1]) == ([], True)


@pytest.mark.parametrize(
    ("before", "named"),
    [
        (state(1, "advantage"), "the advantage"),
        (state(1, "lasting_disadvantage"), "the disadvantage"),
        (move("damage", 1, points=0, type="burning"), "the burn"),
        ({"do": "scene", "inputs": {"light": "dark"}}, "the darkness"),
    ],
)
def test_what_has_no_figure_is_announced_and_lasts(before, named):
    for action, chance in ((attack(1), "hit"), (move("test", 1), "success")):
        fight = after(before, attack(1, attack_die="20"), action)
        assert f"leave out {named}." in verdicts(fight)
        assert value(fight, chance) == value(after(action), chance)


def test_ticks_add_to_the_fights_own_and_a_defender_is_reminded():
    fight = after(move("lose", 2, points=4), state(1, "advantage"), attack(2, circumstances=["darkness"]))
    assert "the darkness and the wounds" in verdicts(fight)
    assert fight["effects"] == ["Ada rolls with an advantage, which the odds leave out."]


def test_a_bonus_or_penalty_stays_on_every_roll():
    fight = after(move("modifier", 1, modifier=-4), NEXT, NEXT, NEXT)
    # 10 in 20, then Bo fails to dodge 14 times in 20. Bo's 14 in 20 meets a dodge of 4.
    assert [value(play(GAME, attack(who), start=fight), "hit") for who in (1, 2)] == ["7/20", "14/25"]
    assert value(play(GAME, move("test", 1, skill="Perception"), start=fight), "success") == "7/20"
    assert lost(play(GAME, move("fall", 1, height=3, flexibility_die="9", damage_dice="5"), start=fight))[0] == 5


@pytest.mark.parametrize(("name", "hit"), [("Gun", "0"), ("Ray", "0"), ("Sword", "49/100"), ("Rapier", "49/100")])
def test_solid_cover_stops_shots_alone(name, hit):
    assert value(after(move("solid_cover", 2), attack(1, attack=name)), "hit") == hit


def test_cover_is_announced_and_can_be_got_round_or_left():
    shot, behind = attack(1, attack="Gun"), after(move("solid_cover", 2))
    assert "line_of_fire" in play(GAME, shot, start=behind)["options"]
    assert value(play(GAME, attack(1, attack="Gun", line_of_fire=True), start=behind), "hit") == "49/100"
    assert value(play(GAME, move("leave_cover", 2), shot, start=behind), "hit") == "49/100"
    partial = play(GAME, move("partial_cover", 2), shot, start=behind)
    assert (combatant(partial, 2)["states"], value(partial, "hit")) == (["partial_cover"], "49/100")
    assert "Partial cover gives a disadvantage" in verdicts(partial)
    assert value(after(attack(1, cover="solid")), "hit") == "0"


@pytest.mark.parametrize(
    ("typed", "name"),
    [("Brûlée", "burnt"), ("désavantage", "disadvantage"), ("abri solide", "solid_cover"), ("mort", "dead")],
)
def test_a_typed_condition_becomes_its_state(typed, name):
    assert combatant(after(move("condition", 2, text=typed)), 2)["states"] == [name]


def test_the_sheet_says_what_cannot_be_dodged_or_blocked():
    for chosen in ({}, {"defence": "dodge"}, {"defence": "block"}):
        assert value(after(attack(1, attack="Wave", **chosen)), "hit") == "7/10"


@pytest.mark.parametrize(
    ("spent", "defence", "codes"),
    [
        ([move("move", 2)], "dodge", []),
        ([move("move", 2), move("attack", 2)], "dodge", ["cost"]),
        ([move("attack", 2)], "block", ["cost"]),
        ([move("lose", 2, points=12)], "dodge", ["out"]),
    ],
)
def test_a_defence_with_no_action_left_is_warned_of_before_the_roll(spent, defence, codes):
    assert warned(after(*spent, attack(1, target="2", defence=defence))) == codes


def test_a_second_attack_and_one_by_the_dead_are_warned_of():
    assert warned(after(attack(1, attack_die="20"), attack(1))) == ["cost"]
    assert warned(after(state(1, "dead"), attack(1))) == ["out"]


def test_a_free_attack_takes_penalties_but_no_bonus():
    def odds(**inputs):
        fight = after(BLOCKED, attack(2, **inputs))
        return value(fight, "hit"), value(fight, "mean_on_hit"), warned(fight)

    assert odds(modifier=4, bonus=3) == odds() == ("7/10", "11/2", [])
    assert odds(modifier=-4, bonus=-1) == ("1/2", "9/2", [])
    assert lost(after(BLOCKED, attack(2, bonus=3, attack_die="1", damage_dice="[4]")))[0] == 6


def test_a_free_attack_lapses_with_its_winners_next_turn():
    held = after(BLOCKED, NEXT)
    assert (held["acting"], held["leading"]["2"]) == ("2", ["resolve"])
    lapsed = play(GAME, NEXT, start=held)
    assert lapsed["log"][-1] == "Bo did not use their free attack, and loses it."
    # Ada can dodge again, 8 times in 20.
    assert value(play(GAME, attack(2), start=lapsed), "hit") == "21/50"


def test_damage_by_hand_meets_armour_as_an_attack_does():
    assert lost(after(move("damage", 2, points=9), settings={"points_per_level": "3"}))[1] == 3


def test_armour_typed_for_one_attack_does_not_stay():
    fight = after(attack(1, attack="Gun", armour=5, **HIT))
    assert (lost(fight)[1], combatant(fight, 2)["figures"][0]["value"]) == (1, 1.5)


def test_an_explosion_is_rolled_once_and_each_target_has_their_own_defence_and_armour():
    def blast(face):
        targets = [{"id": "2", "defence_die": face}, "3"]
        return after(attack(1, attack="Bomb", targets=targets, attack_die="5", damage_dice="[4]"))

    assert (lost(blast("7")), lost(blast("6")), warned(blast("7"))) == ([0, 4, 6], [0, 0, 6], [])
    assert play(GAME, UNDO, start=blast("7"))["combatants"] == START["combatants"]
    assert [blast("7")["log"][-1].count(words) for words in ("The attack succeeds", "Rolled", "loses")] == [1, 1, 2]
    trapped = [{"id": "2", "trapped": True}]
    assert [value(after(attack(1, attack="Bomb", targets=one)), "hit") for one in (trapped, ["2"])] == [
        "7/10",
        "49/100",
    ]
    for seed in range(6):
        results = after(attack(1, attack="Bomb", targets=["2", "3"], defence="none"), roll=seed)["results"]
        assert len({(one["inputs"]["attack_die"], one["inputs"]["damage_dice"]) for one in results}) == 1
    assert refusal(GAME, START, attack(1, attack="Sword", targets=["2", "3"]))["field"] == "targets"


@pytest.mark.parametrize(
    ("who", "inputs", "points"),
    [
        (1, {"height": "2 m"}, 0),
        (1, {"height": "4 m", "flexibility_die": "12"}, 0),
        (1, {"height": "4 m", "flexibility_die": "13", "damage_dice": "7"}, 7),
        (3, {"height": "3 m", "flexibility_die": "5"}, 0),
        (2, {"height": "3 m", "saved": True}, 0),
        (2, {"height": "3 m", "damage_dice": "2"}, 2),
        (1, {"height": "5 m", "damage_dice": "10"}, 10),
        (2, {"height": "8.9 m", "damage_dice": "1 2"}, 3),
        (1, {"height": "9 m", "damage_dice": "1 2 3"}, 6),
    ],
)
def test_a_fall_follows_the_table_and_ignores_armour(who, inputs, points):
    fight = after(move("fall", who, **inputs))
    assert (fight["resolved"], lost(fight)[who - 1]) == (True, points)


def test_a_fall_can_wound_and_asks_about_a_missing_flexibility():
    assert wounds(after(move("fall", 2, height=5, damage_dice="8", location_die="3")), 2) == [[2, 3]]
    assert ["saved" in after(move("fall", who, height=3))["options"] for who in (1, 2)] == [False, True]


def test_a_fall_of_ten_metres_kills_and_healing_does_not_undo_it():
    fight = after(move("fall", 1, height="10 m"), move("heal", 1, points=20))
    assert (combatant(fight, 1)["states"], combatant(fight, 1)["out"], warned(fight)) == (["dead"], True, ["dead"])
    assert fight["acting"] == "2"
    assert combatant(after(move("fall", 1, height=9.5), rulings={"fall": "round-up"}), 1)["states"] == ["dead"]


def test_somebody_in_a_coma_neither_plays_nor_defends():
    fight = after(state(2, "coma"), NEXT, attack(1, target="2"))
    assert (fight["acting"], value(fight, "hit")) == ("3", "7/10")


def test_everybody_rolls_perception():
    everybody = {"do": "test", "who": ["1", "2", "3"], "inputs": {"skill": "perception", "test_die": "8"}}
    assert refusal(GAME, START, everybody)["field"] == "lacking"
    everybody["inputs"] |= {"lacking": 7, "then": "damage", "then_points": 4}
    fight = after(everybody)
    assert [one["values"]["success"] for one in fight["results"]] == ["11/20", "7/20", "1/5"]
    assert (lost(fight), wounds(fight, 2)) == ([0, 4, 4], [[1, None]])


def test_an_opposed_test_is_won_by_a_success_that_is_not_foiled():
    def contest(**dice):
        return after(move("opposed", 1, skill="Perception", target="2", against="dodge", **dice))

    assert value(contest(), "success") == "77/200"
    assert contest(test_die="11")["awaits"]["field"] == "opposing_die"
    assert [value(contest(test_die="11", opposing_die=face), "succeeded") for face in "67"] == [False, True]
    assert (contest(test_die="12")["resolved"], value(contest(test_die="12"), "succeeded")) == (True, False)


@pytest.mark.parametrize(("face", "states"), [("11", ["coma"]), ("12", [])])
def test_an_improvised_power_is_one_roll_for_all_its_targets(face, states):
    fight = after(move("improvise", 1, targets=["2", "3"], test_die=face, then="state", then_state="coma"))
    assert [combatant(fight, who)["states"] for who in (2, 3)] == [states] * 2
    assert (combatant(fight, 1)["tags"], "does not cover" in fight["effects"][0]) == (["1 dodge"], True)


def test_alone_an_attack_gives_its_own_side_only():
    rolled = move("roll_attack", 1, attack="Gun", test_die="14", damage_dice="[4]")
    alone = play(GAME, rolled, start=lined_up(GAME, ADA))
    assert alone["effects"][-1] == "That is 6 damage (Powder), before any defence or armour."
    assert (combatant(alone, 1)["lost"], refusal(GAME, START, rolled)["code"]) == (0, "not_allowed")


PERCENT = {"name": "Pia", "dodge": 40, "attacks": [weapon("Sword", "slashing", skill=60)]}


def test_skills_that_are_all_over_twenty_are_played_on_a_d100():
    assert value(play(GAME, attack(1), start=lined_up(GAME, PERCENT, PERCENT)), "hit") == "9/25"
    request = {"forecast": GAME, "sides": [[PERCENT], [PERCENT]], "fights": 20}
    values = answer(request)["values"]
    assert "Played on a d100, going by" in answer(request)["basis"]
    assert (values["draws"], values) == (0, answer(request | {"settings": {"die": "d100"}})["values"])


def test_skills_for_both_dice_wait_for_the_table_to_choose():
    mixed = play(GAME, joins(PERCENT), start=START)
    for action in (attack(1), move("test", 1), move("fall", 1, height=3)):
        assert refusal(GAME, mixed, action)["field"] == "die"
    assert answer({"forecast": GAME, "sides": [[ADA, PERCENT], [BO]]})["error"]["field"] == "die"
    assert play(GAME, move("fall", 1, height=5, damage_dice="1"), start=mixed)["resolved"]
    chosen = play(GAME, attack(1, die="d20", attack_die="20"), attack(4, target="3"), start=mixed)
    assert value(chosen, "hit") == "1"
    assert refusal(GAME, play(GAME, add("A"), add("B")), attack(1, skill=60))["field"] == "die"


def test_players_never_hear_of_a_hidden_attacker_through_a_reward():
    fight = after(
        move("hide", 2), move("swap_initiative", 1, attacker="2"), move("move", 3), move("scene", 2, light="dark")
    )
    seen = answer({"tracker": GAME, "encounter": fight["encounter"], "view": "players"})
    assert seen["log"] == ["Cy spends their movement action.", "The scene changes. Light: Darkness."]
