"""Text as it is matched: without its case, its accents or its typography."""

import re
import unicodedata
from functools import lru_cache

_INVISIBLE = str.maketrans("", "", "\u200b\u200e\u200f\u2060\ufeff\u00ad`")
_PLAIN_SIGNS = str.maketrans("−–—‐‑＋’：，", "-----+':,")


@lru_cache(maxsize=1024)
def _bare(letter: str) -> str:
    return unicodedata.normalize("NFD", letter.translate(_PLAIN_SIGNS))[0].lower()[0]


def fold(text: str) -> str:
    """One character for each of the text's, so that a match here is at the same place there.

    >>> fold("Dégâts −1")
    'degats -1'
    """
    return text.lower() if text.isascii() else "".join(map(_bare, text))


def key(label: str) -> str:
    """What two spellings of one label have in common.

    >>> key(" Points d’Énergie (max.) :")
    'points d energie'
    """
    folded = fold(label if label.isascii() else unicodedata.normalize("NFC", label.translate(_INVISIBLE)))
    return " ".join(re.findall(r"[^\W_]+|%", re.sub(r"(?<=.)\([^()]*\)", " ", folded.strip())))


def unadorned(line: str) -> str:
    """A line without its bullet, its Markdown emphasis or its invisible characters."""
    line = line if line.isascii() and "`" not in line else unicodedata.normalize("NFC", line.translate(_INVISIBLE))
    return re.sub(
        r"^(?:[#>]+|[•·▪◦]|[-*–—] |\d{1,2}[.)] (?=\D))", "", line.replace("**", "").replace("__", "").strip(" ")
    )
