"""Read a whole form of raw inputs."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rules.core.inputs.errors import InputError
from rules.core.inputs.fields import Context, Field, Reading
from rules.core.inputs.parsing import MAX_CHARACTERS
from rules.core.inputs.rolls import Roll
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, t


class Inputs(NamedTuple):
    readings: dict[str, Reading]
    """Every input that could be read, even when another could not."""
    error: InputError | None

    def neutral(self) -> dict[str, Json]:
        return {
            name: " ".join(map(str, reading.value.faces)) if isinstance(reading.value, Roll) else reading.neutral
            for name, reading in self.readings.items()
        }

    def values(self) -> dict[str, Any]:
        return {name: reading.value for name, reading in self.readings.items()}


def read_fields(fields: Sequence[Field], raw: Mapping[Any, Json], locale: Locale, seed: int | None = None) -> Inputs:
    names = [field.name for field in fields]
    errors = [_unknown_input(name, names) for name in raw if name not in names]
    readings: dict[str, Reading] = {}
    earlier: dict[str, Any] = {}
    context = Context(locale, earlier)
    if seed is not None:
        # Imported here, so that the browser's first answer does not wait for it.
        from random import Random

        context = context._replace(random=Random(seed))
    for field in fields:
        try:
            readings[field.name] = field.read(raw.get(field.name), context)
            earlier[field.name] = readings[field.name].value
        except InputError as error:
            error.field = field.name
            errors.append(error)
    return Inputs(readings, errors[0] if errors else None)


def _unknown_input(name: object, names: list[str]) -> InputError:
    field = name[:MAX_CHARACTERS] if isinstance(name, str) else "inputs"
    message = t("There is no input “{field}”. The inputs are: {names}.", field=field, names=", ".join(names))
    return InputError("unknown_input", message, field)
