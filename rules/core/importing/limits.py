"""How much an import takes. Past a limit it is refused at once."""

from rules.core.characters.reading import MAX_CHARACTERS_A_GAME
from rules.core.inputs.errors import InputError
from rules.core.wording.text import t

MAX_FILE_BYTES = 20_000_000
MAX_UNPACKED_BYTES = 20_000_000
MAX_CELLS = 200_000
"""Of a workbook."""
MAX_ROWS = 25_000
MAX_LINES = 50_000
MAX_TEXT = 2_000_000
"""The characters of a text of stat blocks."""


def check_count(characters: int) -> None:
    if characters > MAX_CHARACTERS_A_GAME:
        raise InputError("too_many", t("A game holds {n} characters at most.", n=MAX_CHARACTERS_A_GAME))


def check_stat_blocks(text: str) -> None:
    if len(text) > MAX_TEXT or text.count("\n") > MAX_LINES:
        message = t("Stat blocks may run to {lines} lines and {n} characters at most.", lines=MAX_LINES, n=MAX_TEXT)
        raise InputError("too_large", message)


def check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise InputError("too_large", t("A table may run to {n} rows at most.", n=MAX_ROWS))


def too_large() -> InputError:
    return InputError("too_large", t("The file is over {n} MB.", n=MAX_FILE_BYTES // 10**6))


def is_too_large(source: str | bytes) -> bool:
    if isinstance(source, bytes) or len(source) > MAX_FILE_BYTES:
        return len(source) > MAX_FILE_BYTES
    return len(source.encode(errors="replace")) > MAX_FILE_BYTES
