"""A calculator is declared once: its inputs, its outputs and its function."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar, cast

from rules.core.inputs.fields import Field
from rules.core.wording.text import Json, Text, Value

Values = dict[str, Value]
Record = TypeVar("Record")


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


def record(kind: Callable[..., Record], inputs: Mapping[str, Any]) -> Record:
    """A NamedTuple, filled from the inputs of the same names."""
    return kind(**{name: inputs[name] for name in cast(Any, kind)._fields if name in inputs})


def in_records(**records: Any) -> Callable[[Callable[..., Values]], Callable[..., Values]]:
    """Hand a calculator's function NamedTuples, each filled from the inputs of the same names, and then the rest."""
    gathered = {name for kind in records.values() for name in kind._fields}

    def wrap(function: Callable[..., Values]) -> Callable[..., Values]:
        def gather(work: object, /, **inputs: object) -> Values:
            filled = {argument: record(kind, inputs) for argument, kind in records.items()}
            return function(work, **filled, **{name: inputs[name] for name in inputs.keys() - gathered})

        return gather

    return wrap
