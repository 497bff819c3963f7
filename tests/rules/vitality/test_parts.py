"""What characters give to a calculator on its own page."""

from itertools import permutations

import pytest

from rules import answer
from tests.characters import attack, lined_up, samples
from tests.fights import move, play

GAME = "vitality"
PARTY, FOES = samples(GAME)
OSKAR = PARTY[1]


def lent(calculator, role, inputs=None, **who):
    return answer({"lend": f"{GAME}.{calculator}", "role": role, "inputs": inputs or {}} | who)["inputs"]


@pytest.mark.parametrize(("defence", "skill"), [("dodge", "5"), ("block", "12")])
def test_the_chosen_defence_takes_its_own_skill(defence, skill):
    given = lent("attack", "target", {"defence": defence}, character=OSKAR)
    assert (given["defence"], given["defence_skill"]) == (defence, skill)


def test_lending_one_character_after_the_other_matches_the_tracker():
    for one, other in permutations(PARTY + FOES, 2):
        form = lent("attack", "attacker", character=one)
        form |= lent("attack", "target", form, character=other)
        told = play(GAME, attack(1), start=lined_up(GAME, one, other))["answer"]
        assert answer({"calculator": f"{GAME}.attack", "inputs": form})["values"] == told["values"]


def test_a_combatant_is_lent_as_they_stand():
    # Acid takes 2 of his 3 levels, after they have stopped 3 of its 7 points.
    fight = play(GAME, move("damage", 1, points=7, type="corrosive"), move("move", 1), start=lined_up(GAME, OSKAR))
    oskar = {"encounter": fight["encounter"], "who": "1"}
    assert lent("wear", "target", **oskar).items() >= {"armour": "1", "vitality": "20"}.items()
    assert lent("fall", "faller", **oskar)["vitality"] == "20"
    assert lent("defence", "target", **oskar) == {"movement": False, "main": True, "equipped": True}


@pytest.mark.parametrize(
    ("calculator", "role"), [("attack", "attacker"), ("attack", "target"), ("wound", "target"), ("fall", "faller")]
)
def test_nothing_of_the_last_character_stays_behind(calculator, role):
    full = OSKAR | {"critical": 3, "flexibility": 9}
    assert lent(calculator, role, character={"name": "Bare"}).keys() == lent(calculator, role, character=full).keys()
