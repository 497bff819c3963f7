"""Characters checked against their game's sheet, and worded. With none given, the game's samples."""

from rules.catalogue import sheet, sheet_layout
from rules.core import InputError, Switches
from rules.core.answers.reply import Reply
from rules.core.characters.reading import MAX_CHARACTERS_A_GAME, read_character
from rules.core.characters.reply import character_reply, samples
from rules.core.wording.locale import Locale
from rules.core.wording.text import t
from rules.requests.parts import Request

KEYS = ("sheets", "characters", "typed_in", "printed", "rulings")


def answer(request: Request, locale: Locale) -> Reply:
    game = request.game("sheets", played=True)
    game_id, switches = game.id, Switches(request.rulings(game), game.id)
    declared, given = sheet(game_id), request.optional("characters", list)
    if given and len(given) > MAX_CHARACTERS_A_GAME:
        raise InputError("too_many", t("A game holds {n} characters at most.", n=MAX_CHARACTERS_A_GAME), "characters")
    typist = Locale() if given is None else request.typist(locale)
    read = [read_character(declared, raw, typist) for raw in (samples(declared, locale) if given is None else given)]
    reply: Reply = {
        "characters": [one.plain for one in read],
        "shown": [character_reply(declared, one, locale) for one in read],
    }
    if request.flag("printed"):
        from rules.core.characters.printed import filled_sheet

        reply["printed"] = [filled_sheet(sheet_layout(game_id), one, locale, switches) for one in read]
    return reply
