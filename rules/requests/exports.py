"""Characters as the text of a JSON or CSV file."""

from rules.catalogue import sheet
from rules.core import InputError
from rules.core.answers.reply import Reply
from rules.core.characters.reading import MAX_CHARACTERS_A_GAME, read_character
from rules.core.importing.exports import as_csv, as_json
from rules.core.importing.limits import MAX_FILE_BYTES, is_too_large
from rules.core.wording.locale import Locale
from rules.core.wording.text import t
from rules.requests.parts import Request

KEYS = ("export", "characters", "format")


def answer(request: Request, locale: Locale) -> Reply:
    game_id, given = request.game("export", played=True).id, request.optional("characters", list)
    as_table, declared = request.one_of("format", ("json", "csv")) == "csv", sheet(game_id)
    if not given:
        raise InputError("missing", t("There is no character to export."), "characters")
    if len(given) > MAX_CHARACTERS_A_GAME:
        raise InputError("too_many", t("A game holds {n} characters at most.", n=MAX_CHARACTERS_A_GAME), "characters")
    characters = [read_character(declared, raw, Locale()).plain for raw in given]
    text = as_csv(game_id, declared, characters, locale) if as_table else as_json(game_id, characters)
    if is_too_large(text):
        message = t("The file would be over {n} MB, too large to import again. Export fewer characters at a time.")
        raise InputError("too_large", message.filled(n=MAX_FILE_BYTES // 10**6), "characters")
    return {"text": text}
