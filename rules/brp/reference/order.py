"""Who acts when in a round."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.brp import timing
from rules.brp.reference.shared import characteristic
from rules.core import Line, Named, Output, Rows, Text, Values, Whole, Working, calculator

_MOST_WEAPON_CHANGES = 9
_COLUMNS = (
    Line("name", Text("Name", "Nom")),
    characteristic("dex", Text("DEX", "DEX")),
    Whole("weapon_changes", Text("Draws/stows", "Dégainer/ranger"), 0, _MOST_WEAPON_CHANGES, default=0),
)


@calculator(
    "order",
    Text("DEX rank order", "Ordre des rangs de DEX"),
    rule="combat#order",
    inputs=[Rows("characters", Text("Characters", "Personnages"), _COLUMNS, most=20)],
    outputs=[
        Output("order", Text("Order of the round", "Ordre du round"), main=True),
        Output("ranks", Text("Ranks, as listed", "Rangs, dans l'ordre saisi")),
    ],
    example={"characters": [["Ada", 15, 1], ["Bruno", 12], ["Igor", 9, 2]]},
)
def order(work: Working, characters: Sequence[Mapping[str, Any]]) -> Values:
    everyone = [row["name"] or chr(ord("A") + at) for at, row in enumerate(characters)]
    ranks = tuple(
        _explain_rank(work, name, row["dex"], row["weapon_changes"])
        for name, row in zip(everyone, characters, strict=True)
    )
    groups = timing.acting_order(ranks)
    work.say(
        Text(
            "The highest rank acts first, and equal ranks act together.",
            "Le rang le plus haut agit d'abord, et les rangs égaux agissent ensemble.",
        ),
        ruling="dex-order",
    )
    named = tuple(tuple(everyone[at] for at in group) for group in groups)
    return {"order": Named(named, " → ".join(" = ".join(group) for group in named) or None), "ranks": ranks}


def _explain_rank(work: Working, name: str, dex: int, changes: int) -> int:
    rank = timing.dex_rank(dex, changes)
    cost = f" − {changes} × {timing.WEAPON_CHANGE}" if changes else ""
    last = Text(" and acts last", " et agit en dernier") if timing.acts_last(rank) else ""
    text = Text(
        "{name} (DEX {dex}{cost}) has rank {rank}{last}.",
        "{name} (DEX {dex}{cost}) a le rang {rank}{last}.",
        name=name,
        dex=dex,
        cost=cost,
        rank=rank,
        last=last,
    )
    work.say(text, ruling="dex-rank" if last else None)
    if changes:
        work.highlight("situations", "weapon_change")
    return rank
