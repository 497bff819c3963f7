"""Three characters whose figures are easy to work by hand, and short ways to play them."""

from tests.characters import attack, lined_up
from tests.fights import combatant, move, play

GAME = "shadowrun"
PISTOL = {"name": "Pistol", "pool": 9, "base": "5P", "ap": -1, "mode": "SA", "bonus": 2}
RIFLE = {"name": "Rifle", "pool": 12, "base": 6, "mode": "SA/BF/FA", "compensation": 2}
SWORD = {"name": "Sword", "pool": 8, "base": 6, "melee": True, "reach": 2}
TASER = {"name": "Taser", "pool": 8, "base": "6S(e)", "ap": "-half"}
ADA = {"name": "Ada", "player": True, "agility": 5, "reaction": 6, "intuition": 5, "body": 4, "willpower": 4, "edge": 3}
ADA |= {"attacks": [PISTOL, RIFLE, SWORD, TASER]}
BO = {"name": "Bo", "reaction": 4, "intuition": 3, "body": 5, "willpower": 3, "edge": 2, "armour": "6/3", "dodge": 2}
BO |= {"melee_skill": 3, "attacks": [{"name": "Club", "pool": 6, "base": 4, "melee": True, "reach": 1}]}


def duel(*actions, ada=None, bo=None, **request):
    """Ada acts first. There are two of Bo, whose tracks hold 11 and 10."""
    return play(GAME, *actions, start=lined_up(GAME, ADA | (ada or {}), *[BO | (bo or {})] * 2), **request)


def counted(*hits):
    rolls = zip(("attack_roll", "defence_roll", "soak_roll", "shock_roll"), hits, strict=False)
    return {name: f"{count} hits" for name, count in rolls}


def strikes(*hits, **inputs):
    return attack(1, **{"target": "2"} | counted(*hits) | inputs)


def state(who, name, on=True):
    return move("set_state", who, state=name, on=on)


def figures(reply):
    return reply["answer"]["values"]


def dice(reply):
    return tuple(figures(reply)[name] for name in ("attack_dice", "defence_dice", "soak_dice"))


def card(reply, who=2):
    found = combatant(reply, who)
    words = [*(f"{figure['label']} {figure['text']}" for figure in found["figures"]), *found["tags"]]
    return {" ".join(part.split()) for part in words}


def states(reply, who=2):
    return combatant(reply, who)["states"]


def lost(reply, who=2):
    return combatant(reply, who)["lost"]


def warned(reply):
    return [warning["code"] for warning in reply["warnings"]]


def offered(reply):
    return {name for name in reply["options"] if name.endswith(("late_edge", "burns_on"))}
