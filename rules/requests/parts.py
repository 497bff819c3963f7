"""The parts that requests have in common, and the reply to a bad one."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rules.catalogue import GAME_IDS, game, played_ids
from rules.core import Game, InputError, Text
from rules.core.answers.reply import Reply, questions
from rules.core.declaring.switches import OURS
from rules.core.inputs.parsing import MAX_CHARACTERS
from rules.core.inputs.reading import read_fields
from rules.core.wording.locale import LANGS, Locale
from rules.core.wording.text import t

_KINDS = {dict: t("an object"), list: t("a list"), int: t("a whole number"), str: t("text")}


class Request(NamedTuple):
    given: dict[Any, Any]

    def one_of(self, key: str, allowed: Sequence[object]) -> Any:
        """The first is the default."""
        chosen = self.given.get(key)
        if chosen is not None and chosen not in allowed:
            raise bad_request(key, " / ".join(map(str, dict.fromkeys(allowed))))
        return chosen or allowed[0]

    def flag(self, key: str) -> bool:
        return bool(self.one_of(key, (False, True)))

    def optional(self, key: str, kind: type) -> Any:
        given = self.given.get(key)
        if given is not None and (not isinstance(given, kind) or isinstance(given, bool)):
            raise bad_request(key, _KINDS[kind])
        return given

    def game(self, key: str, played: bool = False) -> Game:
        """With `played`, one that has characters and fights."""
        ids = played_ids() if played else GAME_IDS
        if not isinstance(game_id := self.given[key], str) or game_id not in ids:
            if game_id in GAME_IDS:
                message = t("{game} has rules and calculators here, but no characters or fights.")
                raise InputError("no_fight", message.filled(game=game(game_id).name), key)
            if key == "tracker":
                raise InputError("unknown_tracker", t("No such tracker."), key)
            raise InputError("unknown_game", t("The games are: {ids}.", ids=", ".join(ids)), key)
        return game(game_id)

    def typist(self, locale: Locale) -> Locale:
        return Locale(self.one_of("typed_in", (locale.lang, *LANGS)), locale.units)

    def rulings(self, owner: Game) -> dict[str, str]:
        """Readings by "game.ruling". An id with no game is of the game asked."""
        chosen = {}
        for given, reading in (self.optional("rulings", dict) or {}).items():
            name = given if not isinstance(given, str) or "." in given else f"{owner.id}.{given}"
            game_id = name.partition(".")[0] if isinstance(name, str) else ""
            ruling = game_id in GAME_IDS and game(game_id).switches().get(name)
            if not ruling:
                message = t("No ruling “{name}” can be switched.", name=str(given)[:MAX_CHARACTERS])
                raise InputError("unknown_ruling", message, "rulings")
            if reading not in (OURS, ruling.switch):
                message = t("“{name}” is read as {ours} or {other}.", name=given, ours=OURS, other=ruling.switch)
                raise InputError("unknown_reading", message, "rulings")
            chosen[name] = reading
        return chosen

    def settings(self, owner: Game) -> dict[str, str]:
        """The game's remembered inputs, such as its ruleset."""
        given = self.optional("settings", dict) or {}
        inputs = read_fields(list(owner.settings().values()) if given else [], given, Locale())
        inputs.check()
        return {name: str(neutral) for name, neutral in inputs.neutral().items() if name in given}


def refusal(error: InputError, locale: Locale) -> Reply:
    def worded(found: InputError) -> Reply:
        return {"field": found.field, "code": found.code, "message": found.message.show(locale)}

    errors = [worded(found) | {"cell": found.cell and list(found.cell)} for found in (error, *error.others)]
    asked = {"questions": questions(error.questions, locale)} if error.questions else {}
    return {"error": worded(error), "errors": errors} | asked | ({"who": error.who} if error.who else {})


def bad_request(key: str, wanted: Text | str) -> InputError:
    return InputError("bad_request", t("Expected {wanted}.", wanted=wanted), key)
