"""The runtime folder, which both languages share."""

import hashlib
import json
import platform
import shutil
from pathlib import Path

from generator.runtime.archives import can_precompile, library_archive, rules_archives, standard_library
from generator.runtime.libraries import LIBRARIES, LIBRARY_FOLDER
from generator.runtime.linking import without_linking
from generator.runtime.pyodide import PYODIDE, PYODIDE_FOLDER
from generator.support.paths import SITE_SRC, write
from generator.support.progress import report


def write_runtime(folder: Path) -> None:
    files = PYODIDE.files(
        ["pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"]
    )
    if not can_precompile():
        report(f"Python {platform.python_version()}: shipping source; build with 3.13 to precompile for a faster start")
    shutil.copytree(SITE_SRC / "runtime", folder, copy_function=shutil.copyfile)
    worker, snapshot = ((folder / name).read_text("utf-8") for name in ("worker.js", "snapshot.js"))
    loader = without_linking(files["pyodide.asm.js"].decode())
    # Browsers keep Pyodide's folder for good, so what we change there is named after its content.
    loader_name = f"pyodide.{_digest(loader)[:8]}.asm.js"
    archives = rules_archives()
    build = {
        "pyodideFolder": PYODIDE_FOLDER,
        "loader": loader_name,
        "packs": sorted(archives.keys() - {"rules"}),
        "scripts": _digest(json.dumps([PYODIDE, loader_name, worker, snapshot])),
    }
    write(folder / "worker.js", f"const FROM_THE_BUILD = {json.dumps(build)};\n{worker}")
    pyodide = folder / PYODIDE_FOLDER
    # Some hosts do not know that .mjs is JavaScript.
    write(pyodide / "pyodide.js", files["pyodide.mjs"])
    write(pyodide / loader_name, loader)
    write(pyodide / "pyodide.asm.wasm", files["pyodide.asm.wasm"])
    write(pyodide / "pyodide-lock.json", json.dumps(json.loads(files["pyodide-lock.json"]) | {"packages": {}}))
    write(folder / "stdlib.pack", standard_library(files["python_stdlib.zip"]))
    for name, archive in archives.items():
        write(folder / f"{name}.pack", archive)
    for name in LIBRARIES:
        write(folder / LIBRARY_FOLDER / f"{name}.pack", library_archive(name, files["python_stdlib.zip"]))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
