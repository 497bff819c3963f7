"""The ES modules as two classic scripts, since a page opened from disk may not load modules."""

import json
import posixpath
import re
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.support.cache import cached
from generator.support.errors import BuildError
from generator.support.npm import NODE, Package
from generator.support.paths import SITE_SRC, write
from generator.translating.extraction import extract
from generator.translating.site import t
from rules.core.wording.locale import Lang
from rules.core.wording.text import Json, typeset

# The WebAssembly build is the same file on every platform, so one checksum pins it.
ESBUILD = Package(
    "esbuild-wasm", "0.28.2", "GccVwhv3mmOUVQHCQm2Ox/rby8n/EqUwvZxE6Pjfikrq/lWw9g9WX/u9EykWnpot3Ko6j426DgQdea2xWKIAQA=="
)
_ESBUILD_FILES = ("bin/esbuild", "esbuild.wasm", "wasm_exec.js", "wasm_exec_node.js", "package.json")
_OPTIONS = ("--bundle", "--format=iife", "--minify", "--charset=utf8", "--log-level=error", "--color=false")
_MODULES = SITE_SRC / "js"
_MAIN, _TOOLS = "main.js", "tools.js"
_IMPORT = re.compile(r'^(?:import [^;]*?from|import) "(\.[^"]+)";', re.MULTILINE)


def main_script(lang: Lang, settings: Json) -> str:
    """`settings` reach the modules as `SITE`, along with the words that they use."""
    site = _compact(settings | {"lang": lang, "words": _words(_imported(_MAIN), lang)})
    return f'((FROM_THE_BUILD)=>{{"use strict";{bundled()}}})({site});\n'


def tools_script(lang: Lang) -> str:
    """It takes from the main script every module that they share, so that each exists once."""
    words = _compact(_words(_imported(_TOOLS) - _imported(_MAIN), lang))
    opening = f'"use strict";Object.assign(require("./page/site.js").SITE.words,{words});'
    return f"((require)=>{{{opening}{bundled(_TOOLS)}}})((name)=>paraventModules[name]);\n"


def bundled(entry: str = _MAIN) -> str:
    sources = {name: (_MODULES / name).read_text("utf-8") for name in sorted(_imported(entry))}
    shared = sorted(_imported(_MAIN) & _imported(_TOOLS))
    if entry == _MAIN:
        sources[entry] += "".join(f'import * as shared{at} from "./{name}";' for at, name in enumerate(shared))
        sources[entry] += (
            "window.paraventModules = {" + ",".join(f'"./{name}": shared{at}' for at, name in enumerate(shared)) + "};"
        )
    options = [entry, *_OPTIONS, *(f"--external:./{name}" for name in shared if entry == _TOOLS)]
    return cached(json.dumps([ESBUILD, options, sources]).encode(), lambda: _esbuild(options, sources)).decode()


def _imported(entry: str) -> set[str]:
    """That module, and all that it needs."""
    found, waiting = set[str](), [entry]
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            paths = _IMPORT.findall((_MODULES / name).read_text("utf-8"))
            waiting += [posixpath.normpath(posixpath.join(posixpath.dirname(name), path)) for path in paths]
    return found


def _words(modules: set[str], lang: Lang) -> dict[str, str]:
    english = [str(entry.id) for entry in extract(_MODULES / name for name in modules) if entry.id]
    return {text: worded for text in english if (worded := typeset(t(text).template(lang), lang)) != text}


def _compact(data: Json) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _esbuild(options: list[str], sources: dict[str, str]) -> bytes:
    with TemporaryDirectory() as temporary:
        tool, modules = Path(temporary) / "esbuild", Path(temporary) / "js"
        for name, content in ESBUILD.files(_ESBUILD_FILES).items():
            write(tool / name, content)
        for name, source in sources.items():
            write(modules / name, source)
        command = [*NODE, str(tool / "bin" / "esbuild"), *options]
        done = subprocess.run(command, cwd=modules, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    if done.returncode:
        raise BuildError(f"site_src/js: {' '.join(done.stderr.decode().split())}")
    return done.stdout
