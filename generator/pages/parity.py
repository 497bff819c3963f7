"""Both languages must hold the same pages, headings, calculators, tables, diagrams and rulings."""

import re
from itertools import zip_longest

from generator.pages.outline import GENERATED, Page, all_pages, printed_screen
from generator.support.errors import BuildError
from generator.support.paths import SITE_SRC
from rules.catalogue import games
from rules.core.wording.locale import LANGS, Lang

_LANDMARK = re.compile(
    r"""^(#+) .*?(\{#[\w-]+\})?$|\b((?:calculator|table|listed|diagram|pictured|ruling)\(["'][^"']+["'])""",
    re.MULTILINE,
)


def check_translations() -> None:
    pages = [page for page in all_pages() if page.name not in GENERATED]
    pages += filter(None, map(printed_screen, games()))
    for page in pages:
        for english, french in zip_longest(*(_landmarks(page, lang) for lang in LANGS), fillvalue="nothing"):
            if english != french:
                raise BuildError(
                    f"{page.path} is not fully translated: English has {english} where French has {french}"
                )
    listed = {SITE_SRC / lang / page.path for page in pages for lang in LANGS}
    for stray in sorted({path for lang in LANGS for path in (SITE_SRC / lang).rglob("*.md")} - listed):
        raise BuildError(f"{stray.relative_to(SITE_SRC.parent).as_posix()} is not among its game's topics")


def _landmarks(page: Page, lang: Lang) -> list[str]:
    found = []
    for landmark in _LANDMARK.finditer(page.source(lang)):
        level, heading_id, macro = landmark.groups()
        if level and not heading_id and page != (page.game and printed_screen(page.game)):
            raise BuildError(f"site_src/{lang}/{page.path}: the heading “{landmark[0]}” needs an {{#id}}")
        found.append(f"{macro})" if macro else f"{level} {heading_id}")
    return found
