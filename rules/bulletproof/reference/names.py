"""Characters by name: rows of them as input, and lists of them as output."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.core import InputError, Line, Text, Value, joined

Cells = Mapping[str, Any]
NAME = Line("name", Text("Name", "Nom"))


def named(rows: Sequence[Cells], field: str, prefix: str = "#") -> list[Cells]:
    """At least one row. One with no name is called by its number."""
    if not rows:
        raise InputError("missing", Text("Fill in at least one row.", "Remplissez au moins une ligne."), field)
    return [{**row, "name": row["name"] or f"{prefix}{number}"} for number, row in enumerate(rows, 1)]


def check_distinct(names: Sequence[str], field: str) -> None:
    folded = [name.casefold() for name in names]
    for place, name in enumerate(names):
        if folded[place] in folded[:place]:
            raise InputError(
                "duplicate", Text("“{name}” is there twice.", "« {name} » figure deux fois.", name=name), field
            )


def in_order(turns: Sequence[Value]) -> Value:
    return joined(*turns, separator=" → ") if turns else None
