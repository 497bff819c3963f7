"""MkDocs hooks: hand it the rendered Markdown instead of the Jinja2 sources."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer

from generator.search.index import write_search_index
from generator.support.paths import PACKAGE, SITE_SRC
from generator.translating.site import site_translator
from rules.core import Text
from rules.core.wording.locale import Locale

_STAGE = TemporaryDirectory(prefix="paravent-")


def on_config(config: MkDocsConfig) -> None:
    lang, docs = config.extra["lang"], Path(_STAGE.name) / "docs"
    shutil.rmtree(docs, ignore_errors=True)
    # A fresh process, so that a live reload sees edits to `rules` too.
    command = [sys.executable, "-m", "generator.pages", lang, str(docs), *(["--preview"] * config.extra["preview"])]
    staged = subprocess.run(command, cwd=PACKAGE.parent, capture_output=True, encoding="utf-8", check=False)
    if staged.returncode:
        raise PluginError(staged.stderr.strip())
    settings = json.loads(staged.stdout)
    config.docs_dir, config.nav = str(docs), settings.pop("nav")
    config.site_description = settings.pop("description")
    config.extra.update(settings)
    config.theme["language"] = lang
    config.mdx_configs["generator.pages.typography"] = {"lang": lang}
    # An error page needs absolute links, and the site does not know where it will be hosted.
    config.theme.static_templates.discard("404.html")
    if not config.site_url:
        config.theme.static_templates.discard("sitemap.xml")


def on_env(env: Environment, /, *, config: MkDocsConfig, **_: Any) -> None:
    # Made anew, so that a live reload sees edits to the catalogue.
    env.globals["t"] = site_translator()
    env.filters["in_language"] = lambda text, lang: text.show(Locale(lang))
    env.finalize = lambda value: value.show(Locale(config.extra["lang"])) if isinstance(value, Text) else value


def on_post_build(config: MkDocsConfig) -> None:
    write_search_index(Path(config.site_dir), config.extra["lang"])


def on_serve(server: LiveReloadServer, /, *, config: MkDocsConfig, **_: Any) -> None:
    server.unwatch(config.docs_dir)
    server.watch(str(SITE_SRC))
    server.watch(str(PACKAGE.parent / "rules"))
