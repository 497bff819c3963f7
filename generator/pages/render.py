"""One page's Jinja2 source to Markdown, and what that source can call."""

import json
import pkgutil
from importlib import import_module
from types import ModuleType, SimpleNamespace
from typing import Any

from jinja2 import TemplateError
from markupsafe import Markup

from generator.offline.downloads import DISK_EDITION, editions
from generator.pages import play
from generator.pages.diagrams import diagram_html
from generator.pages.environment import render_block, render_template
from generator.pages.forms import form
from generator.pages.outline import TOOLS, Page, printed_screen, topic_pages
from generator.pages.tables import table_html
from generator.support.errors import BuildError
from generator.translating.site import t
from rules import catalogue
from rules.core import Game, InputError
from rules.core.answers.solving import solve
from rules.core.forecast.arena import MAX_ROUNDS
from rules.core.forecast.plan import CROWD
from rules.core.inputs.reading import read_fields
from rules.core.wording.locale import Lang, Locale
from rules.core.wording.text import Json


class Macros:
    """Names are those of the page's own game, or "game.name" for another's."""

    def __init__(self, page: Page, lang: Lang) -> None:
        self.page, self.lang = page, lang

    def calculator(self, name: str, /, **example: Json) -> str:
        """The calculator's form. Inputs given here replace its declared example."""
        game, name = self._owner(name)
        found = game.calculators[name]
        return form(game, found, example or found.example, self.lang, self.page.root)

    def table(self, name: str) -> str:
        game, name = self._owner(name)
        return table_html(game, game.tables[name], self.lang, self.page.root)

    def diagram(self, name: str) -> str:
        game, name = self._owner(name)
        return diagram_html(game, name, self.lang, self.page.root)

    def pictured(self, name: str, /, **inputs: Json) -> str:
        """At the end of a paragraph: on paper, the diagram for these inputs follows it."""
        game, name = self._owner(name)
        return Markup('<span data-pictured="{}.{}" data-inputs="{}"></span>').format(game.id, name, json.dumps(inputs))

    def ruling(self, name: str) -> str:
        game, name = self._owner(name)
        return render_block("ruling.html", self.lang, game=game, ruling=game.rulings[name], root=self.page.root)

    def solve(self, name: str, /, **inputs: Json) -> SimpleNamespace:
        """A calculator's values, for a worked example in the prose."""
        game, name = self._owner(name)
        found = game.calculators[name]
        return SimpleNamespace(**solve(found, read_fields(found.inputs, inputs, Locale())).values)

    def tracker(self) -> str:
        return play.tracker_html(self._game(), self.lang)

    def own_sheet(self) -> str:
        return play.own_sheet_html(self._game(), self.lang)

    def characters(self) -> str:
        return play.characters_html(self._game(), self.lang)

    def forecast(self) -> str:
        return play.forecast_html(self._game(), self.lang)

    def contents(self) -> str:
        """Links to the game's pages and calculators."""
        return render_block("contents.html", self.lang, **_common(self.page))

    def _game(self) -> Game:
        if not self.page.game:
            raise KeyError("game")
        return self.page.game

    def _owner(self, name: str) -> tuple[Game, str]:
        game_id, _, name = name.rpartition(".")
        return (catalogue.game(game_id) if game_id or not self.page.game else self.page.game), name


def render_page(page: Page, lang: Lang, **more: Any) -> str:
    macros = Macros(page, lang)
    callable_here = {name: getattr(macros, name) for name in vars(Macros) if not name.startswith("_")} | more
    try:
        return render_template(page.template(lang), lang, **_rule_modules(page.game) | _common(page) | callable_here)
    except (TemplateError, KeyError, InputError) as error:
        cause = f"nothing is named {error}" if isinstance(error, KeyError) else error
        raise BuildError(f"site_src/{page.template(lang)}: {cause}") from error


def _common(page: Page) -> dict[str, Any]:
    return {
        "game": page.game,
        "root": page.root,
        "page_name": page.name,
        "games": catalogue.games(),
        "sections": catalogue.sections(),
        "editions": editions,
        "disk_edition": DISK_EDITION,
        "topic_pages": topic_pages,
        "printed_screen": printed_screen,
        "played": catalogue.played_ids(),
        "combat_of": catalogue.combat,
        "smart_play": catalogue.smart_play,
        "tools": TOOLS,
        "short_tools": TOOLS | {"tracker": t("Tracker")},
        "most_rounds": MAX_ROUNDS,
        "usual_crowd": CROWD.default,
    }


def _rule_modules(game: Game | None) -> dict[str, ModuleType]:
    """A page reaches its game's rules by module name: `{{ tasks.EXTREME_MARGIN }}`."""
    if game is None:
        return {}
    package = import_module(f"rules.{game.id}")
    return {
        found.name: import_module(f"{package.__name__}.{found.name}")
        for found in pkgutil.iter_modules(package.__path__)
    }
