"""The two archives that Python imports from in the browser."""

import io
import os
import subprocess
import sys
import zipfile
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import rules
from generator.cache import cached
from generator.errors import BuildError
from generator.progress import report
from generator.runtime.download import PYODIDE_PYTHON
from generator.zipping import zipped

# What Pyodide imports as it starts, then what `rules` adds. A name covers its whole package.
# The browser tests run every calculator in the bundle, so a module missing here fails them.
STANDARD_MODULES = """
    __future__ _colorize _compression _opcode_metadata _pyodide _weakrefset ast asyncio bisect bz2 collections
    concurrent/__init__ concurrent/futures/__init__ concurrent/futures/_base contextlib contextvars copy copyreg dis
    encodings/__init__ encodings/aliases encodings/cp437 encodings/utf_8 enum fnmatch functools glob heapq
    importlib/__init__ importlib/_abc importlib/abc importlib/resources inspect json keyword linecache
    logging/__init__ opcode operator pathlib pyodide random re reprlib selectors shutil signal socket string struct
    subprocess tempfile textwrap threading token tokenize traceback types typing warnings weakref zipfile

    dataclasses decimal fractions numbers
"""
_WHEEL_NAME = "rules-0-py3-none-any.whl"
_WHEEL_METADATA = {
    "rules-0.dist-info/METADATA": b"Metadata-Version: 2.1\nName: rules\nVersion: 0\n",
    "rules-0.dist-info/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
}


def can_precompile() -> bool:
    return sys.version_info[:2] == PYODIDE_PYTHON and find_spec("pyodide_build") is not None


def standard_library(whole: bytes) -> bytes:
    kept = tuple(name + ending for name in STANDARD_MODULES.split() for ending in (".py", "/"))
    with zipfile.ZipFile(io.BytesIO(whole)) as archive:
        files = {name: archive.read(name) for name in archive.namelist() if name.startswith(kept) and name[-1] != "/"}
    return _packed("stdlib.zip", files)


def rules_wheel() -> bytes:
    """Made from the very package that this build imports, so the pages and the browser run the same code."""
    package = Path(rules.__file__).parent
    files = {path.relative_to(package.parent).as_posix(): path.read_bytes() for path in package.rglob("*.py")}
    return _packed(_WHEEL_NAME, files | _WHEEL_METADATA)


def _packed(name: str, files: Mapping[str, bytes]) -> bytes:
    source = zipped(files)
    return cached(source, lambda: _py_compile(name, source)) if can_precompile() else source


def _py_compile(name: str, source: bytes) -> bytes:
    report(f"Precompiling {name} for the browser")
    with TemporaryDirectory() as folder:
        archive = Path(folder) / name
        archive.write_bytes(source)
        command = [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", "--no-keep", str(archive)]
        # With a fixed date the bytecode holds no timestamp.
        settings = os.environ | {"SOURCE_DATE_EPOCH": "0"}
        done = subprocess.run(command, env=settings, capture_output=True, text=True, check=False)
        if done.returncode:
            raise BuildError(f"pyodide py-compile failed on {name}: {done.stderr.strip().splitlines()[-1]}")
        with zipfile.ZipFile(next(Path(folder).glob(f"*{archive.suffix}"))) as compiled:
            return zipped({member: compiled.read(member) for member in compiled.namelist()})
