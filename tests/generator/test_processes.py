"""Steps in processes of their own."""

import os
import subprocess
import sys
from functools import partial

import pytest

from generator.printing.typesetting import typeset
from generator.support.errors import BuildError
from generator.support.paths import PROJECT
from generator.support.processes import run_apart


def test_a_step_that_dies_is_one_line():
    with pytest.raises(BuildError, match="was killed"):
        run_apart(partial(os._exit, 1))


def test_a_killed_build_takes_its_workers_with_it():
    script = """
from functools import partial
from generator.support.processes import run_apart
run_apart(partial(exec, "print(flush=True); import time; time.sleep(100); print('still here')"))
"""
    with subprocess.Popen([sys.executable, "-c", script], cwd=PROJECT, stdout=subprocess.PIPE) as build:
        assert build.stdout.readline()
        build.kill()
        # The pipe closes once the last process that holds it has ended.
        assert build.stdout.read() == b""


def test_typst_keeps_no_memory_in_the_build(tmp_path):
    script = """
import sys
import generator.commands.build
from generator.printing.typesetting import typeset
assert typeset("a page", {"main.typ": "#set document(title: [Été]); Été"}).startswith(b"%PDF")
assert "typst" not in sys.modules
"""
    environment = os.environ | {"PARAVENT_CACHE": str(tmp_path)}
    assert subprocess.run([sys.executable, "-c", script], cwd=PROJECT, env=environment).returncode == 0


def test_an_error_from_typst_names_the_document_and_the_cause():
    with pytest.raises(BuildError, match=r"^a page: unknown variable: dégâts$"):
        typeset("a page", {"main.typ": "#dégâts"})
