"""Characters by name: rows of them as input, and lists of them as output."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.bulletproof import t
from rules.core import InputError, Line, Value, joined

Cells = Mapping[str, Any]
NAME = Line("name", t("Name"))


def named(rows: Sequence[Cells], field: str, prefix: str = "#") -> list[Cells]:
    """At least one row. One with no name is called by its number."""
    if not rows:
        raise InputError("missing", t("Fill in at least one row."), field)
    return [{**row, "name": row["name"] or f"{prefix}{number}"} for number, row in enumerate(rows, 1)]


def check_distinct(names: Sequence[str], field: str) -> None:
    folded = [name.casefold() for name in names]
    for place, name in enumerate(names):
        if folded[place] in folded[:place]:
            raise InputError("duplicate", t("“{name}” is there twice.", name=name), field)


def in_order(turns: Sequence[Value]) -> Value:
    return joined(*turns, separator=" → ") if turns else None
