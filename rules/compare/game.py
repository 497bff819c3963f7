"""The comparison pages, declared like a game so that the site treats them alike."""

from typing import get_args

from rules.catalogue import games
from rules.compare import falls, t
from rules.core import Calculator, Game, Ruling, Subject, by_name, joined


def _across_games(game: Game, ruling: Ruling) -> Ruling:
    """Several games have a switch for falls, and they are listed together: each must say whose it is."""
    return ruling._replace(title=t("{game} — {title}", game=game.name, title=ruling.title)) if ruling.switch else ruling


GAME = Game(
    id="compare",
    name=t("Compare"),
    tagline=t("Falls, cover, darkness, fire and poison, game by game."),
    credit=joined(),
    accent=("#55504a", "#d8d0c2"),
    topics=get_args(Subject),
    calculators=by_name(Calculator, falls),
    tables={},
    rulings={
        f"{game.id}/{name}": _across_games(game, ruling) for game in games() for name, ruling in game.rulings.items()
    },
    terms=(),
    treatments={},
)
