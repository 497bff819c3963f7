"""What a fighter is offered first."""

from collections.abc import Callable

from rules.bulletproof.objects import WEIGHT_OF
from rules.bulletproof.play.fighter import Fighter
from rules.bulletproof.play.kinds import Fight

_MOST = 3
_CAR = WEIGHT_OF["compact_car"].rank or 0


def leads(name: str) -> Callable[[Fight, Fighter], bool]:
    return lambda fight, one: name in _leading(fight, one)


def _leading(fight: Fight, one: Fighter) -> list[str]:
    held, holding = "held" in one.states, fight.links_by(one)
    apt = {
        "take_delayed": one.id in fight.order.turns.holding,
        "escape": held,
        "cure": any(due.who == one.id and due.do in ("fire", "hazard") for due in fight.ongoing),
        "stand": "prone" in one.states and not held,
        "squeeze": holding,
        "throw_held": holding,
        "throw": one.sheet.brawn > _CAR and not held and not holding,
    }
    return [name for name in apt if apt[name] and (one.status == "standing" or name == "cure")][:_MOST]
