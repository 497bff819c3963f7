"""One language's pages, through MkDocs in strict mode."""

import logging
import shutil
from logging.handlers import BufferingHandler
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort, MkDocsException

from generator.support.errors import BuildError
from generator.support.paths import MKDOCS_CONFIG, PACKAGE
from rules.core.wording.locale import Lang

# Material ships these for its own search, which ours replaces.
_UNUSED = ("assets/javascripts/lunr", "assets/javascripts/workers", "assets/images")


def build_language(lang: Lang, site: Path, site_url: str | None) -> None:
    complaints = BufferingHandler(capacity=10_000)
    complaints.setLevel(logging.WARNING)
    logging.getLogger("mkdocs").addHandler(complaints)
    try:
        config = load_config(
            str(MKDOCS_CONFIG),
            site_dir=str(site / lang),
            site_url=site_url and f"{site_url}{lang}/",
            hooks=[str(PACKAGE / "pages" / "hooks.py")],
            extra={"lang": lang, "preview": False},
        )
        build(config)
    except (Abort, MkDocsException) as error:
        cause = complaints.buffer[0].getMessage() if complaints.buffer else error.message
        raise BuildError(f"{lang}: {cause}") from None
    for folder in _UNUSED:
        shutil.rmtree(site / lang / folder)
    for source_map in (site / lang).rglob("*.map"):
        source_map.unlink()
