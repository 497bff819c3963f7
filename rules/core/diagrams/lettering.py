"""How wide words are. SVG wraps no text, and Python cannot ask the reader's font."""

from functools import lru_cache

# In hundredths of an em, for DejaVu Sans: the widest face that a system is likely to use.
_GROUPS = {
    20: "\u202f",
    28: "ijlIJ'îï",
    32: " .,:;’/·\u00a0",
    40: "frt!()-",
    52: "sz?–",
    56: "ckFLç",
    61: "aeovxyPTY«»éèêàâô",
    64: "bdghnpquEKS0123456789ùûÉ",
    70: "ABCRUVXZ",
    79: "DGHNOQw",
    85: "M+−×÷=<>≤≥→",
    97: "m%",
}
_WIDTHS = {letter: width for width, letters in _GROUPS.items() for letter in letters}
_ANY_OTHER = 104
BOLDER = 1.15


@lru_cache(maxsize=2048)
def ems(words: str) -> float:
    return sum(_WIDTHS.get(letter, _ANY_OTHER) for letter in words) / 100


def wrapped(words: str, room: float) -> list[str]:
    """Lines of at most `room` ems. A word that is longer has a line to itself.

    >>> wrapped("Roll the weapon's damage", 9)
    ["Roll the weapon's", 'damage']
    """
    if ems(words) <= room:
        return [words]
    lines: list[str] = []
    left = 0.0
    for word in words.split(" "):
        left -= ems(" ") + ems(word)
        if left >= 0:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
            left = room - ems(word)
    return lines


def shortened(words: str, room: float) -> str:
    """For a name that somebody typed."""
    if ems(words) <= room:
        return words
    while words and ems(f"{words}…") > room:
        words = words[:-1]
    return f"{words.rstrip()}…"
