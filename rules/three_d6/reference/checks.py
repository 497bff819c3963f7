"""The odds of a test."""

from collections.abc import Iterator

from rules.core import Bar, Chance, Output, Roll, Row, Table, Values, Whole, Working, breakdown, calculator
from rules.three_d6 import checks, t, terms
from rules.three_d6.reference.shared import (
    ADVANTAGE,
    DICE,
    DISADVANTAGE,
    STAT,
    SUCCESS,
    SUCCESSES_ROLLED,
    describe,
    explain_dice,
    stat_input,
    take_result,
)

_LEVELS = {
    "easy": t("Easy"),
    "average": t("Average"),
    "difficult": t("Difficult"),
    "extreme": t("Extreme"),
}
_NEEDED = t("Successes needed")
_FAILS = (t("The test fails with {dice}, for {n} needed."), t("The test ends in a critical failure."))
_OUTSIDE = t("From the published rules.")


def _odds_rows() -> Iterator[Row]:
    for stat in checks.STATS:
        for count in range(checks.dice_count(disadvantage=True), checks.dice_count(advantage=True) + 1):
            levels = [checks.odds(stat, needed, count) for needed in checks.DIFFICULTIES.values()]
            chances = [*(level.success for level in levels), levels[0].critical_success, levels[0].critical_failure]
            label = t("{stat}\u00a0({n}d6)", stat=stat, n=count)
            yield Row(f"{stat}_{count}", (label, *map(Chance, chances)))


difficulties = Table(
    "difficulties",
    t("Difficulties"),
    (t("Test"), _NEEDED),
    lambda: (Row(needed, (_LEVELS[level], needed)) for level, needed in checks.DIFFICULTIES.items()),
    notes=[_OUTSIDE],
)

odds = Table(
    "test_odds",
    t("Chance to pass a test"),
    (t("Stat (dice)"), *_LEVELS.values(), terms.CRITICAL_SUCCESS, terms.CRITICAL_FAILURE),
    _odds_rows,
    notes=[
        t("Roll 2d6 with a disadvantage and 4d6 with an advantage. The chances to pass include critical successes.")
    ],
    rulings=["triples"],
)


@calculator(
    "test",
    t("Test"),
    rule="tests#roll",
    inputs=[
        stat_input("stat", STAT),
        Whole("needed", _NEEDED, 1, checks.HIGHEST_LEVEL, default=1),
        ADVANTAGE,
        DISADVANTAGE,
        DICE,
    ],
    outputs=[
        Output("success", SUCCESS, main=True),
        Output("critical_success", terms.CRITICAL_SUCCESS, main=True),
        Output("critical_failure", terms.CRITICAL_FAILURE, main=True),
        Output("successes", SUCCESSES_ROLLED),
        Output("passed", t("Test passed")),
    ],
    example={"stat": 3, "needed": 2},
)
def make_test(work: Working, stat: int, needed: int, advantage: bool, disadvantage: bool, dice: Roll) -> Values:
    count = explain_dice(work, stat, advantage, disadvantage)
    chances = checks.odds(stat, needed, count)
    _explain_level(work, stat, needed, count)
    work.highlight("test_odds", f"{stat}_{count}")
    work.chart(
        breakdown(
            t("How the test can go"),
            Bar(terms.CRITICAL_FAILURE, chances.critical_failure, "bad"),
            Bar(t("Plain failure"), 1 - chances.success - chances.critical_failure, "bad"),
            Bar(t("Plain success"), chances.success - chances.critical_success),
            Bar(terms.CRITICAL_SUCCESS, chances.critical_success, "best"),
        )
    )
    values: Values = {name: Chance(chance) for name, chance in chances._asdict().items()}
    if result := take_result(work, dice, stat, count):
        passed = result.passes(needed)
        values |= {"successes": result.successes, "passed": passed}
        line = t("The test succeeds with {dice}, for {n} needed.") if passed else _FAILS[result.critical_failure]
        work.rolled(line.filled(dice=describe(result), n=needed))
    return values


def _explain_level(work: Working, stat: int, needed: int, count: int) -> None:
    work.say(t("The test needs {n:success|successes}.", n=needed))
    if count >= checks.TRIPLE:
        work.say(
            t(
                "Three dice alike pass the test outright if they show {stat} or less, and fail it if they show more.",
                stat=stat,
            ),
            "tests#criticals",
        )
    if needed not in checks.DIFFICULTIES.values():
        warning = t("This difficulty needs a Power Factor, which these odds leave out.")
        work.say(warning, ruling="power-factor")
        work.conclude(warning)
        return
    work.highlight("difficulties", needed)
    if needed > count >= checks.TRIPLE:
        work.conclude(t("Only a critical success can pass this test."))
    elif needed > count:
        work.conclude(t("Two dice cannot pass this test."))
