"""The scripts' own tests, under Node."""

import re
import subprocess
from pathlib import Path

import pytest

from generator.support.npm import NODE


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda path: path.name)
def test_under_node(path):
    done = subprocess.run([*NODE, "--test", "--test-reporter=tap", path], capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"^# pass [1-9]", done.stdout, re.MULTILINE)
