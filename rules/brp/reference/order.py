"""Who acts when in a round."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.brp import t, timing
from rules.brp.reference.shared import characteristic
from rules.core import Line, Named, Output, Rows, Values, Whole, Working, calculator

_MOST_WEAPON_CHANGES = 9
_COLUMNS = (
    Line("name", t("Name")),
    characteristic("dex", t("DEX")),
    Whole("weapon_changes", t("Draws/stows"), 0, _MOST_WEAPON_CHANGES, default=0),
)


@calculator(
    "order",
    t("DEX rank order"),
    rule="combat#order",
    inputs=[Rows("characters", t("Characters"), _COLUMNS, most=20)],
    outputs=[
        Output("order", t("Order of the round"), main=True),
        Output("ranks", t("Ranks, as listed")),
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
    work.say(t("The highest rank acts first, and equal ranks act together."), ruling="dex-order")
    named = tuple(tuple(everyone[at] for at in group) for group in groups)
    return {"order": Named(named, " → ".join(" = ".join(group) for group in named) or None), "ranks": ranks}


def _explain_rank(work: Working, name: str, dex: int, changes: int) -> int:
    rank = timing.dex_rank(dex, changes)
    cost = f" − {changes} × {timing.WEAPON_CHANGE}" if changes else ""
    last = t(" and acts last") if timing.acts_last(rank) else ""
    text = t("{name} (DEX {dex}{cost}) has rank {rank}{last}.", name=name, dex=dex, cost=cost, rank=rank, last=last)
    work.say(text, ruling="dex-rank" if last else None)
    if changes:
        work.highlight("situations", "weapon_change")
    return rank
