"""The kinds of input a calculator can declare. Forms, validation and the command line all follow from them."""

import math
import re
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from rules.core.inputs.errors import InputError, Question
from rules.core.inputs.parsing import (
    MAX_CHARACTERS,
    Said,
    parse_dice,
    parse_measure,
    parse_number,
    parse_roll,
    parse_sum,
    tidy,
)
from rules.core.inputs.rolls import Roll
from rules.core.wording.locale import Locale, plain_number
from rules.core.wording.quantities import Dimension, Quantity, Unit
from rules.core.wording.text import Json, Text, Value, t

if TYPE_CHECKING:
    from random import Random

_NEUTRAL = Locale()


class Context(NamedTuple):
    """What a field may need in order to be read."""

    locale: Locale
    earlier: Mapping[str, Any]
    random: "Random | None" = None
    keep_dice: bool = False
    """With `random`, roll only the dice that were not typed."""


class Reading(NamedTuple):
    value: Any
    """What the calculator gets."""
    neutral: Json
    """The same input as a link carries it, meaning one thing in every language."""
    typed: tuple[tuple[Fraction, Unit], ...] = ()
    """For a quantity, the counts and units that were read."""
    question: Question | None = None
    summed: str = ""
    """The sum that was typed, if it was one."""


@dataclass(eq=False, repr=False)
class Field:
    """One input. A field whose `default` is None is optional, and gives None when left empty."""

    name: str
    label: Text
    _: KW_ONLY
    default: Json = None
    hint: Text | None = None
    rare: bool = False
    """Folded away in the form."""
    when: tuple[str, tuple[str | bool, ...]] | None = None
    """Shown only while another input, a choice or a flag, has one of these values."""
    remembered: bool = False
    """A setting of the game: its forms share it, and the browser keeps it."""

    widget: ClassVar[str] = "text"
    self_contained: ClassVar[bool] = False
    """Its default reads the same whatever the other inputs, and nobody changes that reading."""

    @cached_property
    def left_empty(self) -> Reading | None:
        """Its reading when left empty, if that is always the same. Most fields of a long form are empty."""
        return self.read(None, Context(_NEUTRAL, {})) if self.self_contained else None

    def read(self, raw: Json, context: Context) -> Reading:
        if isinstance(raw, str) and len(raw) > MAX_CHARACTERS:
            raise _too_long()
        if raw is None or (isinstance(raw, str) and not raw.isalnum() and not tidy(raw)):
            if self.default is None:
                return Reading(None, "")
            raw, context = self.default, Context(_NEUTRAL, *context[1:])
        return self.parse(raw, context)

    def parse(self, raw: Json, context: Context) -> Reading:
        raise NotImplementedError


@dataclass(eq=False, repr=False)
class Number(Field):
    """A multiple of `step` between two bounds, as a Fraction."""

    minimum: int
    maximum: int
    _: KW_ONLY
    step: Fraction | int = 1
    percent: bool = False

    widget = "number"
    self_contained = True
    lettered: ClassVar[bool] = False
    """It is also typed with letters or signs, so a phone shows its whole keyboard."""

    def parse(self, raw: Json, context: Context) -> Reading:
        number = self.checked(raw, context)
        return Reading(number, plain_number(number))

    def checked(self, raw: Json, context: Context) -> Fraction:
        if self.percent and isinstance(raw, str):
            raw = tidy(raw).removesuffix("%")
        summed = parse_sum(raw) if isinstance(raw, str) and self.step == 1 else None
        number = _number(raw, context) if summed is None else Fraction(summed)
        if not self.minimum <= number <= self.maximum:
            message = t("From {a} to {b}.", a=self.minimum, b=self.maximum)
            raise InputError("out_of_range", message)
        if number % self.step and self.step == 1:
            raise InputError("not_whole", t("Type a whole number."))
        if number % self.step:
            raise InputError("off_step", t("In steps of {step}.", step=self.step))
        return number


