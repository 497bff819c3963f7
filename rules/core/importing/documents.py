"""Characters as JSON: our own export, a bare list, or a single one."""

import json

from rules.core.importing.drafts import Draft, Findings, check_count, quoted, shortened
from rules.core.inputs.errors import InputError
from rules.core.wording.text import Json, t

FORMAT = "paravent-characters"
VERSION = 1
_ENCOUNTER = "paravent-encounter"


class OtherGameError(InputError):
    """Whoever knows the games can word it better, from `game_id`."""

    def __init__(self, game_id: Json) -> None:
        super().__init__("other_game", t("These characters are for another game: {game}.", game=quoted(game_id)))
        self.game_id = game_id


def check_game(found: Json, game_id: str) -> None:
    if not isinstance(found, str) or found.strip().lower() != game_id:
        raise OtherGameError(found)


def read_document(text: str, game_id: str, findings: Findings) -> None:
    try:
        found = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError("damaged", t("The file is damaged: it is not whole JSON.")) from None
    if isinstance(found, dict):
        found = _listed(found, game_id) if "format" in found or "characters" in found else [found]
    check_count(len(found))
    for one in found:
        if isinstance(one, dict) and "name" in one:
            _read_one(one, findings)
        else:
            findings.left_out.append(shortened(json.dumps(one, ensure_ascii=False) if _is_flat(one) else one))


def _is_flat(found: Json) -> bool:
    return isinstance(found, dict) and not any(isinstance(part, dict | list) for part in found.values())


def _listed(document: dict[str, Json], game_id: str) -> list[Json]:
    kind, version, characters = (
        document.get("format", FORMAT),
        document.get("version", VERSION),
        document.get("characters"),
    )
    if kind == _ENCOUNTER:
        raise InputError(
            "encounter", t("This file is a saved fight, not a list of characters. Open it in the tracker.")
        )
    if kind != FORMAT:
        raise InputError("unknown_format", t("This JSON file is not a Paravent list of characters."))
    if type(version) is int and version > VERSION:
        raise InputError("newer", t("These characters come from a newer Paravent. Update the site to import them."))
    if version not in (VERSION, str(VERSION)) or not isinstance(characters, list):
        raise InputError("damaged", t("The file is damaged: its version or its characters are missing."))
    check_game(document.get("game", game_id), game_id)
    return characters


def _read_one(cells: dict[str, Json], findings: Findings) -> None:
    attacks = cells.pop("attacks", None) or []
    draft = findings.add(Draft(cells.pop("name"), cells, exact=True))
    for attack in attacks if isinstance(attacks, list) else [attacks]:
        if isinstance(attack, dict):
            draft.arm(attack)
        else:
            draft.left_out.append(shortened(attack))
