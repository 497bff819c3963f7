"""Text that a spreadsheet would take for a formula, a number or a date goes behind an apostrophe."""

import re

from rules.core.wording.folding import folded

_MONTHS = (
    "jan(?:uary|v|vier)?|fe[bv](?:r|ruary|rier)?|mar(?:ch|s)?|a[pv]r(?:il)?|ma[iy]|june?|juin|july?|juil(?:let)?|"
    "aug(?:ust)?|aout|sep(?:t|tember|tembre)?|oct(?:ober|obre)?|nov(?:ember|embre)?|dec(?:ember|embre)?"
)
_DICE = r"\d+d\d[\dd+x/-]*$"
_AT_RISK = re.compile(rf"(?!{_DICE})[\W\d_]|(?:true|false|vrai|faux)$|(?:{_MONTHS}|eur|usd)[ .,/-]*\d")


def guarded(text: str) -> str:
    """
    >>> [guarded(name) for name in ("=1+1", "007", "May 5", "Guard 2", "2D6+1")]
    ["'=1+1", "'007", "'May 5", 'Guard 2', '2D6+1']
    """
    return "'" + text if _AT_RISK.match(folded(text[:40])) else text


def unguarded(cell: str) -> str:
    """Some spreadsheets drop the apostrophe as they save, so only one that `guarded` would add is taken off."""
    return cell[1:] if cell.startswith("'") and guarded(cell[1:]) == cell else cell
