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
    return typeset_with_pages(name, files, kind)[0]


def typeset_with_pages(name: str, files: Mapping[str, str], kind: str = "pdf") -> tuple[bytes, dict[str, int]]:
    """Also the page of each place that the document lists under the label <pages>."""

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
            return done.stdout.strip() + b"\n" + output.read_bytes()

    inputs = json.dumps([version("typst"), (PACKAGE / "printing" / "compiler.py").read_text("utf-8"), kind, files])
    pages, _, document = cached(inputs.encode(), compile_files).partition(b"\n")
    return document, next(iter(json.loads(pages)), {})
