"""The part of Python's standard library that goes to the browser.

The browser tests run every calculator in the shipped bundle, so a module missing here fails them.
"""

import io
import zipfile
from pathlib import Path

# What Pyodide imports as it starts, then what `rules` adds. A name covers its whole package.
STANDARD_MODULES = """
    __future__ _colorize _opcode_metadata _pyodide _weakrefset ast bisect collections contextlib copy copyreg dis
    encodings/__init__ encodings/aliases encodings/cp437 encodings/utf_8 enum functools importlib/__init__
    importlib/_abc importlib/abc inspect json keyword linecache opcode operator pyodide/__init__ pyodide/_state
    pyodide/code pyodide/ffi/__init__ re reprlib textwrap token tokenize traceback types typing warnings weakref

    csv dataclasses decimal fractions gettext numbers random struct
"""

# Pyodide also loads an event loop and a package installer, which take much of its start. `rules` never waits and
# installs nothing, so a few names stand in for them. They are right for the pinned release only.
_OUR_MODULES = (Path(__file__).parent / "stand_ins", Path(__file__).parent / "startup")


def modules_of(whole: bytes, names: str) -> dict[str, bytes]:
    kept = tuple(name + ending for name in names.split() for ending in (".py", "/"))
    with zipfile.ZipFile(io.BytesIO(whole)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name.startswith(kept) and name[-1] != "/"}


def cut_down(whole: bytes) -> dict[str, bytes]:
    return modules_of(whole, STANDARD_MODULES) | {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for folder in _OUR_MODULES
        for path in folder.rglob("*.py")
    }
