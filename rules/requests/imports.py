"""Characters from text or from a file's bytes, with notes on them and questions on what is in doubt."""

import binascii
from functools import cache

from rules.catalogue import GAME_IDS, game, sheet, vocabulary
from rules.core import InputError
from rules.core.answers.reply import Reply
from rules.core.importing.documents import OtherGameError
from rules.core.importing.files import read_file
from rules.core.importing.libraries import MissingLibraryError
from rules.core.importing.limits import MAX_FILE_BYTES, too_large
from rules.core.importing.reply import import_reply
from rules.core.importing.vocabulary import Lexicon
from rules.core.wording.locale import Locale
from rules.core.wording.text import t
from rules.requests.parts import Request, bad_request, refusal

KEYS = ("import", "text", "base64", "answers", "preview")


def answer(request: Request, locale: Locale) -> Reply:
    game_id = request.game("import", played=True).id
    text, encoded = request.optional("text", str), request.optional("base64", str)
    answers, preview = request.optional("answers", dict) or {}, request.flag("preview")
    if (text is None) == (encoded is None):
        raise bad_request("text", t("either text or base64"))
    lexicon = _lexicon(game_id)
    try:
        findings = read_file(_bytes(encoded) if text is None else text, game_id, lexicon, answers, locale)
        return import_reply(findings, lexicon, locale, preview)
    except InputError as error:
        message = error.message
        if isinstance(error, OtherGameError) and error.game_id in GAME_IDS:
            message = t("These characters are for another game: {game}.", game=game(error.game_id).name)
        refused = refusal(InputError(error.code, message, "base64" if text is None else "text"), locale)
        return refused | ({"library": error.library} if isinstance(error, MissingLibraryError) else {})


@cache
def _lexicon(game_id: str) -> Lexicon:
    return Lexicon(sheet(game_id), vocabulary(game_id))


def _bytes(encoded: str) -> bytes:
    if len(encoded) > 2 * MAX_FILE_BYTES:
        raise too_large()
    try:
        return binascii.a2b_base64("".join(encoded.split()), strict_mode=True)
    except ValueError:
        raise bad_request("base64", "base64") from None
