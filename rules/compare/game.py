"""The comparison pages, declared like a game so that the site treats them alike."""

from typing import get_args

from rules.catalogue import games
from rules.compare import falls, t
from rules.core import Calculator, Game, Subject, by_name, joined

GAME = Game(
    id="compare",
    name=t("Compare"),
    tagline=t("Falls, cover, darkness, fire and poison, game by game."),
    credit=joined(),
    accent=("#55504a", "#d8d0c2"),
    topics=get_args(Subject),
    calculators=by_name(Calculator, falls),
    tables={},
    rulings={f"{game.id}/{name}": ruling for game in games() for name, ruling in game.rulings.items()},
    terms=(),
    treatments={},
    screen=(),
)
