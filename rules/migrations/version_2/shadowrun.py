"""Shadowrun 4. A fighter's passes and Edge were copies of their sheet's."""

from rules.migrations.patches import Json

_KEPT = (
    "initiative",
    "wounds_in_initiative",
    "initiative_due",
    "extra_pass",
    "goes_first",
    "edge_spent",
    "defences",
    "full_defence",
    "owes_phase",
    "shocked_turns",
    "jolted_turns",
)


def fighters(state: Json) -> dict[str, Json]:
    return {
        old["name"]: {name: old[name] for name in _KEPT}
        | {"monitor": {name: old["condition"][name] for name in ("body", "willpower", "physical", "stun")}}
        | {"states": ["prone"] if old["condition"]["prone"] else []}
        for old in state["fighters"]
    }


def order(state: Json) -> Json:
    ranking = [old["name"] for old in state["fighters"]]
    acted = sorted(ranking[place] for place in state["acted"])
    return {"ranking": ranking, "acted": acted} | {name: state[name] for name in ("turn", "initiative_pass", "deeds")}


def sheet(character: Json) -> Json:
    """Version 2 did not count encumbrance, and a sheet's figures may hold it already."""
    return character | {"unweighed": True} if character.get("ballistic") or character.get("impact") else character
