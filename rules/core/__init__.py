"""What a game is written with."""

from rules.core.answers.charts import Bar, Tone, breakdown, comparison, histogram, series
from rules.core.answers.working import Working
from rules.core.declaring.bounds import AnySign, Positive
from rules.core.declaring.calculator import Calculator, Output, Values, calculator, in_records, record
from rules.core.declaring.game import Game, Ruling, Subject, Term, Treatment, by_name, declared
from rules.core.declaring.switches import OURS, Switches
from rules.core.declaring.table import Row, Table, grid
from rules.core.inputs.errors import InputError
from rules.core.inputs.fields import Choice, Choices, Dice, Faces, Field, Flag, Line, Measure, Number, Whole, Wholes
from rules.core.inputs.rolls import Roll
from rules.core.inputs.rows import Rows
from rules.core.inputs.totals import added_up, ask_for, on_the_dice
from rules.core.odds.dice import MAX_DICE, DiceExpression, Distribution, binomial, constant, dice, half_up
from rules.core.odds.tails import at_least, means_above
from rules.core.wording.quantities import (
    DURATION,
    LENGTH,
    MASS,
    SPEED,
    Quantity,
    Stride,
    kilograms,
    km_per_hour,
    metres,
    reaches,
    seconds,
)
from rules.core.wording.text import Text, Translator, Value, joined
from rules.core.wording.values import Chance, Mean, Named, Percent, Signed

__all__ = [
    "DURATION",
    "LENGTH",
    "MASS",
    "MAX_DICE",
    "OURS",
    "SPEED",
    "AnySign",
    "Bar",
    "Calculator",
    "Chance",
    "Choice",
    "Choices",
    "Dice",
    "DiceExpression",
    "Distribution",
    "Faces",
    "Field",
    "Flag",
    "Game",
    "InputError",
    "Line",
    "Mean",
    "Measure",
    "Named",
    "Number",
    "Output",
    "Percent",
    "Positive",
    "Quantity",
    "Roll",
    "Row",
    "Rows",
    "Ruling",
    "Signed",
    "Stride",
    "Subject",
    "Switches",
    "Table",
    "Term",
    "Text",
    "Tone",
    "Translator",
    "Treatment",
    "Value",
    "Values",
    "Whole",
    "Wholes",
    "Working",
    "added_up",
    "ask_for",
    "at_least",
    "binomial",
    "breakdown",
    "by_name",
    "calculator",
    "comparison",
    "constant",
    "declared",
    "dice",
    "grid",
    "half_up",
    "histogram",
    "in_records",
    "joined",
    "kilograms",
    "km_per_hour",
    "means_above",
    "metres",
    "on_the_dice",
    "reaches",
    "record",
    "seconds",
    "series",
]
