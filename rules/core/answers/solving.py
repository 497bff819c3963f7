"""Run a calculator on raw inputs."""

from typing import NamedTuple

from rules.core.answers.working import Working
from rules.core.declaring.calculator import Calculator, Values
from rules.core.declaring.switches import Switches
from rules.core.inputs.reading import Inputs


class Solution(NamedTuple):
    inputs: Inputs
    values: Values
    working: Working


def solve(calculator: Calculator, inputs: Inputs, switches: Switches | None = None) -> Solution:
    """Raises InputError when the inputs are bad, alone or together."""
    inputs.check()
    working = Working(calculator.rule, switches)
    values = calculator.function(working, **inputs.values())
    for roll in inputs.rolls():
        roll.check_unused()
    return Solution(inputs, values, working)
