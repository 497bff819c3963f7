"""Inputs with their right answers, taken from the source texts and from hand calculations."""

import json
from pathlib import Path

import pytest

from rules import answer

CASES = [
    json.loads(line)
    for path in sorted((Path(__file__).parent.parent / "cases").glob("*.jsonl"))
    for line in path.read_text("utf-8").splitlines()
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['calculator']}: {case['why']}")
def test_case(case):
    reply = answer({key: case[key] for key in ("calculator", "inputs", "lang", "rulings") if key in case})
    if "asks" in case:
        assert case["asks"] in [question["field"] for question in reply["questions"]]
    if "error" in case:
        assert reply["error"]["field"] == case["error"]
    else:
        # As JSON, so that true is not taken for 1.
        assert json.dumps({name: reply["values"][name] for name in case["values"]}) == json.dumps(case["values"])
