"""Word characters for one reader."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from rules.core.answers.reply import Reply
from rules.core.characters.reading import Read, attacks_of
from rules.core.characters.sheet import AnySheet
from rules.core.inputs.fields import Choice, Choices, Field, Flag
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, Text, Value, show, t
from rules.core.wording.values import Percent

_UNNAMED, _UNARMED = t("Attack"), t("Unarmed")


def attack_name(character: Any, attack: Any) -> Value:
    name: str = attack.name
    return name or (_UNNAMED if attack in character.attacks else _UNARMED)


def attack_lines(sheet: AnySheet, character: Any, locale: Locale) -> list[Json]:
    return [
        {
            "name": show(attack_name(character, attack), locale),
            "text": show(sheet.attack_summary(character, attack), locale),
        }
        for attack in attacks_of(sheet, character)
    ]


def character_reply(sheet: AnySheet, read: Read, locale: Locale) -> Reply:
    """`missing` names the figures that took a default, and that the sheet shows without being unfolded."""
    expected = [field for field in sheet.fields if not field.rare and not isinstance(field, Flag | Choice | Choices)]
    return {
        "figures": [
            {"label": label.show(locale), "text": show(value, locale)} for label, value in sheet.summary(read.record)
        ],
        "given": [
            {"label": field.label.show(locale), "text": show(as_given(field, read.plain[field.name]), locale)}
            for field in sheet.fields
            if field.name in read.plain
        ],
        "attacks": attack_lines(sheet, read.record, locale),
        "skills": [
            {"name": name, "text": _score(sheet, score, locale)} for name, score in getattr(read.record, "skills", ())
        ],
        "doubts": [
            {
                "message": message.show(locale),
                "options": [{"label": label.show(locale), "fields": dict(fields)} for label, fields in options],
            }
            for message, options in sheet.doubts(read.record)
        ],
        "missing": [field.label.show(locale) for field in expected if field.name not in {*read.plain, *sheet.derived}],
    }


def _score(sheet: AnySheet, score: int, locale: Locale) -> str:
    return show(Percent(score) if sheet.score and sheet.score.percent else score, locale)


def as_given(field: Field, plain: Json) -> Value:
    if isinstance(field, Choice):
        return field.options[plain]
    if isinstance(field, Choices):
        return tuple(field.options[option] for option in plain)
    if isinstance(field, Flag):
        return t("yes") if plain else t("no")
    return Fraction(repr(plain)) if isinstance(plain, float) else plain if isinstance(plain, int) else str(plain)


def samples(sheet: AnySheet, locale: Locale) -> list[Json]:
    def worded(part: Json) -> Json:
        if isinstance(part, Mapping):
            return {name: worded(value) for name, value in part.items()}
        if isinstance(part, list | tuple):
            return list(map(worded, part))
        return part.show(locale) if isinstance(part, Text) else part

    return list(map(worded, sheet.samples))
