"""The names of ranks, as people type them in either language."""

import re

from rules.core import Value
from rules.core.wording.folding import folded
from rules.core.wording.locale import LANGS, Locale
from rules.core.wording.text import show


def letters(name: str) -> str:
    """
    >>> letters("Super Sprint") == letters("super-sprint")
    True
    """
    return re.sub(r"[\W_]", "", folded(name)) or name


def spellings(*labels: Value) -> set[str]:
    return {letters(show(label, Locale(lang))) for label in labels for lang in LANGS}
