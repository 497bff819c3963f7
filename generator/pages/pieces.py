"""Each game's calculators and tables as loose HTML, for the page where players pin them."""

import json
from pathlib import Path

from generator.pages.forms import form
from generator.pages.outline import SCREEN
from generator.pages.tables import table_html
from generator.support.paths import write
from rules.core import Game
from rules.core.wording.locale import Lang


def write_pieces(docs: Path, game: Game, lang: Lang) -> None:
    forms = {name: form(game, found, found.example, lang, SCREEN.root) for name, found in game.calculators.items()}
    tables = {f"table-{name}": table_html(game, table, lang, SCREEN.root) for name, table in game.tables.items()}
    pieces = json.dumps({f"{game.id}-{name}": markup for name, markup in (forms | tables).items()}, ensure_ascii=False)
    write(docs / "assets" / "pieces" / f"{game.id}.js", f"Object.assign((window.paraventPieces ??= {{}}), {pieces});\n")
