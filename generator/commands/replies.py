"""What the commands that ask `rules` print alike: a refusal, and a chart."""

import json
from collections.abc import Iterator

from generator.support.progress import report
from rules.core.answers.reply import Reply

BAD_INPUT = 2
_BAR_WIDTH = 30


def refusal(field: str, code: str, message: str) -> Reply:
    return {"error": {"field": field, "code": code, "message": message}}


def refuse(reply: Reply, as_json: bool) -> int:
    if as_json:
        print(json.dumps(reply, ensure_ascii=False))
    report(f"paravent: {reply['error']['field']}: {reply['error']['message']}")
    return BAD_INPUT


def chart_lines(chart: Reply) -> Iterator[str]:
    yield chart["title"]
    width = max(len(bar["label"]) for bar in chart["bars"])
    for bar in chart["bars"]:
        yield f"{bar['label']:>{width}} {bar['text']:>8} {'#' * round(_BAR_WIDTH * bar['share'])}"
