"""What worker.js calls. It is precompiled with the rest, so that no source is parsed at the start."""

import gc
import json
import sys

sys.path.insert(0, "/rules.whl")
import rules

gc.freeze()
gc.enable()


def answer(request: str) -> str:
    return json.dumps(rules.answer(json.loads(request)))
