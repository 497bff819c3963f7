"""Importing and exporting, in the bundle that ships: its standard library is cut down."""

import json

from rules import answer
from rules.catalogue import GAME_IDS
from rules.core.wording.locale import LANGS
from tests.browser.test_every_form import ASK_WORKER
from tests.characters import samples
from tests.imports import GAME_OF, SAMPLES, chummer_file, request_for


def import_requests():
    files = [(game, (SAMPLES / name).read_bytes()) for name, game in GAME_OF.items()]
    files += [("shadowrun", chummer_file(encoding)) for encoding in ("utf-16", "utf-16-be", "iso-8859-1")]
    files += [
        ("shadowrun", chummer_file().decode("utf-16")),
        ("shadowrun", chummer_file(prologue="<!DOCTYPE character>")),
        ("shadowrun", chummer_file()[:900]),
    ]
    for lang in LANGS:
        yield from (request_for(game, source, lang) for game, source in files)
        for game in GAME_IDS:
            for kind in ("json", "csv"):
                export = {"export": game, "characters": samples(game, lang)[0], "format": kind, "lang": lang}
                yield from (export, request_for(game, answer(export)["text"], lang))


def test_pyodide_and_cpython_import_and_export_alike(page, host):
    requests = list(import_requests())
    page.goto(host.url)
    replies = page.evaluate(ASK_WORKER, [json.dumps(request) for request in requests])
    for request, reply in zip(requests, replies, strict=True):
        assert reply == json.dumps(answer(request)), request
