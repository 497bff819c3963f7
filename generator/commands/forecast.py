"""`paravent forecast`: the odds of a fight between the characters of some files, as text or JSON."""

import json
import shlex
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from generator.commands.importing import read_files
from generator.commands.replies import chart_lines, refusal, refuse
from generator.support.progress import report
from generator.translating.site import t
from rules import answer
from rules.catalogue import game
from rules.core.answers.reply import Reply
from rules.core.forecast.plan import TACTICS
from rules.core.wording.locale import Lang, Locale
from rules.core.wording.text import Json


def forecast(
    game_id: str,
    sides: Sequence[Sequence[Path]],
    how: Mapping[str, Json],
    choices: Mapping[str, str],
    answers: Mapping[str, str],
    lang: Lang,
    as_json: bool,
) -> int:
    """`how` is part of the request, and `choices` are tactics and settings together."""
    if len(sides) != 2:
        advice = t("Give --side twice: the party, then its foes.")
        return refuse(refusal("--side", "bad_request", advice.show(Locale(lang))), as_json)
    known = {"tactics": [field.name for field in TACTICS], "settings": list(game(game_id).settings())}
    names = [name for part in known.values() for name in part]
    for name in sorted(choices.keys() - set(names)):
        advice = t("--set takes one of: {names}.", names=", ".join(names))
        return refuse(refusal(name, "unknown_input", advice.show(Locale(lang))), as_json)
    imported = [read_files(game_id, paths, answers, lang) for paths in sides]
    for side in imported:
        if "error" in side:
            return refuse(side, as_json)
    # Odds from figures that are still missing would look as good as any.
    if asked := [line for side in imported for question in side["questions"] for line in _asked(question)]:
        return refuse(refusal("--answer", "ambiguous", "\n".join(asked)), as_json)
    chosen = {part: {name: choices[name] for name in known[part] if name in choices} for part in known}
    reply = answer(
        {"forecast": game_id, "sides": [side["characters"] for side in imported], "lang": lang, **how, **chosen}
    )
    if "error" in reply:
        return refuse(reply, as_json)
    for note in (note for side in imported for note in side["notes"]):
        report(note)
    print(
        json.dumps(reply, ensure_ascii=False) if as_json else "\n".join((_found if "found" in reply else _lines)(reply))
    )
    return 0


def _figure(shown: Reply) -> str:
    return f"{shown['text']} {shown['margin']}"


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("   ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _asked(question: Json) -> list[str]:
    options = ((shlex.quote(f"{question['id']}={one['text']}"), one["label"]) for one in question["options"])
    return [question["message"], *(f"  --answer {argument}  ({label})" for argument, label in options)]


def _found(reply: Reply) -> Iterator[str]:
    yield from (reply["sentence"], *reply["tactics"], "")
    yield from _aligned([(one["label"], _figure(one), one["note"]) for one in reply["found"]])


def _lines(reply: Reply) -> Iterator[str]:
    yield from (reply["sentence"], *reply["tactics"], "")
    yield from _aligned([(one["label"], _figure(one)) for one in reply["outcomes"]])
    yield from (reply["basis"], *reply["harmless"])
    rows = []
    for side, title in enumerate(reply["sides"]):
        rows += [[""] * (1 + len(reply["columns"])), [title, *reply["columns"].values()]]
        members = (one for one in reply["combatants"] if one["side"] == side)
        rows += ([one["name"], *(_figure(one[column]) for column in reply["columns"])] for one in members)
    yield from (*_aligned(rows), "", *chart_lines(reply["rounds"]))
    if reply["unused"]:
        yield from ("", reply["unused_title"], *reply["unused"])
