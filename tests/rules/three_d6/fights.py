"""Three characters, and short ways to play them."""

from tests.characters import attack, lined_up
from tests.fights import combatant, play

GAME = "three_d6"
SWORD, KNIFE = {"name": "Sword", "base": 3}, {"name": "Knife", "base": 2}
ADA = {"name": "Ada", "player": True, "physical": 4, "ep": 8, "attacks": [SWORD, KNIFE]}
BO = {"name": "Bo", "physical": 3, "ep": 9, "protection": 1, "attacks": [KNIFE]}
CY = {"name": "Cy", "physical": 2, "ep": 5}


def after(*actions, cast=(ADA, BO, CY), **request):
    return play(GAME, *actions, start=lined_up(GAME, *cast), **request)


def then(fight, *actions, **request):
    return play(GAME, *actions, start=fight, **request)


def ep(fight, who):
    return combatant(fight, who)["figures"][1]["value"]


def tags(fight, who):
    return [tag.replace("\u00a0", " ") for tag in combatant(fight, who)["tags"]]


def told(fight):
    return fight["log"][-1].replace("\u00a0", " ")


def warnings(fight):
    return [warning["code"] for warning in fight["warnings"]]


def dice_rolled(fight, who=1):
    return len(then(fight, attack(who), roll=1)["answer"]["inputs"]["dice"].split())
