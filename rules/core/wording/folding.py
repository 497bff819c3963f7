"""Text as it is matched and sorted. The scripts' `folded`, in page/dom.js, must give the same."""

import unicodedata
from functools import lru_cache

_PLAIN = str.maketrans("−–—‐‑＋’：，\u00a0\u202f", "-----+':,  ") | str.maketrans({"œ": "oe", "æ": "ae"})


def folded(text: str) -> str:
    """Without its case, its accents, its ligatures or its typographic signs.

    >>> folded("Manœuvre d’Été −1")
    "manoeuvre d'ete -1"
    """
    return text.lower() if text.isascii() else "".join(map(_bare, text.lower()))


@lru_cache(maxsize=1024)
def _bare(character: str) -> str:
    parts = unicodedata.normalize("NFD", character)
    return "".join(part for part in parts if unicodedata.category(part)[0] != "M").translate(_PLAIN)
