"""An input made of rows, such as one for each character of a team."""

import json
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from rules.core.inputs.errors import InputError, raise_all
from rules.core.inputs.fields import Context, Field, Reading
from rules.core.inputs.parsing import MAX_CHARACTERS
from rules.core.wording.text import Json, t


@dataclass(eq=False, repr=False)
class Rows(Field):
    """A list of rows, each an object by column name or a list in column order; or all that as JSON text.

    The calculator gets a tuple of dicts. Blank rows are left out.
    """

    columns: Sequence[Field]
    _: KW_ONLY
    default: Json = ()
    most: int = 12

    widget = "rows"

    def read(self, raw: Json, context: Context) -> Reading:
        if isinstance(raw, str) and raw.strip():
            if len(raw) > self.most * len(self.columns) * MAX_CHARACTERS:
                raise self._too_many()
            try:
                raw = json.loads(raw)
            except (ValueError, RecursionError):
                raise self._not_rows() from None
        return super().read(raw, context)

    def parse(self, raw: Json, context: Context) -> Reading:
        if not isinstance(raw, list | tuple):
            raise self._not_rows()
        if len(raw) > self.most:
            raise self._too_many()
        rows, errors = [], []
        for number, cells in enumerate(map(self.cells, raw)):
            if all(cell in (None, "") or cell is False for cell in cells):
                continue
            row = []
            for place, (column, cell) in enumerate(zip(self.columns, cells, strict=True)):
                try:
                    row.append(column.read(cell, context))
                except InputError as error:
                    errors.append(self._misread(error, number, place))
            rows.append(row)
        raise_all(errors)
        names = [column.name for column in self.columns]
        values = tuple({name: cell.value for name, cell in zip(names, row, strict=True)} for row in rows)
        return Reading(values, [[cell.neutral for cell in row] for row in rows])

    def cells(self, row: Json) -> list[Json]:
        names = [column.name for column in self.columns]
        if isinstance(row, dict) and set(row) <= set(names):
            return [row.get(name) for name in names]
        if isinstance(row, list | tuple) and len(row) <= len(names):
            return [*row, *[None] * (len(names) - len(row))]
        raise self._not_rows()

    def _misread(self, error: InputError, row: int, column: int) -> InputError:
        label = self.columns[column].label
        placed = InputError(error.code, t("Row {n}, {column}: {cause}", n=row + 1, column=label, cause=error.message))
        placed.cell = row, column
        return placed

    def _not_rows(self) -> InputError:
        names = ", ".join(column.name for column in self.columns)
        return InputError("not_rows", t("Give a list of rows, each with: {names}.", names=names))

    def _too_many(self) -> InputError:
        return InputError("too_many", t("{n} rows at most.", n=self.most))
