"""Characters picked on a calculator's page."""

import pytest

from rules import answer
from tests.fights import move
from tests.questions import values
from tests.rules.shadowrun.table import ADA, BO, duel


def lent(calculator, role, character=None, **request):
    cast = {"character": character} if character else {}
    return answer({"lend": f"shadowrun.{calculator}", "role": role} | cast | request)


def test_the_defence_follows_the_readers_choice_of_full_defence():
    pools = [lent("attack", "target", BO, inputs={"full_defence": full})["inputs"] for full in (False, True)]
    assert [(one["defence_pool"], one["defender_skill"]) for one in pools] == [("4", ""), ("6", "2")]


def test_two_characters_picked_in_turn_meet_with_both_their_reaches():
    inputs = lent("melee", "attacker", ADA, attack="Sword")["inputs"] | lent("melee", "target", BO)["inputs"]
    assert values("shadowrun.melee", **inputs)["attack_dice"] == 8 + 2 - 1


def test_a_combatant_is_taken_as_they_stand():
    fight = duel(move("damage", 2, points=5), move("defend", 2))["encounter"]
    inputs = lent("attack", "target", who="2", encounter=fight)["inputs"]
    # Reaction 4, less 2 for lying down, 1 for wounds and 1 for the earlier defence.
    assert values("shadowrun.attack", **inputs | {"cover": "good_cover"})["defence_dice"] == 4 - 2 - 1 - 1 + 4


def test_nothing_of_the_last_character_stays_behind():
    zapper = {"name": "Zed", "attacks": [{"name": "Zap", "pool": 9, "base": "6S(e)", "skill": 1, "mode": "fa"}]}
    last = lent("attack", "attacker", zapper, inputs={"burst": "long"})["inputs"]
    assert last["burst"] == "long"
    after = last | lent("attack", "attacker", ADA, inputs=last)["inputs"]
    assert after == lent("attack", "attacker", ADA)["inputs"]
    assert [after[name] for name in ("base", "kind", "skill", "burst")] == ["5", "physical", "", "none"]


@pytest.mark.parametrize(("calculator", "attack"), [("attack", "Sword"), ("melee", "Pistol")])
def test_an_attack_for_the_other_calculator_is_refused(calculator, attack):
    assert lent(calculator, "attacker", ADA, attack=attack)["error"]["field"] == "attack"
