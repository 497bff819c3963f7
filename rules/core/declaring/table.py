"""A table is data. The web page, the CSV file and the PDF all come from it."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar, cast

from rules.core.wording.text import Text, Value

Down = TypeVar("Down")
Across = TypeVar("Across")


class Row(NamedTuple):
    key: str | int
    """Letters, digits and underscores: calculators light the row up by it, and links point to it."""
    cells: Sequence[Value]


class Table(NamedTuple):
    name: str
    title: Text
    columns: Sequence[Value]
    rows: Callable[[], Iterable[Row]]
    """A function, so that importing a game computes no table."""
    notes: Sequence[Text] = ()
    rulings: Sequence[str] = ()
    sortable: bool = False
    across: Text | None = None
    """In a grid, what the headings after the first one measure."""


def grid(
    name: str,
    title: Text,
    *,
    down: tuple[Text, Sequence[Down]],
    across: tuple[Text, Sequence[Across]],
    cell: Callable[[Down, Across], Value],
    row_label: Callable[[Down], Value] | None = None,
    column_label: Callable[[Across], Value] | None = None,
    notes: Sequence[Text] = (),
    rulings: Sequence[str] = (),
) -> Table:
    """A look-up table of one rule over two inputs: what stands in for a calculator on paper."""
    (down_label, row_inputs), (across_label, column_inputs) = down, across

    def rows() -> Iterable[Row]:
        for position, row in enumerate(row_inputs):
            key = row if isinstance(row, int | str) else position
            yield Row(key, (_label(row, row_label), *(cell(row, column) for column in column_inputs)))

    columns = (down_label, *(_label(column, column_label) for column in column_inputs))
    return Table(name, title, columns, rows, notes, rulings, across=across_label)


def _label(heading: Down, label: Callable[[Down], Value] | None) -> Value:
    return label(heading) if label else cast(Value, heading)
