"""What each heading of a spreadsheet stands for."""

import re
from typing import NamedTuple

from rules.core.importing.labels import key, keys
from rules.core.importing.vocabulary import ATTACK_LABELS, SKILL_LABELS, Lexicon, labels_of

GAME_HEADING = "Paravent"
"""Our own export names its game in this column."""
GAME, SKILLS = "paravent", "skills"
_NAMES, _SKILLS = keys(ATTACK_LABELS), keys(SKILL_LABELS)
_ATTACK = "|".join(sorted(_NAMES, key=lambda label: (-len(label), label)))
_MOST = re.compile(r"^(?:max|maximum) | (?:max|maximum)$")
_OF_ATTACK = re.compile(
    rf"(?:(?P<attack>{_ATTACK})(?: ?(?P<before>\d{{1,2}}))?\b ?)?(?P<label>.*?) ?(?P<after>\d{{1,2}})?"
)


class Column(NamedTuple):
    heading: str
    field: str = ""
    """Empty if the sheet has no place for it."""
    attack: int | None = None


def read_columns(headings: list[str], lexicon: Lexicon) -> list[Column]:
    columns: list[Column] = []
    taken: set[tuple[str, int]] = set()
    own = labels_of(lexicon.sheet.attack_fields)
    current, is_export = 0, GAME_HEADING in headings
    for heading in headings:
        label = key(heading)
        field = GAME if label == GAME else SKILLS if label in _SKILLS else lexicon.field_of(heading) or ""
        field = field or lexicon.figures.get(_MOST.sub("", label), "")
        of_attack, as_the_sheet, number = _attack_column(label, lexicon, own)
        if not of_attack or (field and (is_export or not (current and label in lexicon.attack_figures))):
            columns.append(Column(heading, field))
            continue
        # Where "Weapon" follows "Attack", or "Damage" follows "DV", it is what the sheet means by it.
        is_repeated = any(key(column.heading) == label for column in columns[-2 * len(own) :])
        again = (of_attack, number or current) in taken
        if as_the_sheet and not is_repeated and (again or (is_export and number)):
            of_attack, again = as_the_sheet, False
        current = number or max(1, current + (again and of_attack == "name"))
        columns.append(Column(heading) if (of_attack, current) in taken else Column(heading, of_attack, current))
        taken.add((of_attack, current))
    return columns


def count_figures(columns: list[Column]) -> int:
    return sum(column.field not in ("", "name", "notes", SKILLS) and column.attack is None for column in columns)


def _attack_column(label: str, lexicon: Lexicon, own: dict[str, str]) -> tuple[str, str, int]:
    """The field, the sheet's own meaning and the attack's number, from "Attack 2: Skill", "Damage 2" or "Weapon"."""
    if label in lexicon.attack_figures and label not in _NAMES:
        return lexicon.attack_figures[label], own.get(label, ""), 0
    parts = _OF_ATTACK.fullmatch(label)
    if not parts:
        return "", "", 0
    is_name = parts["attack"] and parts["label"] in ("", "name", "nom")
    field = "name" if is_name else lexicon.attack_figures.get(parts["label"], "")
    return field, own.get(parts["label"] or label, ""), int(parts["before"] or parts["after"] or 0)
