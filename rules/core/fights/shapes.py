"""NamedTuples and dataclasses as JSON and back, checked against their type annotations."""

import dataclasses
import re
from collections.abc import Mapping
from fractions import Fraction
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from rules.core.declaring.bounds import LARGEST
from rules.core.wording.text import Json

_LONGEST = 2_000


class Misfit(ValueError):
    """Stored data of the wrong shape. `path` leads to it."""

    def __init__(self, *path: object) -> None:
        super().__init__()
        self.path = list(path)


class Shape:
    def read(self, data: Json) -> Any:
        raise NotImplementedError

    def write(self, value: Any) -> Json:
        return value

    def part(self, key: str) -> "Shape":
        """The shape of a field or an item."""
        raise Misfit(key)


class _Among(Shape):
    def __init__(self, kind: type, allowed: range | tuple[object, ...]) -> None:
        self.kind, self.allowed = kind, allowed

    def read(self, data: Json) -> Any:
        if type(data) is not self.kind or data not in self.allowed:
            raise Misfit
        return data


class _Words(Shape):
    def read(self, data: Json) -> str:
        if type(data) is not str or len(data) > _LONGEST:
            raise Misfit
        return data


class _Ratio(Shape):
    def read(self, data: Json) -> Fraction:
        if type(data) is not str or not re.fullmatch(r"[0-9]{1,9}(/[1-9][0-9]{0,8})?", data):
            raise Misfit
        return Fraction(data)

    def write(self, value: Fraction | int) -> str:
        return str(value)


class _Optional(Shape):
    def __init__(self, inner: Shape) -> None:
        self.inner = inner

    def read(self, data: Json) -> Any:
        return None if data is None else self.inner.read(data)

    def write(self, value: Any) -> Json:
        return None if value is None else self.inner.write(value)

    def part(self, key: str) -> Shape:
        return self.inner.part(key)


class _Items(Shape):
    def __init__(self, kind: type, item: Shape) -> None:
        self.kind, self.item = kind, item

    def read(self, data: Json) -> Any:
        if type(data) is not list:
            raise Misfit
        return self.kind(map(self.item.read, data))

    def write(self, value: Any) -> Json:
        return list(map(self.item.write, sorted(value) if self.kind is frozenset else value))

    def part(self, key: str) -> Shape:
        return self.item


class _ByName(Shape):
    def __init__(self, item: Shape) -> None:
        self.item = item

    def read(self, data: Json) -> Any:
        if type(data) is not dict:
            raise Misfit
        return {_Words().read(name): self.item.read(item) for name, item in data.items()}

    def write(self, value: Any) -> Json:
        return {name: self.item.write(item) for name, item in value.items()}

    def part(self, key: str) -> Shape:
        return self.item


class _Record(Shape):
    """A field that is missing takes its default, so that a new one needs no new format."""

    def __init__(self, kind: Any, fields: dict[str, Shape]) -> None:
        self.kind, self.fields = kind, fields

    def read(self, data: Json) -> Any:
        if type(data) is not dict:
            raise Misfit
        values, fields = {}, self.fields
        for name, item in data.items():
            try:
                values[name] = fields[name].read(item)
            except KeyError:
                raise Misfit(name) from None
            except Misfit as misfit:
                misfit.path.insert(0, name)
                raise
        try:
            return self.kind(**values)
        except TypeError:
            raise Misfit(min(fields.keys() - values.keys())) from None

    def write(self, value: Any) -> Json:
        return {name: shape.write(getattr(value, name)) for name, shape in self.fields.items()}

    def part(self, key: str) -> Shape:
        if key not in self.fields:
            raise Misfit(key)
        return self.fields[key]


def shape_of(kind: Any, variables: Mapping[Any, Any] | None = None) -> Shape:
    """`variables` gives the type or the `Shape` that a TypeVar or another type stands for.

    >>> shape_of(tuple[Fraction | int, ...]).read(["5/2"])
    (Fraction(5, 2),)
    """
    kind = (variables or {}).get(kind, kind)
    origin, parts = get_origin(kind), get_args(kind)
    if isinstance(kind, Shape):
        return kind
    if kind is bool:
        return _Among(bool, (False, True))
    if kind is int:
        return _Among(int, range(LARGEST))
    if kind is str:
        return _Words()
    if kind in (Fraction, Fraction | int):
        return _Ratio()
    if origin is Annotated:
        return _Among(int, parts[1])
    if origin is Literal:
        return _Among(str, parts)
    if origin in (Union, UnionType) and parts[1:] == (NoneType,):
        return _Optional(shape_of(parts[0], variables))
    if origin is frozenset or (origin is tuple and parts[1:] == (...,)):
        return _Items(origin, shape_of(parts[0], variables))
    if origin in (dict, Mapping):
        return _ByName(shape_of(parts[1], variables))
    if dataclasses.is_dataclass(kind):
        return _Record(kind, {one.name: shape_of(one.type, variables) for one in dataclasses.fields(kind) if one.init})
    return _Record(kind, {name: shape_of(kind.__annotations__[name], variables) for name in kind._fields})
