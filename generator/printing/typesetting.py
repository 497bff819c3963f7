"""Run Typst, with its own fonts only, so that every machine prints the same."""

import json
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import typst

from generator.support.cache import cached
from generator.support.errors import BuildError


def typeset(name: str, files: Mapping[str, str], kind: Literal["pdf", "png"] = "pdf") -> bytes:
    """`files` holds main.typ and all that it reads. In a PNG, a point is a pixel."""

    def compile_files() -> bytes:
        with TemporaryDirectory() as folder:
            for file_name, text in files.items():
                (Path(folder) / file_name).write_text(text, "utf-8")
            try:
                return typst.compile(
                    Path(folder) / "main.typ", format=kind, ppi=72, ignore_system_fonts=True, pdf_tags=False
                )
            except typst.TypstError as error:
                raise BuildError(f"{name}: {error.message}") from None

    return cached(json.dumps([version("typst"), kind, files]).encode(), compile_files)
