"""Characters as a file that imports as the same characters."""

import csv
import io
import json
from collections.abc import Sequence

from rules.core.characters.reading import NAME, NOTES, PLAYER
from rules.core.characters.sheet import AnySheet
from rules.core.importing.apostrophes import guarded
from rules.core.importing.columns import GAME_HEADING
from rules.core.importing.documents import FORMAT, VERSION
from rules.core.importing.drafts import Cells
from rules.core.inputs.fields import Choice, Choices, Field
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, show, t


def as_json(game_id: str, characters: Sequence[Cells]) -> str:
    """One character a line."""
    opening = json.dumps({"format": FORMAT, "version": VERSION, "game": game_id}).removesuffix("}")
    lines = ",\n".join(json.dumps(one, ensure_ascii=False) for one in characters)
    return f'{opening}, "characters": [\n{lines}\n]}}\n'


def as_csv(game_id: str, sheet: AnySheet, characters: Sequence[Cells], locale: Locale) -> str:
    """One character a row, so that the rows can be sorted. The byte order mark tells Excel that it is UTF-8."""
    own, of_attack = (NAME, PLAYER, *sheet.fields), (NAME, *sheet.attack_fields)
    most = max(len(one["attacks"]) for one in characters)
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if locale.lang == "fr" else ",")
    attack_headings = [
        t("Attack {n}", n=number) if field is NAME else t("Attack {n}: {label}", n=number, label=field.label)
        for number in range(1, most + 1)
        for field in of_attack
    ]
    headings = [*(field.label for field in own), *attack_headings, t("Skills"), NOTES.label]
    writer.writerow([*(heading.show(locale) for heading in headings), GAME_HEADING])
    for one in characters:
        attacks: list[Cells] = [*one["attacks"], *[{}] * (most - len(one["attacks"]))]
        parts = [(one, own), *((attack, of_attack) for attack in attacks)]
        figures = (_cell(field, cells.get(field.name), locale) for cells, fields in parts for field in fields)
        skills = "\n".join(f"{skill['name']}: {skill['score']}" for skill in one.get("skills", ()))
        writer.writerow([*figures, guarded(skills), guarded(one["notes"]), game_id])
    return "\ufeff" + text.getvalue()


def _cell(field: Field, value: Json, locale: Locale) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return show(value, locale)
    if isinstance(value, int | float):
        return str(value).replace(".", "," if locale.lang == "fr" else ".")
    if isinstance(field, Choices):
        return guarded(", ".join(show(field.options[option], locale) for option in value))
    return guarded(show(field.options[value], locale) if isinstance(field, Choice) else value)
