"""Run Typst, with its own fonts only, so that every machine prints the same."""

import json
import subprocess
import sys
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from generator.support.cache import cached
from generator.support.errors import BuildError
from generator.support.paths import PACKAGE

# Typst keeps what it has laid out until its process ends, so each document gets its own.
_COMPILER = (sys.executable, "-X", "utf8", "-m", "generator.printing.compiler")


def typeset(name: str, files: Mapping[str, str], kind: Literal["pdf", "png"] = "pdf") -> bytes:
    """`files` holds main.typ and all that it reads. In a PNG, a point is a pixel."""

    def compile_files() -> bytes:
        with TemporaryDirectory() as folder:
            for file_name, text in files.items():
                (Path(folder) / file_name).write_text(text, "utf-8")
            output = Path(folder) / f"output.{kind}"
            command = [*_COMPILER, str(Path(folder) / "main.typ"), str(output)]
            done = subprocess.run(command, cwd=PACKAGE.parent, capture_output=True, check=False)
            if done.returncode:
                cause = done.stderr.decode(errors="replace").strip()
                raise BuildError(f"{name}: {cause or 'Typst was killed; the machine may be out of memory'}")
            return output.read_bytes()

    return cached(json.dumps([version("typst"), kind, files]).encode(), compile_files)
