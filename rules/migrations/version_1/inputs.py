"""The inputs of a version 1 action. They were stored once read, so a number is plain digits and a choice is its id."""

import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any, TypeAlias

from rules.core import InputError
from rules.core.wording.text import t
from rules.migrations.patches import Json

Reader: TypeAlias = Callable[[Json], tuple[Any, Json]]
"""From an input, or None if it is empty, to its value and its text in the log."""
Inputs: TypeAlias = Mapping[str, Reader]

_LONGEST = 200


def read(inputs: Inputs, raw: Json) -> tuple[dict[str, Any], dict[str, Json]]:
    """The values, and the inputs as they are logged."""
    if not isinstance(raw, dict) or not raw:
        raise InputError("missing", t("Its inputs are missing."))
    _require(raw.keys() <= inputs.keys())
    pairs = {name: reader(None if raw.get(name) == "" else raw.get(name)) for name, reader in inputs.items()}
    return {name: value for name, (value, _) in pairs.items()}, {name: text for name, (_, text) in pairs.items()}


def whole(lowest: int, highest: int, default: int | None) -> Reader:
    def reader(raw: Json) -> tuple[int | None, str]:
        if raw is None and default is None:
            return None, ""
        text = str(default) if raw is None else _text(raw)
        _require(re.fullmatch("[0-9]+", text) and lowest <= int(text) <= highest)
        return int(text), str(int(text))

    return reader


def wholes(highest: int, most: int) -> Reader:
    def reader(raw: Json) -> tuple[list[int], str]:
        items = raw if type(raw) is list else _text(raw).split()
        _require(len(items) <= most)
        numbers = [whole(0, highest, None)(_text(item))[0] for item in items]
        return numbers, " ".join(map(str, numbers))

    return reader


def halves(highest: int) -> Reader:
    def reader(raw: Json) -> tuple[Fraction, str]:
        text = _text(raw) or "0"
        _require(re.fullmatch(r"[0-9]+(\.[05])?", text) and Fraction(text) <= highest)
        return Fraction(text), f"{float(text):g}"

    return reader


def choice(default: str, others: str) -> Reader:
    def reader(raw: Json) -> tuple[str, str]:
        option = _text(raw) or default
        _require(option in (default, *others.split()))
        return option, option

    return reader


def flag(raw: Json) -> tuple[bool, bool]:
    _require(raw in (None, False, True))
    return bool(raw), bool(raw)


def line(raw: Json) -> tuple[str | None, str]:
    text = " ".join(_text(raw).split())
    return text or None, text


def _text(raw: Json) -> str:
    _require(raw is None or type(raw) is str or (type(raw) in (int, float) and abs(raw) < 10**_LONGEST))
    text = "" if raw is None else str(raw)
    _require(len(text) <= _LONGEST)
    return text


def _require(holds: object) -> None:
    if not holds:
        raise InputError("damaged", t("One of its inputs cannot be read."))
