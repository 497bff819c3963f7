"""The figures within a line: those that follow a label, and those that their shape gives away."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from rules.core.importing.labels import any_of, words_of
from rules.core.importing.page import CLAIMED, Mark, Page
from rules.core.importing.vocabulary import Lexicon, spellings
from rules.core.inputs.fields import Choice, Choices, Dice, Field, Flag, Measure, Wholes

# Every repeat is bounded or possessive, so that no line takes quadratic time.
_DIE = r"\d{0,3}d(?:\d{1,3}|%)(?:(?: ?[x×*] ?\d{1,3}(?:[.,]\d(?![\dd]))?+|/[2-4]| / 2(?! ?[a-z]))(?!\d|d\d))?"
DICE = rf"[+-]?{_DIE}(?: ?[+-] ?(?:{_DIE}|\d{{1,5}}(?! ?[%/])\b)){{0,9}}"
_NUMBER = r"(?:\d++(?:[.,]\d++(?!d\d))?+(?: ?½)?+|[.,]\d++|½)(?: ?%)?+"
_NUMBERS = rf"(?:[+-] ?)?{_NUMBER}(?:(?:[+-]| ?/ ?| of | sur ){_NUMBER}(?!\w)){{0,9}}"
_ROLL = rf"(?:\({DICE}\) ?[x×*] ?\d{{1,2}}|{DICE}|\({DICE}\))"
_AVERAGE = r"\d{1,3}(?: ?- ?\d{1,3})?+(?! ?%|\w)"
SAYS_AVERAGE = r"(?:average|avg?|moyenne|moy)[.: ]++"
FURTHER_COLUMNS = r"(?:(?:[ |]++\d{1,3}(?!\w)){1,12}+(?=[ |]*+$))?"
FIGURE = (
    rf"(?:{_ROLL}(?: ?[(\[](?:{SAYS_AVERAGE})?{_AVERAGE}[)\]]|[ |:=]++{_AVERAGE})?"
    rf"|{_NUMBERS}(?: ?[(\[] ?(?:\d{{1,3}}|{_ROLL}) ?[)\]]|[ |]++{_ROLL}(?=[ |]*+$| [a-z]{{3}} \d))?){FURTHER_COLUMNS}"
)
"""All that may be written for one number: "3D6 (10-11)", "4 (6)", or one for each column of a table."""
_UNREAD = r"(?:(?! / \d++(?!d\d)) ?[+x×*/] ?[\d½][^\s,;|()\[\]\0]{0,20}+)?"
"""A figure that goes on in some unknown way is taken whole, and so refused rather than cut short."""
_START = r"(?<!\w)(?<!\d[.,](?=\d++[^\dd]))"
_ASIDE = r"(?:\)| ?\([^()\d\0]{1,30}\))?"
_LINK = r"(?:[,;](?=\d[^,; ]*+;*$)|\.++(?!\d)| -++(?= \d)| ?[(\[](?=[\d+-][^()\[\]]{0,12}[)\]](?! \d++ ?%)))?+[ :=|]*+"
_POINTS = r"(?:[ -]?(?:points?|pts?)\b\.?)"
_QUALIFIER = r"(?:(?:average|avg?|total|max|maximum|natural)\.? )?"
_YES_OR_NO = ("yes", "no", "oui", "non", "true", "false", "vrai", "faux")


class _Value(NamedTuple):
    regex: re.Pattern[str]
    """From the end of the label: an aside in brackets, then the figure."""
    of_attack: bool


class _Patterns(NamedTuple):
    labels: re.Pattern[str]
    values: dict[str, list[_Value]]
    """By label."""
    shapes: dict[str, re.Pattern[str]]
    """By field."""


def find_marks(page: Page, start: int, end: int) -> list[Mark]:
    """Where two overlap, the first and longest holds. A character's figure must stand apart from prose."""
    seen = start, page.plain[start:end]
    if seen not in page.marks:
        page.marks[seen] = _marks(page, start, end) if re.search(r"[\d½:=]", seen[1]) else []
    return page.marks[seen]


def _marks(page: Page, start: int, end: int) -> list[Mark]:
    marks: list[Mark] = []
    for mark in sorted(_candidates(page, start, end), key=lambda mark: (mark.start, -mark.end)):
        if not marks or mark.start >= marks[-1].end:
            marks.append(mark)
    kept: list[Mark] = []
    for run in runs(page, marks):
        kept += run if run[0].of_attack or _stands_apart(page, run, kept, start, end) else []
    return kept


def runs(page: Page, marks: list[Mark]) -> Iterator[list[Mark]]:
    """A character's figures with only punctuation, or a note in brackets, between them. An attack's come alone."""
    run: list[Mark] = []
    for mark in marks:
        between = page.plain[run[-1].end : mark.start] if run else ""
        if run and (mark.of_attack or run[-1].of_attack or re.search(r"\w", re.sub(r"\([^()]*\)", "", between))):
            yield run
            run = []
        run.append(mark)
    yield from [run] if run else []


