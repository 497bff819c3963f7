"""Labels and lines as the importer matches them, without their decoration."""

import re
import unicodedata

from rules.core.wording.folding import folded

_INVISIBLE = str.maketrans("", "", "\u200b\u200e\u200f\u2060\ufeff\u00ad`")


def key(label: str) -> str:
    """What two spellings of one label have in common.

    >>> key(" Points d’Énergie (max.) :")
    'points d energie'
    """
    bare = folded(label if label.isascii() else label.translate(_INVISIBLE))
    return " ".join(re.findall(r"[^\W_]+|%", re.sub(r"(?<=.)\([^()]*\)", " ", bare.strip())))


def unadorned(line: str) -> str:
    """A line without its bullet, its Markdown emphasis or its invisible characters."""
    line = line if line.isascii() and "`" not in line else unicodedata.normalize("NFC", line.translate(_INVISIBLE))
    return re.sub(
        r"^(?:[#>]+|[•·▪◦]|[-*–—] |\d{1,2}[.)] (?=\D))", "", line.replace("**", "").replace("__", "").strip(" ")
    )
