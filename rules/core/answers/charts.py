"""Charts as data: labelled bars of exact chances."""

from collections.abc import Callable
from fractions import Fraction
from typing import Literal, NamedTuple

from rules.core.odds.dice import Distribution
from rules.core.wording.text import Text, Value, t

Tone = Literal["bad", "good", "best"]
MAX_BARS = 24
_NEGLIGIBLE = 1000


class Bar(NamedTuple):
    label: Value
    chance: Fraction
    tone: Tone = "good"


class Chart(NamedTuple):
    title: Text
    bars: tuple[Bar, ...]
    upright: bool
    """Columns along an axis of numbers, as opposed to rows with worded labels."""
    whole: bool
    """The bars are all the outcomes, so they sum to 1."""


def histogram(
    title: Text, distribution: Distribution, tone: Callable[[int], Tone] = lambda _: "good", open_ended: bool = False
) -> Chart:
    """Every outcome of a roll. Faint tails merge into the end bars, and a wide spread is grouped.

    With `open_ended`, the highest outcome stands for itself and all above it.
    """
    outcomes = list(distribution.weights)
    if outcomes[-1] - outcomes[0] < MAX_BARS:
        # Outcomes that cannot happen keep their place, so that the axis is even.
        outcomes = list(range(outcomes[0], outcomes[-1] + 1))
    weights = [distribution.weights.get(outcome, 0) for outcome in outcomes]
    first, last = 0, len(outcomes) - 1
    if len(outcomes) > MAX_BARS // 2:
        first = _tail_length(weights, distribution.total)
        last = max(first, last - _tail_length(weights[::-1], distribution.total))
    width = -(-(last - first + 1) // MAX_BARS)
    bars = []
    for start in range(first, last + 1, width):
        if width == 1 and first < start < last:
            outcome = outcomes[start]
            bars.append(Bar(outcome, Fraction(weights[start], distribution.total), tone(outcome)))
            continue
        end = min(start + width - 1, last)
        low, high = (0 if start == first else start), (len(outcomes) - 1 if end == last else end)
        label: Value = outcomes[start]
        if low < start and high > end:
            label = t("{a}–{b}", a=outcomes[low], b=outcomes[high])
        elif end == last and (high > end or open_ended):
            label = t("{n}+", n=outcomes[start])
        elif low < start:
            label = t("≤{n}", n=outcomes[end])
        elif start < end:
            label = t("{a}–{b}", a=outcomes[start], b=outcomes[end])
        bars.append(Bar(label, Fraction(sum(weights[low : high + 1]), distribution.total), tone(outcomes[start])))
    return Chart(title, tuple(bars), upright=True, whole=True)


def breakdown(title: Text, *bars: Bar) -> Chart:
    """Named outcomes that exclude one another and cover every case: miss, hit, extreme."""
    return Chart(title, bars, upright=False, whole=True)


def comparison(title: Text, *bars: Bar) -> Chart:
    """The chances of separate options, side by side."""
    return Chart(title, bars, upright=False, whole=False)


def series(title: Text, *bars: Bar) -> Chart:
    """One chance followed along an axis, such as day by day."""
    return Chart(title, bars, upright=True, whole=False)


def _tail_length(weights: list[int], total: int) -> int:
    running = 0
    for length, weight in enumerate(weights):
        running += weight
        if running * _NEGLIGIBLE > total:
            return length
    return 0
