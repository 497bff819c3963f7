"""Vitality."""

from fractions import Fraction

from rules.migrations.patches import Json

_STATES = {"burnt": "burnt", "disadvantage": "hampered"}


def fighters(state: Json) -> dict[str, Json]:
    """Full vitality, the wound zones and being a minion were copies of what the sheet says."""
    return {
        old["name"]: {name: old[name] for name in ("vitality", "actions", "initiative")}
        | {
            "half_levels": _half_levels(old["armour"]["levels"]),
            "points_per_level": old["armour"]["points_per_level"],
            "wounds": [{"zone": zone} for zone in old["wounds"]],
            "strikes_back": old["strikes_back"] or None,
            "states": [name for name, flag in _STATES.items() if old[flag]],
        }
        for old in state["fighters"]
    }


def order(state: Json) -> Json:
    ids = dict(enumerate(old["name"] for old in state["fighters"]))
    return {
        "this_round": [ids[place] for place in state["order"]],
        "next_round": [ids[place] for place in state["next_order"]],
        "number": state["round"],
        "turn": state["turn"],
    }


def _half_levels(levels: str) -> int:
    whole, _, below = levels.partition("/")
    return int(2 * Fraction(int(whole), int(below or 1)))
