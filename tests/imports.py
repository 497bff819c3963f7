"""Asking for an import or an export, and files to import."""

import base64
from pathlib import Path

from rules import answer

SAMPLES = Path(__file__).parent / "rules" / "importing" / "samples"
GAME_OF = {
    "bouncer.txt": "shadowrun",
    "courier.xml": "shadowrun",
    "contrebandiere.txt": "brp",
    "docker.txt": "brp",
    "shopping.txt": "brp",
    "fen-boar.md": "brp",
    "herder.md": "brp",
    "chummer-text.txt": "shadowrun",
    "yard-foreman.txt": "shadowrun",
    "mentalist.txt": "bulletproof",
    "gardes.csv": "three_d6",
    "heroine.txt": "bulletproof",
    "pasted-cells.txt": "vitality",
}


def request_for(game, source, lang="en", **more):
    given = {"text": source} if isinstance(source, str) else {"base64": base64.b64encode(source).decode()}
    return {"import": game, "lang": lang} | given | more


def imported(game, source, lang="en", **more):
    return answer(request_for(game, source, lang, **more))


def answered(game, source, *labels):
    """With a tap on each of these readings, one question after the other."""
    answers = {}
    for label in labels:
        question = imported(game, source, answers=answers)["questions"][0]
        answers[question["id"]] = next(one["text"] for one in question["options"] if one["label"] == label)
    return imported(game, source, answers=answers)


def exported(game, characters, kind, lang="en"):
    return answer({"export": game, "characters": characters, "format": kind, "lang": lang})["text"]


def chummer_file(encoding="utf-16", prologue=""):
    text = (SAMPLES / "courier.xml").read_text("utf-8").split("\n", 1)[1]
    declared = encoding.removesuffix("-le").removesuffix("-be")
    return f'<?xml version="1.0" encoding="{declared}"?>\n{prologue}{text}'.encode(encoding)


def assert_holds(found, wanted):
    """`wanted` names some of the fields of each character, and of each of their attacks."""

    def cut(whole, part):
        if isinstance(part, list):
            assert len(whole) == len(part), whole
            return [cut(*pair) for pair in zip(whole, part, strict=True)]
        return {name: cut(whole.get(name), part[name]) for name in part} if isinstance(part, dict) else whole

    assert cut(found, wanted) == wanted
