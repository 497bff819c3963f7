"""Write one language as a folder of plain Markdown and assets, ready for MkDocs."""

from pathlib import Path

from generator.pages.actions import actions_script
from generator.pages.assets import accents, game_names, write_assets
from generator.pages.coverage import check_coverage
from generator.pages.outline import all_pages, navigation
from generator.pages.pieces import write_pieces
from generator.pages.render import render_page
from generator.pages.spreadsheets import csv_path, table_csv
from generator.runtime.bundle import write_runtime
from generator.support.paths import write
from generator.translating.site import other_lang, t
from rules.catalogue import played_ids, sections
from rules.core.wording.locale import UNITS, Lang, Locale
from rules.core.wording.text import Json

DESCRIPTION = t("Action and combat rules for tabletop games, with calculators that work offline.")


def stage(lang: Lang, docs: Path, preview: bool = False) -> Json:
    """Returns the settings that MkDocs needs. A preview stands alone, so it holds its own runtime."""
    markdown = {page.path: render_page(page, lang) for page in all_pages()}
    for game in sections():
        check_coverage(game, markdown, lang)
        write_pieces(docs, game, lang)
        if game.id in played_ids():
            path, script = actions_script(game, lang)
            write(docs / path, script)
        for table in game.tables.values():
            for units in UNITS:
                write(docs / csv_path(game, table, units), table_csv(table, Locale(lang, units)))
    for path, text in markdown.items():
        write(docs / path, text)
    if preview:
        write_runtime(docs / "runtime")
    return {
        "nav": navigation(lang),
        "description": DESCRIPTION.show(Locale(lang)),
        "other_lang": other_lang(lang),
        "accents": accents(),
        "games": game_names(lang),
        **write_assets(docs, lang, preview),
    }
