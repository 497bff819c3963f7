"""The ES modules as one classic script, since a page opened from disk may not load modules."""

import json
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


def script(lang: Lang, settings: Json) -> str:
    """`settings` reach the modules as `SITE`, along with the words that they use."""
    english = [str(entry.id) for entry in extract(_MODULES.rglob("*.js")) if entry.id]
    words = {text: worded for text in english if (worded := typeset(t(text).template(lang), lang)) != text}
    site = json.dumps(settings | {"lang": lang, "words": words}, ensure_ascii=False, separators=(",", ":"))
    return f'((FROM_THE_BUILD)=>{{"use strict";{bundled()}}})({site});\n'


def bundled(entry: str = "main.js") -> str:
    sources = {path.relative_to(_MODULES).as_posix(): path.read_text("utf-8") for path in _MODULES.rglob("*.js")}
    inputs = json.dumps([ESBUILD, entry, _OPTIONS, sources], sort_keys=True)
    return cached(inputs.encode(), lambda: _esbuild(entry, sources)).decode()


def _esbuild(entry: str, sources: dict[str, str]) -> bytes:
    with TemporaryDirectory() as temporary:
        tool, modules = Path(temporary) / "esbuild", Path(temporary) / "js"
        for name, content in ESBUILD.files(_ESBUILD_FILES).items():
            write(tool / name, content)
        for name, source in sources.items():
            write(modules / name, source)
        command = [*NODE, str(tool / "bin" / "esbuild"), entry, *_OPTIONS]
        done = subprocess.run(command, cwd=modules, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    if done.returncode:
        raise BuildError(f"site_src/js: {' '.join(done.stderr.decode().split())}")
    return done.stdout
