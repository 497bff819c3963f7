"""What weapon tables write beyond plain figures: (STR/2+3)P, 12P(f) (-1/m), 42(c), and a compensation of 2(3)."""

import re
from typing import NamedTuple

from rules.core import half_up
from rules.core.importing.drafts import Cells
from rules.core.inputs.parsing import MAX_CHARACTERS, tidy

_STRENGTH = r"(?:str|for)"
_CODE = re.compile(
    rf"(?:(?P<flat>\d{{1,3}})|\(?(?:\(?{_STRENGTH}(?P<half>/2)?\)?|min\({_STRENGTH},(?P<most>\d{{1,3}})\))"
    r"(?P<more>[+-]\d{1,3})?\)?)(?P<kind>[pse])(?P<electric>\(e\))?(?P<flechette>\(f\))?"
    r"(?:\(-(?P<falloff>\d{1,3})/m\)|\((?P<radius>\d{1,3})m(?:radius)?\))?"
)


class Damage(NamedTuple):
    value: int
    stun: bool
    electric: bool
    flechette: bool
    falloff: int | None
    """For a blast. It is 0 if the code gives a radius instead."""

    def cells(self) -> Cells:
        blast = {} if self.falloff is None else {"area": True, "falloff": self.falloff, "against": "impact"}
        return {"base": self.value, "kind": "stun" if self.stun else "physical"} | {"electric": self.electric} | blast


def read_damage(code: str, strength: int | None) -> Damage | None:
    """None if it cannot be read, or needs a Strength that is not known.

    >>> [read_damage(code, 7).value for code in ("(STR/2+3)P", "(min(STR,6)+2)P", "12P(f) (-1/m)")]
    [7, 8, 12]
    """
    found = _CODE.fullmatch(tidy(code[:MAX_CHARACTERS]).replace(" ", ""))
    if not found:
        return None
    if found["flat"]:
        value = int(found["flat"])
    elif strength is None:
        return None
    else:
        value = half_up(strength) if found["half"] else min(strength, int(found["most"] or strength))
    falloff = int(found["falloff"] or 0) if found["falloff"] or found["radius"] else None
    return Damage(
        value + int(found["more"] or 0),
        found["kind"] != "p",
        bool(found["electric"]),
        bool(found["flechette"]),
        falloff,
    )


def read_compensation(code: str) -> tuple[int, int] | None:
    """As it is carried, and with a stock or a bipod unfolded, which is left to the table.

    >>> read_compensation("2(3)"), read_compensation("(1)"), read_compensation("2")
    ((2, 3), (0, 1), (2, 2))
    """
    found = re.fullmatch(r"(-?\d{1,2})? ?(?:\((\d{1,2})\))?", code)
    return (int(found[1] or 0), int(found[2] or found[1] or 0)) if found else None


def read_magazine(code: str) -> int | None:
    """The first way in which the weapon is fed.

    >>> read_magazine("50(c) or 100(belt)"), read_magazine("2x15(c)"), read_magazine("0")
    (50, 15, None)
    """
    found = re.match(r"(?:\dx)?([1-9]\d{0,2})(?: ?\(|$)", code)
    return int(found[1]) if found else None
