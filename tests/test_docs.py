"""The manual's shell examples. Its Python examples run as doctests."""

import re
import shlex

import pytest

from generator.cli import main
from generator.support.paths import PROJECT

MANUAL = "".join(path.read_text("utf-8") for path in sorted((PROJECT / "docs").glob("*.md")))
EXAMPLES = re.findall(r"^\$ paravent (.*)\n((?:[^$`].*\n)+)", MANUAL, re.M)


def test_there_are_examples():
    assert len(EXAMPLES) >= 4


@pytest.mark.parametrize(("command", "opening"), EXAMPLES)
def test_a_command_prints_what_the_manual_shows(command, opening, capsys, monkeypatch):
    monkeypatch.chdir(PROJECT)
    assert main(shlex.split(command)) == 0
    assert capsys.readouterr().out.replace("\u00a0", " ").startswith(opening)
