"""A question cut into its words and its amounts."""

import re
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from rules.core.wording.folding import folded
from rules.core.wording.locale import LANGS, Locale
from rules.core.wording.quantities import DIMENSIONS
from rules.core.wording.text import Value, show

_SMALL = """
    a about against an and any are as at be by can could do does for from get gets happen happens has have he her his
    how i if in into is it its many me much my of on or rule rules s she should someone that the their them they this to
    versus vs we what when where which who with work works you your
    au aux avec c ca ce ces cette combien comment contre d dans de depuis des du elle en est et faire fait faut il j je
    l la le les ma marche mes mon ne ou par peut peux pour qu quand que quel quelle quelqu qui quoi regle regles sa se
    ses si son suis sur t un une y
"""
SMALL_WORDS = frozenset(_SMALL.split())
"""They say nothing of a subject, in either language. The site's search skips them too."""
OPPOSING_WORDS = frozenset(("vs", "versus", "against", "contre"))
LINKING_WORDS = OPPOSING_WORDS | {"to", "a"}
UNIT_WORDS = frozenset(
    spelling + plural
    for dimension in DIMENSIONS
    for unit in dimension.units
    for spelling in unit.spellings.split()
    for plural in ("", "s")
    if spelling[0].isalpha()
)

_NUMBER = r"(?:\d{1,3}(?: \d{3})+(?!\d)|\d+)(?:[.,]\d+)*"
# Standing alone, "in" is a preposition, and "d" or "s" before an apostrophe is the start of a French phrase.
_UNIT = rf"""(?:(?:{"|".join(sorted(UNIT_WORDS - {"in"}, key=len, reverse=True))})(?![a-z'/]|(?<=d)\d)|['"]+)"""
_DIE = r"\d*d(?:\d+|%)"
_TOKEN = re.compile(
    rf"(?P<dice>[+-]?{_DIE}(?: ?[+-] ?{_DIE}|[+-]\d+| [+-] \d+)*(?![a-z\d]))"
    rf"|(?P<pool>\d+) ?(?:dice|die|des(?! [a-z]+s\b))(?![a-z])"
    rf"|(?P<measure>-?{_NUMBER} ?{_UNIT}(?:\d+(?: ?{_UNIT})?| \d+ ?(?:cm|in|inches|min|s)\b)?)"
    rf"|(?P<percent>[+-]?{_NUMBER} ?%)"
    rf"|(?P<number>[+-]?[.,]?{_NUMBER}(?:[+/-]\d+)*(?:[a-z]+(?:\([a-z]\))?)?)"
    r"|(?P<word>[^\W\d_]+)"
)
# « Difficulté » is a result, and "difficult" a modifier.
_ENDINGS = re.compile(r"(?<=...)(?:ing|ed|er|ee|(?<!cult)e)?s?$")

Kind = Literal["dice", "pool", "measure", "percent", "number", "word"]
_KINDS: tuple[Kind, ...] = ("dice", "pool", "measure", "percent", "number", "word")


Phrase = frozenset[str]
"""The stems of its words, in any order."""


class Token(NamedTuple):
    kind: Kind
    text: str


def tokens(question: str) -> list[Token]:
    """
    >>> [token.text for token in tokens("Vigueur 8, lance 1 800 kg à 1D6+1")]
    ['vigueur', '8', 'lance', '1 800 kg', 'a', '1d6+1']
    """
    found = _TOKEN.finditer(" ".join(folded(question).split()))
    return [Token(kind, match[kind]) for match in found for kind in _KINDS if match[kind]]


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """
    >>> stem("dodged") == stem("dodge"), stem("armour") == stem("armor")
    (True, True)
    """
    return _ENDINGS.sub("", word.replace("our", "or").replace("ence", "ense"))


def telling_words(text: str) -> list[str]:
    """A label's words, less the small ones and any aside in brackets. The French « FOR » is all of its label."""
    words = re.findall(r"[^\W_]+", re.sub(r"\(.*?\)", "", folded(text)))
    return [word for word in words if word not in SMALL_WORDS] or (words if text.isupper() else [])


@cache
def wordings(name: str, label: Value) -> list[list[str]]:
    """The ways to say an input or an option: its id, and its label in each language."""
    texts = (name, *(show(label, Locale(lang)) for lang in LANGS))
    return [words for words in map(telling_words, texts) if words]


@cache
def labelled(name: str, label: Value) -> tuple[Phrase, ...]:
    return tuple(frozenset(map(stem, words)) for words in wordings(name, label))


@cache
def phrases(listed: str) -> tuple[Phrase, ...]:
    """Those of a list with commas."""
    return tuple(frozenset(map(stem, words)) for words in map(telling_words, listed.split(",")) if words)
