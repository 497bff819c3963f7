"""The difference between two stored states, which is what undo and redo keep.

A patch is `[value]` to replace, `[start, stop, items]` to splice a list, or an object of patches by key or position.
"""

from rules.core.fights.shapes import Misfit, Shape
from rules.core.wording.text import Json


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
    """A new value. Raises Misfit if the patch is not for this data."""
    if type(patch) is list and len(patch) == 1:
        return patch[0]
    if type(patch) is list:
        start, stop, items = patch
        if type(data) is not list or stop > len(data):
            raise Misfit
        return [*data[:start], *items, *data[stop:]]
    if type(data) not in (dict, list):
        raise Misfit
    parts = dict(data) if type(data) is dict else {str(at): item for at, item in enumerate(data)}
    for key, part in patch.items():
        if key not in parts:
            raise Misfit(key)
        parts[key] = patched(parts[key], part)
    return parts if type(data) is dict else list(parts.values())


def check(patch: Json, shape: Shape) -> None:
    """Whatever a patch would write must fit where it goes."""
    if type(patch) is dict:
        for key, part in patch.items():
            check(part, shape.part(key))
    elif type(patch) is list and len(patch) == 1:
        shape.read(patch[0])
    elif type(patch) is list and list(map(type, patch)) == [int, int, list] and 0 <= patch[0] <= patch[1]:
        shape.read(patch[2])
    else:
        raise Misfit


def _same_length(one: list[Json], other: list[Json]) -> int:
    return next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))
