"""3D6 Système."""

from rules.migrations.patches import Json

_KEPT = "max_ep ep loses_activation damage_per_turn rounds_out fell_during tried_stabilising broken"
_FULL_DEFENCE = 2


def fighters(state: Json) -> dict[str, Json]:
    return {
        old["character"]["name"]: {name: old[name] for name in _KEPT.split()}
        | {"stance": min(_FULL_DEFENCE, old["stance"])}
        | {"states": [name for name in ("crippled", "helped", "hindered") if old[name]]}
        for old in state["fighters"]
    }


def order(state: Json) -> Json:
    acting = state["fighters"][state["turn"]]
    return {
        "line": [old["character"]["name"] for old in state["fighters"]],
        "number": state["round"],
        "turn": state["turn"],
        "left": acting["actions_left"],
        "spent": acting["spent"],
    }
