"""Find the figures in a line: those that follow a label, and those that their shape gives away."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from rules.core.importing.folding import key
from rules.core.importing.vocabulary import Lexicon
from rules.core.inputs.fields import Choice, Flag, Wholes
from rules.core.wording.folding import folded

# Every repeat is bounded or possessive, so that no line takes quadratic time.
_DIE = r"\d{0,3}d(?:\d{1,3}|%)(?: ?[x×*/] ?\d{1,3}(?!\d|d\d))?"
DICE = rf"[+-]?{_DIE}(?: ?[+-] ?(?:{_DIE}|\d{{1,5}}(?! ?%)\b)){{0,9}}"
_NUMBER = r"(?:[+-] ?)?(?:\d++(?:[.,]\d++(?!d\d))?(?: ?½)?|[.,]\d++|½)(?:[/+-]\d++)*+(?: ?%)?"
_NUMBERS = r"\d++(?:(?:, ?| ?/ ?| )\d++\b)*+"
_ASIDE = r"(?: ?\([^()\d]{1,30}\))?"
_LINK = r"(?:\.++ ?| ?[:=|] ?| -+ (?=\d)| ?[(\[](?=[^()\[\]]{1,12}[)\]])| )?(?:[:=] ?)?"
_ATTACK_LINK = r"\.? ?(?:[:=] ?)?"


class Mark(NamedTuple):
    of_attack: bool
    field: str
    """Empty for a figure that the sheet has no place for."""
    value: str
    start: int
    end: int
    label: str = ""


class _Pattern(NamedTuple):
    regex: re.Pattern[str]
    meanings: dict[str, tuple[bool, str]]
    """By group: whether it is an attack's, and its field if the label does not say."""


def find_marks(line: str, lexicon: Lexicon) -> list[Mark]:
    """`line` has single plain spaces."""
    pattern, marks = _pattern(lexicon), []
    bare, places = _folded_with_places(line)
    for found in pattern.regex.finditer(bare):
        group = str(found.lastgroup)
        (of_attack, field), first = pattern.meanings[group], pattern.regex.groupindex[group]
        if field:
            label, figure = "", first + 1 if found[first + 1] else first
        else:
            label, figure = line[places[found.start(first + 1)] : places[found.end(first + 1)]], first + 2
            field = (lexicon.attack_figures if of_attack else lexicon.figures).get(key(label), "")
        value = line[places[found.start(figure)] : places[found.end(figure)]].strip()
        marks.append(Mark(of_attack, field, value, places[found.start()], places[found.end()], label))
    several = sum(not mark.of_attack for mark in marks)
    return [mark for mark in marks if mark.of_attack or not _is_prose(mark, line, several)]


def _folded_with_places(line: str) -> tuple[str, Sequence[int]]:
    """With the place in `line` of each folded character, then of the end: « œ » folds to two, an accent to none."""
    if line.isascii():
        return folded(line), range(len(line) + 1)
    parts = list(map(folded, line))
    return "".join(parts), [*(at for at, part in enumerate(parts) for _ in part), len(line)]


def _is_prose(mark: Mark, line: str, figures: int) -> bool:
    """Such as "waits for 3 rounds", or the L36 in a gun's name."""
    if len(mark.label) == 1:
        return figures < 3 and not re.fullmatch(r"(?:\w[ :=]++\d[\d ().,;]*+)+", line)
    after_word = re.search(r"[^\W\d] $", line[max(0, mark.start - 2) : mark.start])
    before_word = re.match(r" [^\W\d]", line[mark.end : mark.end + 2])
    return bool(after_word and before_word and figures == 1 and mark.label.islower())


def _any_of(labels: Iterable[str]) -> str:
    longest_first = sorted(labels, key=lambda label: (-len(label), label))
    return "|".join(label.replace(" ", r"[ _'/.,-]{1,2}") for label in longest_first) or "(?!)"


@cache
def _pattern(lexicon: Lexicon) -> _Pattern:
    vocabulary = lexicon.vocabulary
    figure = rf"(?>{vocabulary.notation or '(?!)'}|{DICE}|{_NUMBER})(?!\w)"
    parts: dict[str, str] = {}
    meanings: dict[str, tuple[bool, str]] = {}

    def add(pattern: str, of_attack: bool, field: str = "") -> None:
        name = f"part{len(parts)}"
        parts[name], meanings[name] = pattern, (of_attack, field)

    for of_attack, labels, fields, link in (
        (False, lexicon.figures | dict.fromkeys(lexicon.unused, ""), lexicon.fields, _LINK),
        (True, lexicon.attack_figures, lexicon.attack_fields, _ATTACK_LINK),
    ):
        kinds = {label: fields.get(name) for label, name in labels.items() if name not in ("name", "notes")}
        worded = [label for label, field in kinds.items() if isinstance(field, Flag | Choice)]
        lists = [label for label, field in kinds.items() if isinstance(field, Wholes)]
        add(rf"({_any_of(worded)}) ?[:=] ?([^\W\d][^,;:|\[\]()\d]{{0,40}}+)(?![:\d])", of_attack)
        add(rf"({_any_of(lists)}){link}({_NUMBERS})", of_attack)
        add(rf"({_any_of(kinds.keys() - {*worded, *lists})}){_ASIDE}{link}({figure})", of_attack)
    for field, shape in vocabulary.shapes.items():
        add(
            rf"(?:{shape})(?!\w)" + ("" if re.compile(shape).groups else "((?!))?"),
            field in lexicon.attack_fields,
            field,
        )
    either = "|".join(f"(?P<{name}>{pattern})" for name, pattern in parts.items())
    return _Pattern(re.compile(rf"(?<!\w)(?<!\d[.,](?=\d++[^\dd]))(?:{either})"), meanings)
