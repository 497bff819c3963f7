"""What each heading of a spreadsheet stands for."""

import re
from typing import NamedTuple

from rules.core.importing.folding import key
from rules.core.importing.vocabulary import ATTACK_LABELS, Lexicon, keys

GAME_HEADING = "Paravent"
"""Our own export names its game in this column."""
GAME = "paravent"
_LONGEST_HEADING = 120
_NAMES = keys(ATTACK_LABELS)
_ATTACK = "|".join(sorted(_NAMES, key=lambda label: (-len(label), label)))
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
    taken: set[tuple[str, int | None]] = set()
    seen: set[str] = set()
    current, ours = 0, GAME_HEADING in headings
    for heading in headings:
        label = key(heading[:_LONGEST_HEADING])
        field, attack = GAME if label == GAME else lexicon.figures.get(label, ""), None
        of_attack, otherwise, number = _attack_column(label, lexicon)
        if of_attack and (not field or (field, None) in taken or (current and label in lexicon.attack_figures)):
            # Where "Weapon" follows "Attack", or "Damage" follows "DV", it is what the sheet means by it.
            again = (of_attack, number or current) in taken
            if otherwise and label not in seen and (again or (ours and number)):
                of_attack, again = otherwise, False
            field, current = of_attack, number or max(1, current + (again and of_attack == "name"))
            attack = current
        columns.append(Column(heading) if (field, attack) in taken else Column(heading, field, attack))
        taken.add((field, attack))
        seen.add(label)
    return columns


def count_figures(columns: list[Column]) -> int:
    return sum(column.field not in ("", "name", "notes") and column.attack is None for column in columns)


def _attack_column(label: str, lexicon: Lexicon) -> tuple[str, str, int]:
    """The field, its other meaning and the attack's number, from "Attack 2: Skill", "Damage 2" or "Weapon"."""
    if label in lexicon.attack_figures and label not in _NAMES:
        return lexicon.attack_figures[label], lexicon.exported.get(label, ""), 0
    parts = _OF_ATTACK.fullmatch(label)
    if not parts:
        return "", "", 0
    is_name = parts["attack"] and parts["label"] in ("", "name", "nom")
    field = "name" if is_name else lexicon.attack_figures.get(parts["label"], "")
    return field, lexicon.exported.get(parts["label"] or label, ""), int(parts["before"] or parts["after"] or 0)