def _candidates(page: Page, start: int, end: int) -> Iterator[Mark]:
    lexicon, patterns = page.lexicon, _patterns(page.lexicon)
    for found in patterns.labels.finditer(page.plain, start, end):
        label = " ".join(words_of(found[1]))
        for regex, of_attack in patterns.values.get(label, ()):
            # "F+2" is a spirit's formula.
            is_formula = len(label) == 1 and page.plain[found.end() : found.end() + 1] in ("+", "-")
            if not is_formula and (value := regex.match(page.plain, found.end(), end)):
                field = lexicon.attack_figures[label] if of_attack else lexicon.field_of(found[1] + value[1])
                yield Mark(found.start(), value.end(), of_attack, field or "", page.words(*value.span(2)), label)
    for field, regex in patterns.shapes.items():
        for found in regex.finditer(page.plain, start, end):
            yield Mark(*found.span(), True, field, page.words(*found.span(found.lastindex or 0)), "")


def _stands_apart(page: Page, run: list[Mark], earlier: list[Mark], start: int, end: int) -> bool:
    """Not "waits for 3 rounds", "Matrix IP 1", or the L36 in a gun's name."""
    first, last = run[0], run[-1]
    before = page.plain[max(start, first.start - 40) : first.start].rstrip(" ")
    after = page.text[last.end : min(end, last.end + 60)]
    if len(first.label) == 1 and len(run) < 3:
        return not re.search(r"\w", before + after) and not page.plain[first.start + 1].isdigit()
    in_lower_case = page.text[first.start].islower()
    runs_on = re.match(r" [^\W\d]+ [^\W\d]+ [^\W\d]", after) and after[1].islower()
    if re.search(r"[^\W\d]$", before):
        after_another = any(not mark.of_attack for mark in earlier[-1:]) and not in_lower_case
        return not runs_on and (len(run) > 1 or after_another)
    linked = re.search(rf"[:=]|{_POINTS}", page.plain[first.start : first.end])
    return len(run) > 1 or bool(linked) or not (runs_on or (in_lower_case and re.match(r" [^\W\d]", after)))


def _value_pattern(field: Field | None, of_attack: bool, notation: str) -> str:
    if isinstance(field, Flag):
        return any_of(_YES_OR_NO)
    if isinstance(field, Choice | Choices):
        option = any_of({word for name, label in field.options.items() for word in spellings(name, label)})
        return option + (rf"(?:(?:, ?| and | et ){option})*+" if isinstance(field, Choices) else "")
    if isinstance(field, Wholes):
        return r"\d++(?:(?:, ?| ?/ ?| )\d++\b)*+"
    if isinstance(field, Measure):
        return rf"{_NUMBER}(?: \d{{3}}\b)?(?: ?(?:kg|t|tonnes?|lbs?|livres?|m|met(?:re|er)s?|km|ft|feet|pieds?)\b)?"
    if isinstance(field, Dice) and not of_attack:
        return rf"(?>{DICE}|{_NUMBERS}|none|aucun|neant){_UNREAD}"
    if of_attack:
        return rf"(?>{notation}|{DICE}|{_NUMBERS}(?: ?\(\d{{1,2}}\))?){_UNREAD}"
    return rf"(?>{FIGURE}){_UNREAD}"


@cache
def _patterns(lexicon: Lexicon) -> _Patterns:
    vocabulary, values = lexicon.vocabulary, dict[str, list[_Value]]()
    # The "points" of "Move 10 Points de vie 13" are not the first figure's.
    unit = rf"(?:(?! {any_of(label for label in lexicon.figures if label.startswith('p'))}\b){_POINTS})?"
    material = rf" ?: ?(?!non|no |aucun|regen)(?:(?!{any_of(lexicon.figures)}\b)[^\W\d]++[ ,'-]{{1,3}}+){{1,3}}\(?"
    for of_attack, labels, fields in (
        (False, lexicon.figures, lexicon.fields),
        (True, lexicon.attack_figures, lexicon.attack_fields),
    ):
        for label, name in labels.items():
            value = _value_pattern(fields.get(name), of_attack, vocabulary.notation or "(?!)")
            # Brackets may be part of a weapon's figure, as in "RC (1)".
            link = r" ?[:=] ?" if r"\d" not in value else rf"(?:[ :=|]*+|{_LINK})" if of_attack else _LINK
            ways = [(link, value)] * (name not in ("name", "notes"))
            if name == vocabulary.armour != "" and not of_attack:
                ways.append((material, rf"{_NUMBER}(?={_POINTS}|\)|[ .{CLAIMED}]*+$)"))
            for link, value in ways:
                regex = re.compile(rf"({_ASIDE}){link}({value}){unit * (not of_attack)}(?!\w)")
                values.setdefault(label, []).append(_Value(regex, of_attack))
    shapes = {
        field: re.compile(rf"{_START}(?<!\d/)(?>{shape}){_UNREAD * (field == lexicon.damage)}(?!\w)")
        for field, shape in vocabulary.shapes.items()
    }
    return _Patterns(re.compile(rf"(?<!\w){_QUALIFIER}({any_of(values)})(?![^\W\d])"), values, shapes)
