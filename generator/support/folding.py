"""Text without its case and accents, for sorting and matching."""

import unicodedata
from functools import cache


@cache
def fold(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe").replace("’", "'"))
    return "".join(character for character in decomposed if not unicodedata.combining(character))
