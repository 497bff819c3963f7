"""A stat block that would import, made from the game's first sample."""

from rules.core.characters.reading import read_character
from rules.core.characters.reply import samples
from rules.core.characters.sheet import AnySheet
from rules.core.inputs.fields import Choice, Choices, Field, Flag
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, show


def example_block(sheet: AnySheet, locale: Locale) -> str:
    sample = read_character(sheet, samples(sheet, locale)[0], Locale()).plain
    attack = sample["attacks"][0]

    def said(field: Field, value: Json) -> str:
        label = field.label.show(locale)
        if isinstance(field, Choice):
            return show(field.options[value], locale)
        return label if isinstance(field, Flag) else f"{label} {value}"

    def listed(fields: list[Field], cells: dict[str, Json]) -> str:
        return ", ".join(said(field, cells[field.name]) for field in fields if not field.rare and cells.get(field.name))

    figures = listed([field for field in sheet.fields if not isinstance(field, Choice | Choices | Flag)], sample)
    return f"{sample['name']}\n{figures}\n{attack['name']} ({listed(list(sheet.attack_fields), attack)})"
