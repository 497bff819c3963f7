"""What weapon tables write beyond plain figures: (STR/2+3)P, 12P(f) (-1/m), and a compensation of 2(3)."""

import re

from rules.core import half_up
from rules.core.inputs.parsing import MAX_CHARACTERS, tidy

_STRENGTH = r"(?:str|for)"
_CODE = re.compile(
    rf"(?:(?P<flat>\d{{1,3}})|\(?(?:\(?{_STRENGTH}(?P<half>/2)?\)?|min\({_STRENGTH},(?P<most>\d{{1,3}})\))"
    r"(?P<more>[+-]\d{1,3})?\)?)(?P<kind>[pse])(?P<electric>\(e\))?(?:\(f\))?(?:\(-\d{1,3}/m\)|\(\d{1,3}mradius\))?"
)


def plain_code(code: str, strength: int | None) -> str | None:
    """None if it cannot be read, or needs a Strength that is not known.

    >>> plain_code("(STR/2+3)P", 7), plain_code("(min(STR,8)+2)P", 9), plain_code("12P(f) (-1/m)", None)
    ('7P', '10P', '12P')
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
    return f"{value + int(found['more'] or 0)}{found['kind'].upper()}{found['electric'] or ''}"


def steady_compensation(code: str) -> int | None:
    """The figure in brackets needs a stock or a bipod to be unfolded, so it is left to the table.

    >>> steady_compensation("2(3)"), steady_compensation("(1)")
    (2, 0)
    """
    found = re.fullmatch(r"(\d{0,2}) ?(?:\(\d{1,2}\))?", code)
    return int(found[1] or 0) if found else None
