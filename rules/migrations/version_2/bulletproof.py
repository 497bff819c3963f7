"""Bulletproof Blues."""

from rules.migrations.patches import Json


def fighters(state: Json) -> dict[str, Json]:
    return {
        old["name"]: {name: old[name] for name in ("health", "roll", "plot_points", "guard")}
        | {"states": [name for name in ("powers_off", "prone") if old[name]]}
        for old in state["fighters"]
    }


def order(state: Json) -> Json:
    return {"turns": state["play"], "acted": state["acted"]}
