"""The manual's shell examples. Its Python examples run as doctests."""

import re
import shlex

import pytest

from generator.cli import main
from generator.support.paths import PROJECT

EXAMPLES = re.findall(
    r"^\$ paravent (.*)\n((?:[^$`].*\n)+)", (PROJECT / "docs/using-rules.md").read_text("utf-8"), re.M
)


def test_there_are_examples():
    assert len(EXAMPLES) >= 2


@pytest.mark.parametrize(("command", "opening"), EXAMPLES)
def test_a_command_prints_what_the_manual_shows(command, opening, capsys):
    assert main(shlex.split(command)) == 0
    assert capsys.readouterr().out.replace("\u00a0", " ").startswith(opening)
