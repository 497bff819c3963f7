"""A character as a reader found it, before any figure is checked, and the limits of an import."""

from dataclasses import dataclass, field

from rules.core.characters.reading import MAX_ATTACKS, MAX_CHARACTERS_A_GAME
from rules.core.inputs.errors import InputError
from rules.core.wording.text import Json, Text, t

MAX_FILE_BYTES = 2_000_000
_QUOTED_LENGTH = 60
_MOST_QUOTED = 12

Cells = dict[str, Json]


@dataclass(eq=False, repr=False)
class Draft:
    name: Json = ""
    cells: Cells = field(default_factory=dict)
    attacks: list[Cells] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    remarks: list[Text] = field(default_factory=list)
    """Sentences for the notes, which put the character's name before each."""
    exact: bool = False
    """From our own export: nothing is to be guessed or filled in."""

    def arm(self, attack: Cells) -> None:
        if len(self.attacks) == MAX_ATTACKS:
            message = t("{name} has more than {n} attacks, which is the limit.", name=quoted(self.name), n=MAX_ATTACKS)
            raise InputError("too_many", message)
        self.attacks.append(attack)


@dataclass(eq=False, repr=False)
class Findings:
    """What a whole file holds."""

    drafts: list[Draft] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    remarks: list[Text] = field(default_factory=list)

    def add(self, draft: Draft) -> Draft:
        check_count(len(self.drafts) + 1)
        self.drafts.append(draft)
        return draft


def check_count(characters: int) -> None:
    if characters > MAX_CHARACTERS_A_GAME:
        raise InputError("too_many", t("A game holds {n} characters at most.", n=MAX_CHARACTERS_A_GAME))


def too_large() -> InputError:
    return InputError("too_large", t("The file is over {n} MB.", n=MAX_FILE_BYTES // 10**6))


def is_too_large(text: str) -> bool:
    return len(text) > MAX_FILE_BYTES or len(text.encode(errors="replace")) > MAX_FILE_BYTES


def shortened(found: Json) -> str:
    """Anything from a file, short enough for a note."""
    plain = isinstance(found, str | float | bool) or (isinstance(found, int) and abs(found) < 10**_QUOTED_LENGTH)
    text = " ".join(str(found).split()) if plain else "…"
    return text if len(text) <= _QUOTED_LENGTH else text[: _QUOTED_LENGTH - 1] + "…"


def quoted(found: Json) -> Text:
    return t("“{words}”", words=shortened(found))


def left_out_remark(pieces: list[str]) -> list[Text]:
    distinct = list(dict.fromkeys(pieces))
    listed = tuple(map(quoted, distinct[:_MOST_QUOTED]))
    more = (t("{n} more", n=len(distinct) - _MOST_QUOTED),) if len(distinct) > _MOST_QUOTED else ()
    return [t("Left out: {pieces}.", pieces=listed + more)] if distinct else []