class Whole(Number):
    """A whole number between two bounds."""

    def parse(self, raw: Json, context: Context) -> Reading:
        # Nearly every input is a few plain digits, and needs no Fraction.
        plain = int(raw) if type(raw) is int or (type(raw) is str and raw.isdecimal()) else None
        in_range = plain is not None and self.minimum <= plain <= self.maximum and not plain % self.step
        number = plain if in_range else int(self.checked(raw, context))
        summed = tidy(raw) if not in_range and isinstance(raw, str) and parse_sum(raw) is not None else ""
        return Reading(number, str(number), (), None, summed)


@dataclass(eq=False, repr=False)
class Wholes(Number):
    """Several whole numbers, typed as "6 5 2" or "6, 5, 2", as a tuple."""

    _: KW_ONLY
    default: Json = ()
    most: int = 20

    widget = "wholes"

    def parse(self, raw: Json, context: Context) -> Reading:
        text = tidy(raw) if isinstance(raw, str) else ""
        if isinstance(raw, str):
            raw = re.findall(r"[^ ,;/]+", re.sub(r"(?<=\d) ([+-]) (?=\d)", r"\1", re.sub(r" ?% ?", "% ", text)))
        items = raw if isinstance(raw, list | tuple) else [raw]
        if len(items) > self.most:
            raise InputError("too_many", t("{n} numbers at most.", n=self.most))
        numbers = tuple(int(self.checked(item, context)) for item in items)
        neutral = " ".join(map(str, numbers))
        if context.locale.lang != "fr" or not re.fullmatch(r"\d+,\d+", text):
            return Reading(numbers, neutral)
        message = t("This field takes no decimals. Is “{typed}” two numbers?", typed=text)
        return Reading(
            numbers, neutral, question=Question(self.name, message, ((t("Yes, {both}", both=numbers), neutral),))
        )


@dataclass(eq=False, repr=False)
class Measure(Field):
    """A quantity, given to the calculator as a Fraction of kg, m, km/h or s.

    `dimension` can instead name an earlier choice and give a dimension for each of its options.
    """

    dimension: Dimension | tuple[str, Mapping[str, Dimension]]
    _: KW_ONLY
    maximum: int = 10**30
    unit: Unit | None = None
    """What a bare number means, where the dimension's usual unit would not do."""

    widget = "measure"

    def dimension_for(self, inputs: Mapping[str, Any]) -> Dimension:
        if isinstance(self.dimension, Dimension):
            return self.dimension
        choice, dimensions = self.dimension
        return dimensions.get(inputs.get(choice, "")) or next(iter(dimensions.values()))

    def parse(self, raw: Json, context: Context) -> Reading:
        dimension = self.dimension_for(context.earlier)
        unit = self.unit or dimension.usual_unit(context.locale)
        if isinstance(raw, str):
            parts = parse_measure(raw, dimension, unit, context.locale.lang)
        else:
            parts = parse_measure(plain_number(_number(raw, context), 9), dimension, unit, "en")
        amount = sum((count * unit.size for count, unit in parts), Fraction(0))
        if amount > self.maximum:
            limit = Quantity(self.maximum, dimension, maximum=True)
            raise InputError("out_of_range", t("{limit} at most.", limit=limit))
        return Reading(amount, " ".join(f"{plain_number(count)} {unit.symbol}" for count, unit in parts), tuple(parts))


@dataclass(eq=False, repr=False)
class Flag(Field):
    """A box to tick."""

    _: KW_ONLY
    default: Json = False

    widget = "flag"
    self_contained = True

    def parse(self, raw: Json, context: Context) -> Reading:
        word = tidy(raw) if isinstance(raw, str) else raw
        if word in (True, "1", "true", "yes", "on", "oui", "vrai"):
            return Reading(True, True)
        if word in (False, "0", "false", "no", "off", "non", "faux"):
            return Reading(False, False)
        raise InputError("not_a_flag", t("Answer yes or no."))


