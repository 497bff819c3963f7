"""What the games' own readers have to say. They are worded here, so that an import has one catalogue."""

from rules.core.importing.drafts import quoted
from rules.core.inputs.errors import InputError
from rules.core.wording.text import Json, Text, t


def bonus_taken_off(attack: Json, typed: str, kept: str) -> Text:
    message = t("The damage of {attack} is kept as {kept}, not {typed}: the damage bonus is added in the fight.")
    return message.filled(attack=quoted(attack), typed=typed, kept=kept)


def needs_pool(attack: Json) -> Text:
    return t("{attack} needs a dice pool: none was found for it.", attack=quoted(attack))


def unreadable_damage(attack: Json, code: str) -> Text:
    return t("{attack} was left out: its damage, {code}, cannot be read.", attack=quoted(attack), code=quoted(code))


def not_chummer_4() -> InputError:
    return InputError("unknown_format", t("This XML file is not a character saved by Chummer for Shadowrun 4."))
