"""Read a whole form of raw inputs."""

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from rules.core.inputs.errors import InputError, Question, raise_all
from rules.core.inputs.fields import Context, Field, Reading
from rules.core.inputs.parsing import MAX_CHARACTERS
from rules.core.inputs.rolls import Roll
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, t

if TYPE_CHECKING:
    from random import Random


class Inputs(NamedTuple):
    readings: dict[str, Reading]
    """Every input that could be read, even when another could not."""
    errors: list[InputError]
    by_name: dict[str, Any]
    dice: list[Roll]

    def check(self) -> None:
        raise_all(self.errors)

    def rolls(self) -> list[Roll]:
        return self.dice

    def questions(self) -> list[Question]:
        askers: list[Reading | Roll] = [*self.readings.values(), *self.rolls()]
        return [asker.question for asker in askers if asker.question]

    def neutral(self) -> dict[str, Json]:
        neutral = {name: reading.neutral for name, reading in self.readings.items()}
        return neutral | {roll.field: roll.neutral() for roll in self.dice}

    def values(self) -> dict[str, Any]:
        return dict(self.by_name)

    def only(self, fields: Sequence[Field]) -> "Inputs":
        readings = {field.name: self.readings[field.name] for field in fields}
        values = {name: reading.value for name, reading in readings.items()}
        return Inputs(readings, self.errors, values, [roll for roll in self.dice if roll.field in readings])


def read_fields(
    fields: Sequence[Field],
    raw: Mapping[Any, Json],
    locale: Locale,
    seed: "int | Random | None" = None,
    keep_dice: bool = False,
    neutral: Collection[str] = (),
) -> Inputs:
    """With a `seed`, dice are rolled: all of them, or with `keep_dice` those that were not typed.

    The inputs named in `neutral` were not typed by the reader, so they do not follow their language and units.
    """
    errors: list[InputError] = []
    readings: dict[str, Reading] = {}
    earlier: dict[str, Any] = {}
    context = Context(locale, earlier)
    if seed is not None:
        # Imported here, so that the browser's first answer does not wait for it.
        from random import Random

        context = context._replace(random=seed if isinstance(seed, Random) else Random(seed), keep_dice=keep_dice)
    for field in fields:
        name = field.name
        try:
            given = raw.get(name)
            within = context._replace(locale=Locale()) if name in neutral else context
            reading = ((given is None or given == "") and field.left_empty) or field.read(given, within)
            readings[name], earlier[name] = reading, reading.value
        except InputError as error:
            for found in (error, *error.others):
                found.field = name
                errors.append(found)
    if raw.keys() - readings.keys():
        names = [field.name for field in fields]
        errors[:0] = [_unknown_input(name, names) for name in raw if name not in names]
    return Inputs(readings, errors, earlier, [value for value in earlier.values() if isinstance(value, Roll)])


def _unknown_input(name: object, names: list[str]) -> InputError:
    field = name[:MAX_CHARACTERS] if isinstance(name, str) else "inputs"
    message = t("There is no input “{field}”. The inputs are: {names}.", field=field, names=", ".join(names))
    return InputError("unknown_input", message, field)
