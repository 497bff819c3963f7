"""The part of Python's standard library that goes to the browser.

The browser tests run every calculator in the shipped bundle, so a module missing here fails them.
"""

import io
import zipfile

# What Pyodide imports as it starts, then what `rules` adds. A name covers its whole package.
STANDARD_MODULES = """
    __future__ _colorize _opcode_metadata _pyodide _weakrefset ast bisect collections contextlib copy copyreg dis
    encodings/__init__ encodings/aliases encodings/cp437 encodings/utf_8 enum functools importlib/__init__
    importlib/_abc importlib/abc inspect json keyword linecache opcode operator pyodide/__init__ pyodide/_state
    pyodide/code pyodide/ffi/__init__ re reprlib textwrap token tokenize traceback types typing warnings weakref

    dataclasses decimal fractions numbers random
"""

# Pyodide also loads an event loop and a package installer, which take much of its start. `rules` never waits and
# installs nothing, so these few names stand in for them. They are right for the pinned release only.
_STAND_INS = {
    "asyncio.py": "def get_event_loop():\n    raise RuntimeError('this runtime has no event loop')\n",
    "tempfile.py": "",
    "importlib/resources/__init__.py": "",
    "importlib/resources/abc.py": "",
    "pyodide/webloop.py": "def _initialize_event_loop():\n    pass\n",
    "pyodide/_package_loader.py": (
        "class Folder:\n    def __str__(self):\n        return '/usr/lib'\n"
        "SITE_PACKAGES = DSO_DIR = Folder()\n"
        "def init_loaded_packages():\n    pass\n"
    ),
}

# Python runs this as it starts.
_QUICK_START = """
import gc, zipimport
gc.disable()

# zipimport inflates each module twice: once to learn its file name, once to run it.
def get_module_code(importer, name, read=zipimport._get_module_code, last={}):
    key = importer.archive, importer.prefix, name
    return last.pop(key) if key in last else last.setdefault(key, read(importer, name))

zipimport._get_module_code = get_module_code
"""

# What worker.js calls. It is precompiled with the rest, so that no source is parsed at the start.
_ENTRY = """
import gc, json, sys
sys.path.insert(0, "/rules.whl")
import rules
gc.freeze()
gc.enable()

def answer(request):
    return json.dumps(rules.answer(json.loads(request)))
"""


def cut_down(whole: bytes) -> dict[str, bytes]:
    kept = tuple(name + ending for name in STANDARD_MODULES.split() for ending in (".py", "/"))
    with zipfile.ZipFile(io.BytesIO(whole)) as archive:
        files = {name: archive.read(name) for name in archive.namelist() if name.startswith(kept) and name[-1] != "/"}
    return files | {
        name: source.encode()
        for name, source in (_STAND_INS | {"sitecustomize.py": _QUICK_START, "worker.py": _ENTRY}).items()
    }
