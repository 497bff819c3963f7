"""The game's dice in icepool, written from the rules and not from our code."""

from fractions import Fraction

import pytest

icepool = pytest.importorskip("icepool", reason="icepool needs Python 3.12")

PLAIN = icepool.Die([0, 0, 0, 0, 1, 1])


def exploding(depth):
    """The hits of one die whose six is rolled again, up to `depth` times."""
    die = PLAIN
    for _ in range(depth):
        die = icepool.Die([0, 0, 0, 0, 1, die + 1])
    return die


def chance(die, outcome=True):
    return Fraction(die.quantity(outcome), die.denominator())


def rolls(dice):
    """A plain pool as (hits, whether it glitches)."""
    one = icepool.d6.map(lambda face: icepool.Vector((int(face >= 5), int(face == 1))))
    return (dice @ one).map(lambda counts: (counts[0], 2 * counts[1] >= dice), star=False)
