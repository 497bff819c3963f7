"""Find the English that sources hand to `t`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from jinja2.ext import babel_extract

from generator.support.paths import PROJECT

_METHODS: dict[str, Any] = {".py": "python", ".js": "javascript", ".html": babel_extract, ".md": babel_extract}
_KEYWORDS: dict[str, Any] = {"t": (1,), "context": ((1, "c"), 2)}
# As in the pages, where "{#" opens a heading's id.
_OPTIONS = {"silent": "false", "comment_start_string": "{##", "comment_end_string": "##}"}


def extract(sources: Iterable[Path]) -> Catalog:
    found = Catalog()
    for path in sorted(path for path in sources if path.suffix in _METHODS):
        for _, english, _, context in extract_from_file(_METHODS[path.suffix], path, _KEYWORDS, options=_OPTIONS):
            # With no line number, an entry stays the same when code moves.
            found.add(english, locations=[(path.relative_to(PROJECT).as_posix(), 0)], context=context)
    return found
