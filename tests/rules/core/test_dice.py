from fractions import Fraction

import icepool
import pytest

from rules.core import binomial, dice, histogram, joined
from rules.core.answers.charts import MAX_BARS
from rules.core.inputs.parsing import parse_dice
from rules.core.wording.locale import Locale
from rules.core.wording.text import show


def chances(die):
    return {outcome: die.probability(outcome) for outcome in die.outcomes()}


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("2d6", 2 @ icepool.d6),
        ("1d8+1", icepool.d8 + 1),
        ("2d6-3d4-2", 2 @ icepool.d6 - 3 @ icepool.d4 - 2),
        ("9d1+7d20", 9 + 7 @ icepool.d20),
    ],
)
def test_an_expression_against_icepool(text, die):
    expression = parse_dice(text)
    assert expression.distribution().chances() == chances(die)
    assert (expression.minimum(), expression.mean(), expression.maximum()) == (
        die.min_outcome(),
        die.mean(),
        die.max_outcome(),
    )


def test_combining_distributions_against_icepool():
    assert binomial(7, Fraction(1, 3)).chances() == chances(7 @ icepool.Die([0, 0, 1]))
    assert (dice(1, 6) - dice(2, 4) + 1).chances() == chances(icepool.d6 - 2 @ icepool.d4 + 1)
    assert dice(1, 4).then(lambda count: dice(count, 6)).chances() == chances(icepool.d4 @ icepool.d6)


@pytest.mark.parametrize("count", [1, 3, 10, 100])
def test_a_chart_stays_small_and_loses_no_outcome(count):
    bars = histogram(joined(), dice(count, 20)).bars
    assert len(bars) <= MAX_BARS
    assert sum(bar.chance for bar in bars) == 1


def test_merged_tails_say_so():
    labels = [show(bar.label, Locale()) for bar in histogram(joined(), binomial(20, Fraction(1, 2))).bars]
    # 3 or fewer of 20 coins: 1,351 in 1,048,576, the first total past one in a thousand.
    assert (labels[0], labels[1], labels[-1]) == ("≤3", "4", "17+")
