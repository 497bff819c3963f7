"""Undo and redo steps, as version 2 stored them.

A patch is `[value]` to replace, `[start, stop, items]` to splice a list, or an object of patches by key or position.
"""

from typing import Any, TypeAlias

from rules.core import InputError
from rules.core.wording.text import t

Json: TypeAlias = Any


def difference(old: Json, new: Json) -> Json:
    """The patch that makes `new` of `old`.

    >>> difference({"round": 1, "acted": [4, 5]}, {"round": 2, "acted": [5]})
    {'round': [2], 'acted': [0, 1, []]}
    """
    if type(old) is dict and type(new) is dict and old.keys() == new.keys():
        return {key: difference(old[key], new[key]) for key in new if old[key] != new[key]}
    if type(old) is not list or type(new) is not list:
        return [new]
    if len(old) == len(new):
        return {str(at): difference(old[at], item) for at, item in enumerate(new) if old[at] != item}
    start = _same_length(old, new)
    end = _same_length(old[start:][::-1], new[start:][::-1])
    return [start, len(old) - end, new[start : len(new) - end]]


def patched(data: Json, patch: Json) -> Json:
    """A new value. Raises InputError if `patch` is no patch, or is not for this data.

    >>> patched({"round": 1, "acted": [4, 5]}, {"round": [2], "acted": [0, 1, []]})
    {'round': 2, 'acted': [5]}
    """
    if type(patch) is list and len(patch) == 1:
        return patch[0]
    if type(patch) is list and list(map(type, [*patch, data])) == [int, int, list, list]:
        start, stop, items = patch
        if 0 <= start <= stop <= len(data):
            return [*data[:start], *items, *data[stop:]]
    if type(patch) is dict and type(data) in (dict, list):
        parts = data if type(data) is dict else {str(at): item for at, item in enumerate(data)}
        if patch.keys() <= parts.keys():
            parts = parts | {key: patched(parts[key], part) for key, part in patch.items()}
            return parts if type(data) is dict else list(parts.values())
    raise InputError("damaged", t("The file is damaged at “{place}”.", place="undo"), "encounter")


def _same_length(one: list[Json], other: list[Json]) -> int:
    return next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))
