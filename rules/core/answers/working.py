"""The working that a calculator writes down on its way to a result."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from rules.core.answers.charts import Chart
from rules.core.declaring.switches import Switches
from rules.core.wording.text import Text, Value


class Step(NamedTuple):
    text: Text
    rule: str
    """Where the rule is written, as "page#heading"."""
    rulings: tuple[str, ...]
    adds_to: str | None = None
    amount: Fraction | int | None = None
    struck: bool = False


class Listing(NamedTuple):
    title: Text
    columns: tuple[Value, ...]
    rows: tuple[tuple[Value, ...], ...]


class Sketch(NamedTuple):
    """A diagram that is yet to be drawn."""

    name: str
    figures: Mapping[str, Any]
    replaces: Sequence[str | Text]
    struck: Sequence[tuple[object, Mapping[str, Any], Mapping[str, object]]] = ()
    """In a fight: see `Diagram.in_a_fight`."""


Rulings = str | tuple[str, ...] | None


class Working:
    """Steps link to `self.rule`, which starts as the calculator's own, unless they name another."""

    def __init__(self, rule: str, switches: Switches | None = None) -> None:
        self.rule = rule
        self.switches = switches or Switches()
        self.steps: list[Step] = []
        self.charts: list[Chart] = []
        self.listings: list[Listing] = []
        self.sketches: list[Sketch] = []
        self.verdicts: list[Text] = []
        self.outcome: Text | None = None
        self.rows: list[tuple[str, str]] = []

    def reading(self, ruling: str) -> str:
        """How the table reads a ruling: see `Switches.reading`."""
        return self.switches.reading(ruling)

    def say(self, text: Text, rule: str | None = None, ruling: Rulings = None) -> None:
        self.steps.append(Step(text, rule or self.rule, _names(ruling)))

    def add(
        self, value: str, amount: Fraction | int, text: Text, rule: str | None = None, ruling: Rulings = None
    ) -> None:
        """One term of a sum. The terms added to a value must total that value, which the answer then shows."""
        self.steps.append(Step(text, rule or self.rule, _names(ruling), value, amount))

    def strike(self, amount: Fraction | int, text: Text, rule: str | None = None, ruling: Rulings = None) -> None:
        """A term that does not count, shown struck out."""
        self.steps.append(Step(text, rule or self.rule, _names(ruling), None, amount, struck=True))

    def conclude(self, text: Text) -> None:
        """A sentence that stands beside the result: "The target cannot be hurt."."""
        self.verdicts.append(text)

    def rolled(self, text: Text) -> None:
        """What came of the dice that were rolled or typed in, in one line. The roll log keeps it."""
        self.outcome = text

    def chart(self, chart: Chart) -> None:
        self.charts.append(chart)

    def draw(self, diagram: str, /, replaces: Sequence[str | Text] = (), **figures: object) -> None:
        """One of the game's diagrams. It `replaces` the outputs of these names, and the charts of these titles.

        Nothing is loaded or drawn unless the answer is shown with its diagrams.
        """
        self.sketches.append(Sketch(diagram, figures, replaces))

    def redraw(self, diagram: str, /, **figures: object) -> None:
        """Add to the figures of a diagram, if it is being drawn."""
        self.sketches = [
            sketch._replace(figures={**sketch.figures, **figures}) if sketch.name == diagram else sketch
            for sketch in self.sketches
        ]

    def listing(self, title: Text, columns: Sequence[Value], rows: Iterable[Sequence[Value]]) -> None:
        """A small table that is part of the answer, such as round by round."""
        self.listings.append(Listing(title, tuple(columns), tuple(tuple(row) for row in rows)))

    def highlight(self, table: str, row: str | int) -> None:
        """Light up the row of one of the game's tables that was used."""
        self.rows.append((table, str(row)))


def _names(ruling: Rulings) -> tuple[str, ...]:
    return (ruling,) if isinstance(ruling, str) else ruling or ()
