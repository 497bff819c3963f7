"""Input far past a limit is refused before any work is done."""

import subprocess
import sys

from generator.support.paths import PROJECT

# In a process that is killed past 300 MB or 20 s of processor time: honest work on any of these would never end.
SCRIPT = """
import resource
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
resource.setrlimit(resource.RLIMIT_DATA, (300 << 20, 300 << 20))
from rules import answer, calculators
from rules.core import Line

HUGE = ["9" * 199, "999999d999999", "1 " * 500_000, 10**100_000, [1] * 1_000_000, "[" * 1_000_000]
for calculator_id, calculator in calculators().items():
    for field in calculator.inputs:
        for huge in HUGE[2:] if isinstance(field, Line) else HUGE:
            reply = answer({"calculator": calculator_id, "inputs": {**calculator.example, field.name: huge}})
            assert reply.get("error", {}).get("field") == field.name, (calculator_id, field.name, HUGE.index(huge))
print("all refused")
"""


def test_huge_inputs_are_refused_under_a_cap_on_memory_and_time():
    done = subprocess.run([sys.executable, "-c", SCRIPT], cwd=PROJECT, capture_output=True, text=True)
    assert done.stdout == "all refused\n", done.stderr
