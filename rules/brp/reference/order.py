"""Who acts when in a round."""

import re
from collections.abc import Iterator, Sequence

from rules.brp import terms, timing
from rules.brp.reference.shared import HIGHEST_CHARACTERISTIC
from rules.core import InputError, Line, Named, Output, Text, Value, Values, Wholes, Working, calculator

_MOST_WEAPON_CHANGES = 9
_ORDER = Text("Order of the round", "Ordre du round")


@calculator(
    "order",
    Text("DEX rank order", "Ordre des rangs de DEX"),
    rule="combat#order",
    inputs=[
        Wholes(
            "dex",
            Text("Everyone's DEX", "DEX de chacun"),
            1,
            HIGHEST_CHARACTERISTIC,
            default=(10,),
            hint=Text("One score each", "Une valeur chacun"),
        ),
        Wholes(
            "weapon_changes",
            Text("Draws and stows", "Dégainer, ranger"),
            0,
            _MOST_WEAPON_CHANGES,
            hint=Text("How many times each", "Nombre de fois chacun"),
        ),
        Line(
            "names",
            Text("Names", "Noms"),
            default="",
            hint=Text("In the same order, with commas", "Dans le même ordre, avec des virgules"),
        ),
    ],
    outputs=[
        Output("order", _ORDER, main=True),
        Output("ranks", Text("Ranks, as listed", "Rangs, dans l'ordre saisi")),
    ],
    example={"dex": [15, 12, 9, 11], "weapon_changes": [1, 0, 2, 0], "names": "Ada, Bruno, Cleo, Igor"},
)
def order(work: Working, dex: tuple[int, ...], weapon_changes: tuple[int, ...], names: str | None) -> Values:
    if not dex:
        raise InputError("missing", Text("Give at least one DEX.", "Indiquez au moins une DEX."), "dex")
    given = [name.strip() for name in re.split("[,;]", names.rstrip(",; "))] if names else []
    _check_length("weapon_changes", weapon_changes, dex)
    _check_length("names", given, dex)
    everyone = [name or chr(ord("A") + at) for at, name in enumerate(given + [""] * (len(dex) - len(given)))]
    changes = weapon_changes + (0,) * (len(dex) - len(weapon_changes))
    ranks = tuple(_explain_rank(work, *fighter) for fighter in zip(everyone, dex, changes, strict=True))
    groups = timing.acting_order(ranks)
    work.say(
        Text(
            "The highest rank acts first, and equal ranks act together.",
            "Le rang le plus haut agit d'abord, et les rangs égaux agissent ensemble.",
        ),
        ruling="dex-order",
    )
    work.listing(_ORDER, (Text("Place", "Place"), Text("Who", "Qui"), terms.DEX_RANK), _rows(groups, everyone, ranks))
    named = tuple(tuple(everyone[at] for at in group) for group in groups)
    return {"order": Named(named, " → ".join(" = ".join(group) for group in named)), "ranks": ranks}


def _check_length(field: str, items: Sequence[object], dex: Sequence[int]) -> None:
    if len(items) > len(dex):
        message = Text(
            "{got} entries for {n:DEX score|DEX scores}.",
            "{got} entrées pour {n:valeur|valeurs} de DEX.",
            got=len(items),
            n=len(dex),
        )
        raise InputError("too_many", message, field)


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


def _rows(groups: Sequence[Sequence[int]], names: Sequence[str], ranks: Sequence[int]) -> Iterator[tuple[Value, ...]]:
    for place, group in enumerate(groups, 1):
        yield place, tuple(names[at] for at in group), ranks[group[0]]
