"""What worker.js calls. It is precompiled with the rest, so that no source is parsed at the start."""

import gc
import json
import os
import sys
from importlib import import_module

from packs import Packs, Unfetched  # type: ignore[import-not-found]

sys.meta_path.insert(0, Packs(os.getcwd()))
rules = import_module("rules")


def answer(request: str) -> str:
    """A reply in JSON, or the bare name of a pack to fetch before asking again."""
    try:
        reply = json.dumps(rules.answer(json.loads(request)))
    except Unfetched as pack:
        return str(pack)
    # The collector is off until the first answer has imported its game. What exists by then is there for good.
    if not gc.isenabled():
        gc.freeze()
        gc.enable()
    return reply


def add_library(archive: str) -> None:
    """It brings its own standard modules: more encodings, and the real `tempfile` in place of the stand-in."""
    if archive not in sys.path:
        sys.path.insert(0, archive)
        import_module("encodings").__path__.append(f"{archive}/encodings")
        sys.modules.pop("tempfile", None)


def prepare_snapshot() -> None:
    """Load every game's calculators, fights and forecasts, since the next visit may open on any page."""
    from rules.catalogue import combat, played_ids, sections, smart_play
    from rules.core.wording.locale import LANGS, Locale

    for kind in ("calculation", "tracker", "sheets", "cast", "forecast"):
        import_module(f"rules.requests.{kind}")
    for game_id in played_ids():
        combat(game_id)
        smart_play(game_id)
    for section in sections():
        for lang in LANGS:
            section.name.show(Locale(lang))
    gc.collect()


def resume() -> None:
    """Each roll brings its own seed. This is for any code that does not: it would repeat itself on every visit."""
    import_module("random").seed()
