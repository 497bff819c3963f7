"""Who acts when in a round."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.brp import t, terms, timing
from rules.brp.reference.circumstances import HIGHEST_SKILL
from rules.brp.reference.shared import FROM_OUTSIDE, characteristic
from rules.core import Choice, Line, Named, Output, Row, Rows, Table, Text, Values, Whole, Working, calculator, metres

_MOST_WEAPON_CHANGES = 9
LENGTHS: dict[str, Text] = {"missile": t("Missile"), "long": t("Long"), "medium": t("Medium"), "short": t("Short")}
_MOVED = t("Distance moved")
_EFFECTS = {"none": t("Unchanged"), "half": t("Halved"), "quarter": t("Quartered")}

DISTANCES: dict[str, Text] = {
    key: t("{a} to {b}", a=metres(band.lowest), b=metres(band.highest)) for key, band in timing.MOVEMENTS.items()
} | {"none": t("Under {n}", n=metres(timing.MOVEMENTS["half"].lowest))}
WEAPON_LENGTH = Choice("weapon_length", t("Weapon"), LENGTHS, default="medium")
WEAPON_SKILL = Whole(
    "skill", terms.SKILL, 0, HIGHEST_SKILL, default=0, percent=True, hint=t("Type the weapon's skill to break ties")
)
TIES = t("At equal rank, missiles go first, then long, medium and short weapons, then the higher skill.")

_COLUMNS = (
    Line("name", t("Name")),
    characteristic("dex", terms.DEX),
    Whole("weapon_changes", t("Weapons drawn or stowed"), 0, _MOST_WEAPON_CHANGES, default=0),
    Choice("movement", _MOVED, DISTANCES, default="none"),
    WEAPON_LENGTH,
    WEAPON_SKILL,
)

movement_table = Table(
    "movement",
    t("Movement and ties"),
    (_MOVED, terms.DEX_RANK),
    lambda: [Row(key, (DISTANCES[key], _EFFECTS[key])) for key in timing.MOVEMENTS],
    notes=[TIES, FROM_OUTSIDE],
    rulings=["movement", "dex-order"],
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
    ranks = tuple(_explain_rank(work, name, row) for name, row in zip(everyone, characters, strict=True))
    groups = timing.acting_order(
        [
            timing.precedence(rank, row["weapon_length"], row["skill"])
            for rank, row in zip(ranks, characters, strict=True)
        ]
    )
    work.say(t("The highest rank acts first."), ruling="dex-order")
    if len(set(ranks)) < len(ranks):
        work.say(TIES, "combat#ties")
    if len(groups) < len(ranks):
        work.say(t("Those who are still tied act together."), "combat#ties", "dex-order")
    named = tuple(tuple(everyone[at] for at in group) for group in groups)
    return {"order": Named(named, " → ".join(" = ".join(group) for group in named) or None), "ranks": ranks}


def _explain_rank(work: Working, name: str, row: Mapping[str, Any]) -> int:
    dex, changes, movement = row["dex"], row["weapon_changes"], row["movement"]
    rank, divisor = timing.dex_rank(dex, changes, movement), timing.MOVEMENTS[movement].divisor
    cost = (f" ÷ {divisor}" if divisor > 1 else "") + (f" − {changes} × {timing.WEAPON_CHANGE}" if changes else "")
    last = t(" and acts last") if timing.acts_last(rank) else ""
    text = t("{name} (DEX {dex}{cost}) has rank {rank}{last}.", name=name, dex=dex, cost=cost, rank=rank, last=last)
    work.say(text, ruling=(*(["movement"] if divisor > 1 else []), *(["dex-rank"] if last else [])))
    if changes:
        work.highlight("situations", "weapon_change")
    if divisor > 1:
        work.highlight("movement", movement)
    return rank
