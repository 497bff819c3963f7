"""`paravent import`: the characters in some files, as JSON."""

import base64
import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from generator.commands.replies import refusal, refuse
from generator.translating.site import t
from rules import answer
from rules.core.answers.reply import Reply
from rules.core.importing.limits import MAX_FILE_BYTES
from rules.core.wording.locale import Lang, Locale


def import_files(game_id: str, paths: Sequence[Path], answers: Mapping[str, str], lang: Lang) -> int:
    reply = read_files(game_id, paths, answers, lang)
    if "error" in reply:
        return refuse(reply, as_json=False)
    print(json.dumps(reply, ensure_ascii=False, indent=2))
    return 0


def read_files(game_id: str, paths: Sequence[Path], answers: Mapping[str, str], lang: Lang) -> Reply:
    """All their characters, notes and open questions, or a refusal whose field is the file or the game at fault."""
    found: Reply = {"characters": [], "notes": [], "questions": []}
    for path in paths:
        try:
            with path.open("rb") as file:
                # One byte over the limit is enough to be refused.
                encoded = base64.b64encode(file.read(MAX_FILE_BYTES + 1)).decode()
        except OSError as error:
            message = t("This file cannot be read ({cause}).", cause=error.strerror)
            return refusal(str(path), "unreadable", message.show(Locale(lang)))
        reply = answer({"import": game_id, "base64": encoded, "answers": dict(answers), "lang": lang})
        if "error" in reply:
            code = reply["error"]["code"]
            return refusal(game_id if code == "no_fight" else str(path), code, reply["error"]["message"])
        for question in reply["questions"]:
            question["characters"] = [len(found["characters"]) + place for place in question["characters"]]
        found = {part: found[part] + reply[part] for part in found}
    return found
