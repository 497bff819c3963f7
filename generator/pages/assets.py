"""The site's stylesheet and scripts, each named after its content."""

import hashlib
import shutil
from pathlib import Path

from generator.pages.outline import all_pages
from generator.scripts.bundle import main_script, tools_script
from generator.support.npm import Package
from generator.support.paths import SITE_SRC, write
from generator.translating.site import other_lang
from rules.catalogue import games, sections
from rules.core import Choice, Field, Whole
from rules.core.wording.locale import Lang, Locale

QR_CODE = Package(
    "qrcode-generator",
    "2.0.4",
    "mZSiP6RnbHl4xL2Ap5HfkjLnmxfKcPWpWe/c+5XxCuetEenqmNFf1FH/ftXPCtFG5/TDobjsjz6sSNL0Sr8Z9g==",
)


def write_assets(docs: Path, lang: Lang, preview: bool) -> dict[str, str]:
    """Returns the two files' paths, for the theme."""
    site = {
        "otherLang": other_lang(lang),
        "preview": preview,
        "tools": _write(docs, "tools.js", tools_script(lang)),
        "pages": [page.address for page in all_pages()],
        "games": game_names(lang),
        "switches": {name: one.switch for game in games() for name, one in game.switches().items()},
        "settings": {game.id: {name: _values(field) for name, field in game.settings().items()} for game in games()},
    }
    styles = "\n".join(path.read_text("utf-8") for path in sorted((SITE_SRC / "css").glob("*.css")))
    shutil.copytree(SITE_SRC / "images", docs / "assets", dirs_exist_ok=True)
    write(docs / "assets" / "qrcode.js", QR_CODE.files(["dist/qrcode.js"])["dist/qrcode.js"])
    return {
        "script": _write(docs, "js", main_script(lang, site)),
        "stylesheet": _write(docs, "css", styles + _accent_rules()),
    }


def game_names(lang: Lang) -> dict[str, str]:
    return {game.id: game.name.show(Locale(lang)) for game in sections()}


def _values(setting: Field) -> list[str]:
    """Stored settings may hold a value that was refused, which must not stop a fight."""
    if isinstance(setting, Whole):
        return list(map(str, range(setting.minimum, setting.maximum + 1)))
    assert isinstance(setting, Choice)
    return list(setting.options)


def _accent_rules() -> str:
    return "".join(f'[data-game="{game}"] {{ {accent} }}\n' for game, accent in accents().items())


def accents() -> dict[str, str]:
    return {game.id: f"--accent-light: {game.accent[0]}; --accent-dark: {game.accent[1]};" for game in sections()}


def _write(docs: Path, extension: str, content: str) -> str:
    path = f"assets/paravent.{hashlib.sha256(content.encode()).hexdigest()[:10]}.{extension}"
    write(docs / path, content)
    return path
