"""One height, put to every game's own fall calculator."""

from fractions import Fraction

from rules.catalogue import games
from rules.compare import t
from rules.core import LENGTH, Calculator, Game, Measure, Named, Output, Values, Working, calculator, metres
from rules.core.answers.solving import solve
from rules.core.inputs.reading import read_fields
from rules.core.wording.locale import Locale, plain_number
from rules.core.wording.text import Json, Shown, show
from rules.core.wording.values import to_data

SILENT = t("our source has no rule for falls")
_HEIGHT = t("Height")
_HIGHEST = 100_000


class GameAnswer(Shown):
    """People read a game's main results in a line. Programs get all its values."""

    def __init__(self, found: Calculator, values: Values) -> None:
        self.main = [output for output in found.outputs if output.main and output.name in values]
        self.values = values

    def show(self, locale: Locale) -> str:
        pairs = (t("{a}: {b}", a=output.label, b=self.values[output.name]) for output in self.main)
        return "\n".join(show(pair, locale) for pair in pairs)

    def data(self) -> Json:
        return {name: to_data(value) for name, value in self.values.items()}


@calculator(
    "fall",
    t("One fall, every game"),
    rule="falling#falling",
    inputs=[Measure("height", _HEIGHT, LENGTH, default=0, maximum=_HIGHEST)],
    outputs=[Output("height_m", _HEIGHT, main=True), *(Output(game.id, game.name) for game in games())],
    example={"height": "8 m"},
)
def fall(work: Working, height: Fraction) -> Values:
    return {"height_m": metres(height)} | {game.id: _fall_in(work, game, height) for game in games()}


def _fall_in(work: Working, game: Game, height: Fraction) -> Shown:
    treatment = game.treatments.get("falling")
    if not treatment or not treatment.calculator:
        return Named(None, SILENT)
    found = game.calculators[treatment.calculator]
    solution = solve(
        found, read_fields(found.inputs, {"height": plain_number(height, 9)}, Locale()), work.switches.of(game.id)
    )
    for step in solution.working.steps:
        amount = "" if step.amount is None else t(" ({n:+})", n=step.amount)
        text = t("{game} — {step}{amount}", game=game.name, step=step.text, amount=amount)
        work.say(text, f"{game.id}/{step.rule}", tuple(f"{game.id}/{name}" for name in step.rulings))
    return GameAnswer(found, solution.values)
