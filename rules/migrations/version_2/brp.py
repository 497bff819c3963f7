"""Basic Roleplaying."""

from rules.migrations.patches import Json

_KEPT = "full_hit_points lost dead weapon_length skill weapon_changes movement acted last_blow"


def fighters(state: Json) -> dict[str, Json]:
    return {
        old["name"]: {name: old[name] for name in _KEPT.split()}
        | {"states": ["knocked_out"] if old["knocked_out"] else []}
        for old in state["fighters"]
    }


def order(state: Json) -> Json:
    return {"number": state["round"], "floor": state["floor"], "attacked": state["attacked"]}
