"""The circumstances that states and the light tick by themselves."""

from rules.bulletproof.play.fighter import Fighter
from rules.bulletproof.play.kinds import Fight
from rules.bulletproof.play.states import LIGHT

_PACES = {"running": "attacker_running", "sprinting": "attacker_sprinting"}
_HAMPERED = {**_PACES, "held": "attacker_restrained", "blind": "attacker_blind"}
_ATTACKED = {
    "held": "defender_restrained",
    "surprised": "surprised",
    "partial_cover": "partial_cover",
    "blind": "defender_blind",
    "unseen": "unseen_defender",
}
_IN_THE_DARK = {"obscured": ("unseen_defender", "unseen_attacker"), "dark": ("attacker_blind", "defender_blind")}
"""For the attacker, and for the defender."""


def of_pace(one: Fighter) -> list[str]:
    return _ticked(_PACES, one)


def aiming_at_a_place(fight: Fight, one: Fighter) -> list[str]:
    return _ticked(_HAMPERED, one) + _darkness(fight, one, 0)


def attacking(fight: Fight, one: Fighter) -> list[str]:
    return aiming_at_a_place(fight, one) + _ticked({"unseen": "unseen_attacker"}, one)


def attacked(fight: Fight, one: Fighter, from_afar: bool = False) -> list[str]:
    states = one.states
    own = {
        "prone_ranged" if from_afar else "prone_adjacent": "prone" in states,
        "helpless": not one.can_react,
        "distracted": is_distracted(fight, one),
        "defender_sprinting": "sprinting" in states and one.can_react and states.isdisjoint(("prone", "held")),
    }
    return _ticked(_ATTACKED, one) + _darkness(fight, one, 1) + [name for name in own if own[name]]


def is_distracted(fight: Fight, one: Fighter) -> bool:
    return "distracted" in one.states and fight.order.round() >= one.distracted_from


def _ticked(by_state: dict[str, str], one: Fighter) -> list[str]:
    return [circumstance for state, circumstance in by_state.items() if state in one.states]


def _darkness(fight: Fight, one: Fighter, side: int) -> list[str]:
    both = _IN_THE_DARK.get(fight.scene.get(LIGHT.name, ""))
    return [both[side]] if both and not one.sheet.super_senses else []
