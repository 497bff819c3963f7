"""A character as it was typed or stored, to plain JSON and to the game's own record."""

import json
import re
from dataclasses import KW_ONLY, dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple

from rules.core.characters.sheet import AnySheet, Skill
from rules.core.inputs.errors import InputError
from rules.core.inputs.fields import Choice, Context, Dice, Field, Flag, Line, Reading, Wholes
from rules.core.inputs.parsing import tidy
from rules.core.inputs.reading import read_fields
from rules.core.inputs.rows import Rows
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, t

MAX_CHARACTERS_A_GAME = 500
MAX_ATTACKS = 40
MAX_SKILLS = 100
MAX_NOTES = 20_000


class Notes(Field):
    """Free text that keeps its lines."""

    widget = "notes"

    def read(self, raw: Json, context: Context) -> Reading:
        if raw is not None and not isinstance(raw, str):
            raise InputError("not_text", t("This input takes text."))
        text = "\n".join((raw or "").splitlines()).strip()
        if len(text) > MAX_NOTES:
            raise InputError("too_long", t("{n} characters at most.", n=MAX_NOTES))
        return Reading(text, text)


@dataclass(eq=False, repr=False)
class _Attacks(Rows):
    _: KW_ONLY
    sheet: AnySheet

    def cells(self, row: Json) -> list[Json]:
        names = [column.name for column in self.columns]
        return super().cells(self.sheet.respell(dict(zip(names, super().cells(row), strict=True))))


NAME = Line("name", t("Name"))
PLAYER = Flag("player", t("A player's character"))
NOTES = Notes("notes", t("Notes"))


class Read(NamedTuple):
    plain: dict[str, Json]
    """What is stored and exported. It leaves out the figures that were not given."""
    record: Any


@cache
def sheet_fields(sheet: AnySheet) -> tuple[Field, ...]:
    attacks = _Attacks("attacks", t("Attacks"), (NAME, *sheet.attack_fields), most=MAX_ATTACKS, sheet=sheet)
    skills = [Rows("skills", t("Skills"), (NAME, sheet.score), most=MAX_SKILLS)] if sheet.score else []
    return NAME, PLAYER, *sheet.fields, attacks, *skills, NOTES


def read_character(sheet: AnySheet, raw: Json, locale: Locale) -> Read:
    """Raises InputError, naming the sheet's field."""
    if not isinstance(raw, dict):
        raise InputError("not_a_character", t("A character is an object with a name."), "character")
    raw = sheet.respell(dict(raw))
    inputs = read_fields(sheet_fields(sheet), raw, locale)
    if "name" in inputs.readings and not inputs.readings["name"].value:
        inputs.errors.insert(0, InputError("missing", t("Give a name."), "name"))
    inputs.check()
    for question in inputs.questions():
        raise InputError("ambiguous", question.message, question.field)
    values, neutral = inputs.values(), inputs.neutral()
    given = {field.name: _plain(field, neutral[field.name]) for field in sheet.fields if _is_given(field, raw, values)}
    attacks = [_plain_attack(sheet, cells) for cells in neutral["attacks"]]
    plain = {"name": values["name"], "player": values["player"], **given, "attacks": attacks}
    if sheet.score:
        values["skills"] = _skills(values["skills"])
        plain |= {"skills": [skill._asdict() for skill in values["skills"]]} if values["skills"] else {}
    plain["notes"] = values.pop("notes")
    values |= {name: derive(values) for name, derive in sheet.derived.items() if values[name] is None}
    values["attacks"] = tuple(sheet.attack(**row | {"name": row["name"] or ""}) for row in values["attacks"])
    return Read(plain, sheet.character(**values))


def stored_character(sheet: AnySheet, plain: Json) -> Read:
    """Each request opens all of a fight's sheets again, so they are read once."""
    return _stored_character(sheet, json.dumps(plain))


@lru_cache(maxsize=1024)
def _stored_character(sheet: AnySheet, text: str) -> Read:
    return read_character(sheet, json.loads(text), Locale())


def attacks_of(sheet: AnySheet, character: Any) -> tuple[Any, ...]:
    return character.attacks or (sheet.unarmed(character),)


def find_attack(sheet: AnySheet, character: Any, wanted: str) -> int:
    """Its place among the character's attacks, from its name or from "#2" for the second."""
    names = [attack.name.casefold() for attack in attacks_of(sheet, character)]
    places = [f"#{number}" for number in range(1, len(names) + 1)]
    for known in (places, names):
        if wanted.casefold() in known:
            return known.index(wanted.casefold())
    message = t("{name} has no attack “{attack}”.", name=character.name, attack=wanted)
    raise InputError("unknown_option", message, "attack")


def _skills(rows: tuple[dict[str, Any], ...]) -> tuple[Skill, ...]:
    if not all(row["name"] and row["score"] is not None for row in rows):
        raise InputError("missing", t("Give each skill a name and a figure."), "skills")
    return tuple(Skill(**row) for row in rows)


def _is_given(field: Field, raw: dict[str, Json], values: dict[str, Any]) -> bool:
    """A form always sends its ticks and menus, so only a change counts."""
    if isinstance(field, Flag | Choice):
        return bool(values[field.name] != field.default)
    given = raw.get(field.name)
    return bool(tidy(given)) if isinstance(given, str) else given not in (None, [])


def _plain_attack(sheet: AnySheet, cells: list[Json]) -> dict[str, Json]:
    name, *rest = cells
    figures = zip(sheet.attack_fields, rest, strict=True)
    return {"name": name} | {field.name: _plain(field, cell) for field, cell in figures if cell != ""}


def _plain(field: Field, neutral: Json) -> Json:
    if isinstance(field, Line | Dice | Wholes | Choice) or not re.fullmatch(r"-?\d+(\.\d+)?", str(neutral)):
        return neutral
    return float(neutral) if "." in neutral else int(neutral)