@dataclass(eq=False, repr=False)
class Choice(Field):
    """One of `options`, by id. With no default, `blank` is the wording for choosing none."""

    options: Mapping[str, Value]
    _: KW_ONLY
    blank: Text | None = None
    replaces: tuple[str, ...] = ()
    """Inputs that a chosen option stands in for. Editing one of them clears the choice."""
    figures: Mapping[str, int] | None = None
    """What each option is worth in the first input that it replaces, whose − and + then start from there."""
    alphabetical: bool = False

    widget = "choice"
    self_contained = True

    def parse(self, raw: Json, context: Context) -> Reading:
        option = _option(raw, self.options)
        return Reading(option, option)


@dataclass(eq=False, repr=False)
class Choices(Field):
    """Any of `options`, as a tuple of ids in their declared order."""

    options: Mapping[str, Value]
    _: KW_ONLY
    default: Json = ()

    widget = "choices"

    def parse(self, raw: Json, context: Context) -> Reading:
        if raw in ((), []):
            return Reading((), [])
        if isinstance(raw, str):
            raw = re.findall(r"[^\s,;]+", raw)
        items = raw if isinstance(raw, list | tuple) else [raw]
        if len(items) > MAX_CHARACTERS:
            raise _too_long()
        ticked = {_option(item, self.options) for item in items}
        chosen = [option for option in self.options if option in ticked]
        return Reading(tuple(chosen), chosen)


class Dice(Field):
    """Dice notation such as 1D8+1, as a DiceExpression."""

    def parse(self, raw: Json, context: Context) -> Reading:
        expression = parse_dice(_text(raw))
        return Reading(expression, str(expression).replace("−", "-").replace("×", "x"))


@dataclass(eq=False, repr=False)
class Faces(Field):
    """Real dice, as a Roll: faces, a total or hits. A form that has one can also roll for the player."""

    sides: int = 6
    _: KW_ONLY
    default: Json = ()

    widget = "faces"

    def parse(self, raw: Json, context: Context) -> Reading:
        listed = isinstance(raw, list | tuple)
        if listed:
            if len(raw) > MAX_CHARACTERS:
                raise _too_long()
            raw = " ".join(map(_text, raw))
        raw = _text(raw)
        if context.random and not (raw and context.keep_dice):
            return Reading(Roll(self.name, (), self.sides, context.random), "")
        said = parse_roll(raw, self.sides) if raw else Said(())
        roll = Roll.of(self.name, said._replace(listed=True) if listed else said, self.sides)
        return Reading(roll, roll.neutral())


class Line(Field):
    """Free text, such as names."""

    widget = "line"

    def parse(self, raw: Json, context: Context) -> Reading:
        text = " ".join(_text(raw).split())
        return Reading(text, text)


def _text(raw: Json) -> str:
    if isinstance(raw, int) and not isinstance(raw, bool) and abs(raw) < 10**MAX_CHARACTERS:
        return str(raw)
    if not isinstance(raw, str):
        raise InputError("not_text", t("This input takes text."))
    if len(raw) > MAX_CHARACTERS:
        raise _too_long()
    return raw


def _number(raw: Json, context: Context) -> Fraction:
    if isinstance(raw, float) and math.isfinite(raw):
        return Fraction(repr(raw))
    if isinstance(raw, int) and abs(raw) >= 10**MAX_CHARACTERS:
        raise _too_long()
    text = _text(raw) if isinstance(raw, str | int) and not isinstance(raw, bool) else ""
    return parse_number(text, context.locale.lang)


def _option(raw: Json, options: Mapping[str, Value]) -> str:
    option = raw if isinstance(raw, str) and raw in options else re.sub("[ -]", "_", tidy(_text(raw)))
    if option not in options:
        known = ", ".join(list(options)[:20]) + ("…" if len(options) > 20 else "")
        raise InputError("unknown_option", t("Choose among: {known}.", known=known))
    return option


def _too_long() -> InputError:
    return InputError("too_long", t("{n} characters at most.", n=MAX_CHARACTERS))
