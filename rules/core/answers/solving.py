"""Run a calculator on raw inputs."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rules.core.answers.working import Working
from rules.core.declaring.calculator import Calculator, Values
from rules.core.inputs.reading import Inputs, read_fields
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json


class Solution(NamedTuple):
    inputs: Inputs
    values: Values
    working: Working


def read_inputs(calculator: Calculator, raw: Mapping[Any, Json], locale: Locale, seed: int | None = None) -> Inputs:
    """With a `seed`, the calculator's dice are rolled and typed faces are ignored."""
    return read_fields(calculator.inputs, raw, locale, seed)


def solve(calculator: Calculator, inputs: Inputs) -> Solution:
    """Raises InputError when the inputs are bad, alone or together."""
    if inputs.error:
        raise inputs.error
    working = Working(calculator.rule)
    return Solution(inputs, calculator.function(working, **inputs.values()), working)
