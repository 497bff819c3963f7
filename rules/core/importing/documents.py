"""Characters as JSON: our own export, a bare list, or a single one."""

import json
from collections.abc import Collection

from rules.core.characters.reading import MAX_SKILLS
from rules.core.importing.drafts import Draft, Findings, entry_of, quoted, shortened
from rules.core.importing.limits import check_count
from rules.core.importing.vocabulary import Lexicon
from rules.core.inputs.errors import InputError
from rules.core.wording.text import Json, t

FORMAT = "paravent-characters"
VERSION = 2
_ENCOUNTER = "paravent-encounter"


class OtherGameError(InputError):
    """Whoever knows the games can word it better, from `game_id`."""

    def __init__(self, game_id: Json) -> None:
        super().__init__("other_game", t("These characters are for another game: {game}.", game=quoted(game_id)))
        self.game_id = game_id


def check_game(found: Json, game_id: str) -> None:
    if not isinstance(found, str) or found.strip().lower() != game_id:
        raise OtherGameError(found)


def read_document(text: str, game_id: str, lexicon: Lexicon, findings: Findings) -> None:
    try:
        found = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError("damaged", t("The file is damaged: it is not whole JSON.")) from None
    version = _version(found) if isinstance(found, dict) and "format" in found else None
    if isinstance(found, dict) and (version or isinstance(found.get("characters"), list)):
        check_game(found.get("game", game_id), game_id)
        found = found["characters"]
    characters = found if isinstance(found, list) else [found]
    check_count(len(characters))
    for one in characters:
        if version is None:
            _check_ours(one, lexicon)
        if isinstance(one, dict) and "name" in one:
            findings.add(_draft(one)).version = version
        else:
            findings.left_out.append(shortened(one))


def _version(document: dict[str, Json]) -> int:
    kind, version = document["format"], document.get("version", 1)
    if kind == _ENCOUNTER:
        message = t("This file is a saved fight, not a list of characters. Open it in the tracker.")
        raise InputError("encounter", message)
    if kind != FORMAT:
        raise InputError("unknown_format", t("This JSON file is not a Paravent list of characters."))
    if type(version) is int and version > VERSION:
        raise InputError("newer", t("These characters come from a newer Paravent. Update the site to import them."))
    known = [number for number in range(1, VERSION + 1) if version in (number, str(number))]
    if not known or not isinstance(document.get("characters"), list):
        raise InputError("damaged", t("The file is damaged: its version or its characters are missing."))
    return known[0]


def _check_ours(one: Json, lexicon: Lexicon) -> None:
    """Another program's "strength" or "armour" need not mean what ours does."""

    def check(cells: Json, known: Collection[str]) -> None:
        unknown = [name for name in lexicon.sheet.respell(dict(cells)) if name not in known]
        if unknown:
            message = t(
                "This JSON comes from another program: our characters have no field {field}. Paste a stat block."
            )
            raise InputError("unknown_format", message.filled(field=quoted(unknown[0])))

    if not isinstance(one, dict):
        raise InputError("unknown_format", t("This JSON file is not a Paravent list of characters."))
    check(one, {*lexicon.fields, "attacks", "skills"})
    for attack in one["attacks"] if isinstance(one.get("attacks"), list) else ():
        check(attack if isinstance(attack, dict) else {}, {"name", *lexicon.attack_fields})


def _draft(cells: dict[str, Json]) -> Draft:
    draft = Draft(exact=True)
    for name, add in (("attacks", draft.arm), ("skills", draft.skills.append)):
        rows = cells.pop(name, None) or []
        if isinstance(rows, list) and len(rows) > MAX_SKILLS and name == "skills":
            raise InputError("too_many", t("{n} rows at most.", n=MAX_SKILLS))
        for row in rows if isinstance(rows, list) else [rows]:
            if isinstance(row, dict):
                add(entry_of(row))
            else:
                draft.leave(f"{name} {shortened(row)}")
    entry_of(cells, draft)
    return draft
