"""A calculator's first answer waits only for what it uses."""

import json
import re
import subprocess
import sys

import pytest

import rules.core
from rules.catalogue import GAME_IDS

FIRST_ANSWERS = """
import json, sys
from rules import answer
from rules.catalogue import game
for name, calculator in game(sys.argv[1]).calculators.items():
    assert "html" in answer({"calculator": f"{sys.argv[1]}.{name}", "inputs": dict(calculator.example), "html": ""})
print(json.dumps(list(sys.modules)))
"""
ON_DEMAND = (
    r"gettext|openpyxl|charset_normalizer|rules\.(core\.(fights|forecast|importing|characters)|migrations|\w+\.play)\b"
)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_english_calculators_load_no_other_game_no_tool_and_no_catalogue(game_id):
    loaded = json.loads(subprocess.check_output([sys.executable, "-c", FIRST_ANSWERS, game_id]))
    assert [name for name in loaded if re.match(ON_DEMAND, name)] == []
    assert [other for other in GAME_IDS if f"rules.{other}" in loaded] == [game_id]


def test_every_name_of_the_core_is_there_and_no_other():
    assert [name for name in rules.core.__all__ if not hasattr(rules.core, name)] == []
    assert not hasattr(rules.core, "Fighter")
