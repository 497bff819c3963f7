"""The archives that Python imports from in the browser."""

import gzip
import io
import json
import os
import re
import subprocess
import sys
import zipfile
import zlib
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import rules
from generator.runtime.libraries import LIBRARIES, library_files
from generator.runtime.pyodide import PYODIDE_PYTHON
from generator.runtime.standard_library import cut_down
from generator.support.cache import cached
from generator.support.errors import BuildError
from generator.support.progress import report
from generator.support.zipping import zipped
from rules.catalogue import SECTION_IDS

# No timestamp, docstrings or column numbers in the bytecode: it is the same each time, and a quarter smaller.
_COMPILER_SETTINGS = {"SOURCE_DATE_EPOCH": "0", "PYTHONOPTIMIZE": "2", "PYTHONNODEBUGRANGES": "1"}
_WHEEL_NAME = "rules-0-py3-none-any.whl"
_WHEEL_METADATA = {
    "rules-0.dist-info/METADATA": b"Metadata-Version: 2.1\nName: rules\nVersion: 0\n",
    "rules-0.dist-info/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
}
_FOR_PLAYING = re.compile(r"rules/(core/(fights|forecast|importing|characters)|migrations|\w+/play)/")


def can_precompile() -> bool:
    return sys.version_info[:2] == PYODIDE_PYTHON and find_spec("pyodide_build") is not None


def standard_library(whole: bytes) -> bytes:
    return _packed("stdlib.zip", cut_down(whole))


def library_archive(name: str, whole: bytes) -> bytes:
    return _packed(f"{name}.zip", library_files(LIBRARIES[name], whole))


def rules_archives() -> dict[str, bytes]:
    """By name. Made from the very package that this build imports, so the pages and the browser run the same code."""
    package = Path(rules.__file__).parent
    paths = [*package.rglob("*.py"), *package.rglob("*.mo")]
    for folder in {path.parent for path in paths if path.suffix == ".py"}:
        # Python imports such a folder from a disk, but not from this archive.
        if not (folder / "__init__.py").is_file():
            raise BuildError(f"{folder.relative_to(package.parent).as_posix()} needs an __init__.py, even an empty one")
    files = {path.relative_to(package.parent).as_posix(): path.read_bytes() for path in paths}
    return in_packs(unpack(_packed(_WHEEL_NAME, files | _WHEEL_METADATA)))


def in_packs(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """A page fetches the first, its game's, and the one for playing only if it plays. `startup/packs.py` reads them."""
    grouped: dict[str, dict[str, bytes]] = {}
    for name, content in sorted(files.items()):
        grouped.setdefault(_home(name), {})[name] = content
    first = grouped.pop("rules")
    packs = {name: pack(members) for name, members in grouped.items()}
    listed = {
        "homes": {_module(name): home for home in grouped for name in grouped[home] if not name.endswith(".mo")},
        "checksums": {name: zlib.crc32(gzip.decompress(content)) for name, content in packs.items()},
    }
    return packs | {"rules": pack(first | {"packs.json": json.dumps(listed).encode()})}


def _home(name: str) -> str:
    if _FOR_PLAYING.match(name):
        return "rules-play"
    return next((f"rules-{section}" for section in SECTION_IDS if name.startswith(f"rules/{section}/")), "rules")


def _module(name: str) -> str:
    return name.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def unpack(packed: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(gzip.decompress(packed))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def pack(files: Mapping[str, bytes]) -> bytes:
    """A zip that is gzipped as a whole: smaller than member by member, and the browser inflates it faster than Python.

    Its name must not end in .gz, or some hosts would have the browser inflate it on the way.
    """
    return gzip.compress(zipped(files, zipfile.ZIP_STORED), mtime=0)


def _packed(name: str, files: Mapping[str, bytes]) -> bytes:
    if not can_precompile():
        return pack(files)
    source = zipped(files, zipfile.ZIP_STORED)
    return cached(source + repr(_COMPILER_SETTINGS).encode(), lambda: pack(_py_compile(name, source)))


def _py_compile(name: str, source: bytes) -> dict[str, bytes]:
    report(f"Precompiling {name} for the browser")
    with TemporaryDirectory() as folder:
        archive = Path(folder) / name
        archive.write_bytes(source)
        command = [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", "--no-keep", str(archive)]
        settings = os.environ | _COMPILER_SETTINGS
        done = subprocess.run(command, env=settings, capture_output=True, text=True, check=False)
        if done.returncode:
            raise BuildError(f"pyodide py-compile failed on {name}: {done.stderr.strip().splitlines()[-1]}")
        with zipfile.ZipFile(next(Path(folder).glob(f"*{archive.suffix}"))) as compiled:
            return {member: compiled.read(member) for member in compiled.namelist()}
