"""Three characters at a table, and ways to read what became of them."""

from tests.characters import lined_up
from tests.fights import NEXT, combatant, play

GAME = "bulletproof"
BLAST = {"name": "Blast", "attribute": "accuracy", "rating": 6}
RAY = {"name": "Ray", "attribute": "accuracy", "rating": 5}
ADA = {"name": "Ada", "player": True, "brawn": 5, "agility": 3, "prowess": 5, "accuracy": 4, "willpower": 4}
ADA |= {"reason": 3, "perception": 4, "endurance": 20, "attacks": [BLAST]}
BO = {"name": "Bo", "brawn": 3, "agility": 4, "prowess": 3, "accuracy": 3, "willpower": 2, "reason": 4}
BO |= {"perception": 3, "protection": 2, "endurance": 20}
CY = {"name": "Cy", "brawn": 9, "prowess": 6, "accuracy": 5, "protection": 1, "endurance": 20, "attacks": [RAY]}


def table(*actions, ada=None, bo=None, cy=None, **request):
    """Ada, Bo and Cy are 1, 2 and 3, and act in that order."""
    cast = lined_up(GAME, ADA | (ada or {}), BO | (bo or {}), CY | (cy or {}))
    return play(GAME, *actions, start=cast, **request)


def then(fight, *actions, **request):
    return play(GAME, *actions, start=fight, **request)


def until(fight, number, acting=None):
    """With no `acting`, the environment's turn in that round."""
    while (fight["round"], fight["acting"]) != (number, acting and str(acting)):
        assert fight["round"] <= number
        fight = then(fight, NEXT)
    return fight


def skilled(**scores):
    return {"skills": [{"name": name.replace("_", " "), "score": score} for name, score in scores.items()]}


def lost(fight):
    return [combatant(fight, who)["lost"] for who in (1, 2, 3)]


def states(fight, who):
    return combatant(fight, who)["states"]


def tags(fight, who):
    return [" ".join(tag.split()) for tag in combatant(fight, who)["tags"]]


def figures(fight, *names):
    return tuple(fight["answer"]["values"][name] for name in names)


def warned(fight):
    return [warning["code"] for warning in fight["warnings"]]


def said(fight):
    return " ".join(fight["log"][-1].split())


def foretold(fight):
    return " ".join(" ".join(fight["effects"]).split())
