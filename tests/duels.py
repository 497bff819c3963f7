"""A seeded forecast of a duel, against odds that a test has worked out exactly."""

from math import sqrt

from rules import answer


def assert_duel(game, first, second, *exact, fights=3000, deviations=3, **request):
    """`exact` is the chance that the first wins, and may go on with the second's. Both play plainly."""
    request = {"forecast": game, "sides": [[first], [second]], "fights": fights, "tactics": {"play": "plain"}} | request
    wins = answer(request)["values"]["wins"]
    for won, odds in zip(wins, exact, strict=False):
        assert abs(won / fights - odds) < deviations * sqrt(odds * (1 - odds) / fights), (won / fights, odds)
