"""A game's encounter tracker, as forms that the script brings to life."""

from itertools import groupby

from generator.pages.environment import render_block
from generator.pages.forms import controls
from rules.core import Game
from rules.core.fights.lineup import joining_fields
from rules.core.fights.saved import MAX_FILE_BYTES
from rules.core.fights.tracker import AnyTracker
from rules.core.wording.locale import Lang


def tracker_html(game: Game, tracker: AnyTracker, lang: Lang) -> str:
    in_panel = [move for move in tracker.moves if not move.on_turn]
    groups = [list(moves) for _, moves in groupby(in_panel, key=lambda move: id(move.inputs))]
    return render_block(
        "tracker.html",
        lang,
        game=game,
        largest_file=str(MAX_FILE_BYTES),
        sheet=controls(game, joining_fields(tracker), {}, lang),
        groups=[(controls(game, moves[0].inputs, {}, lang), moves) for moves in groups],
        on_turn=[move for move in tracker.moves if move.on_turn],
    )
