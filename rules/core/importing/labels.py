"""Labels as the importer matches them, and as patterns."""

import re
from collections.abc import Iterable
from functools import lru_cache

from rules.core.wording.folding import folded

_INVISIBLE = str.maketrans("", "", "\u200b\u200e\u200f\u2060\ufeff\u00ad`")
_LONGEST = 120


@lru_cache(maxsize=4096)
def key(label: str) -> str:
    """What two spellings of one label have in common.

    >>> key(" Points d’Énergie (max.) :")
    'points d energie'
    """
    return " ".join(words_of(re.sub(r"(?<=.)\([^()]*\)", " ", label[:_LONGEST].strip())))


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+|%", folded(text if text.isascii() else text.translate(_INVISIBLE)))


def keys(labels: str) -> frozenset[str]:
    return frozenset(filter(None, map(key, labels.split(","))))


def any_of(labels: Iterable[str]) -> str:
    """A pattern for any of these keys, as folded text spells them. The longest that fits comes first."""
    by_initial: dict[str, list[str]] = {}
    for label in sorted(labels, key=lambda label: (-len(label), label)):
        spelt = re.sub(" (?!%)", "[ _'/.(-]{1,2}", label[1:]).replace(" %", " ?%")
        by_initial.setdefault(label[0], []).append(spelt)
    choices = (f"{initial}(?:{'|'.join(rests)})" for initial, rests in by_initial.items())
    return f"(?:{'|'.join(choices) or '(?!)'})"
