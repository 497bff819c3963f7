"""What goes on a blank character sheet: the fields that the game declares."""

from collections.abc import Sequence

from generator.translating.site import t
from rules.catalogue import sheet
from rules.core import Choice, Choices, Field, Flag, Game, Number
from rules.core.wording.locale import Locale
from rules.core.wording.text import Json, show


def blank_sheet(game: Game, locale: Locale) -> Json:
    declared = sheet(game.id)
    return {
        "name": t("Name").show(locale),
        "character": _places(declared.fields, locale),
        "attacks": t("Attacks").show(locale),
        "attack": _places(declared.attack_fields, locale),
    }


def _places(fields: Sequence[Field], locale: Locale) -> Json:
    """Fields by how a pencil fills them in: written, ticked among options, or ticked alone."""
    places: dict[str, list[Json]] = {"written": [], "choices": [], "flags": []}
    for field in fields:
        label = field.label.show(locale)
        if isinstance(field, Flag):
            places["flags"].append(label)
        elif isinstance(field, Choice | Choices):
            places["choices"].append({"label": label, "options": [show(one, locale) for one in field.options.values()]})
        else:
            places["written"].append(
                {"label": label, "unit": "%" if isinstance(field, Number) and field.percent else ""}
            )
    return places
