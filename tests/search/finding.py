"""The browser's own search, run under Node over a built site."""

import json
import subprocess
from pathlib import Path

import rules
from generator.support.npm import NODE


def find_all(site, queries):
    """Each query is where it is typed, such as "fr" or "en/brp", and its text."""
    rows = [[*place.partition("/")[::2], text] for place, text in queries]
    command = [*NODE, Path(__file__).with_suffix(".js"), site]
    done = subprocess.run(command, input=json.dumps(rows), capture_output=True, encoding="utf-8", timeout=120)
    assert done.returncode == 0, done.stderr
    return dict(zip(queries, json.loads(done.stdout), strict=True))


def answers(found, lang):
    replies = [rules.answer(question | {"lang": lang}) for question in found["questions"]]
    return [reply["answer"] for reply in replies if reply["answer"]]
