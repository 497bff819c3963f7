"""A calculator is declared once: its inputs, its outputs and its function."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from rules.core.inputs.fields import Field
from rules.core.wording.text import Json, Text, Value

Values = dict[str, Value]


class Output(NamedTuple):
    name: str
    label: Text
    main: bool = False
    """Shown large, and kept in view. Three at most in one answer."""


class Calculator(NamedTuple):
    name: str
    title: Text
    rule: str
    """The "page#heading" that holds both the rule and this calculator."""
    inputs: Sequence[Field]
    outputs: Sequence[Output]
    example: Mapping[str, Json]
    """What its form opens on, and its worked example on paper. Numbers are written as in English."""
    function: Callable[..., Values]


def calculator(
    name: str,
    title: Text,
    *,
    rule: str,
    inputs: Sequence[Field],
    outputs: Sequence[Output],
    example: Mapping[str, Json],
) -> Callable[[Callable[..., Values]], Calculator]:
    """Declare a function of a Working and the inputs, by name. It returns the outputs that apply."""
    return lambda function: Calculator(name, title, rule, inputs, outputs, example, function)
