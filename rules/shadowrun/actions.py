"""What fits in one Action Phase."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rules.shadowrun import recoil
from rules.shadowrun.rulesets import Ruleset

QUICK_DRAW_THRESHOLD = 3
STAND_UP_THRESHOLD = 2

Fault = Literal["over_budget", "single_shot", "long_bursts"]


class Budget(NamedTuple):
    free: int
    simple: int
    complex: int


BUDGETS = (Budget(3, 0, 0), Budget(2, 1, 0), Budget(1, 2, 0), Budget(1, 0, 1))
FREE = ("device_mode", "run", "speak", "eject_clip", "gesture", "intercept", "drop_object", "drop_prone", "call_shot")
SIMPLE = (
    "take_aim",
    "fire_mode",
    "quick_draw",
    "remove_clip",
    "single_shot",
    "semi_automatic",
    "short_burst",
    "long_burst",
    "insert_clip",
    "throw",
    "ready_weapon",
    "observe",
    "pick_up",
    "stand_up",
    "sprint",
    "simple_object",
)
COMPLEX = ("melee", "full_defence", "vehicle_weapon", "full_burst", "reload", "use_skill", "complex_object")


def cost(actions: Sequence[str]) -> Budget:
    return Budget(*(sum(action in kind for action in actions) for kind in (FREE, SIMPLE, COMPLEX)))


def remainders(spent: Budget) -> dict[Budget, Budget]:
    """Each budget that covers what was spent, with what it still allows."""
    left = {budget: Budget(*(has - used for has, used in zip(budget, spent, strict=True))) for budget in BUDGETS}
    return {budget: rest for budget, rest in left.items() if min(rest) >= 0}


def fault(actions: Sequence[str], ruleset: Ruleset = "sheet") -> Fault | None:
    """Why these actions cannot share a phase, if they cannot."""
    if not remainders(cost(actions)):
        return "over_budget"
    if actions.count("single_shot") > 1:
        return "single_shot"
    return "long_bursts" if actions.count("long_burst") > recoil.LONG_BURSTS[ruleset] else None
