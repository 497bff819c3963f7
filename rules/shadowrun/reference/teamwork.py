"""Teamwork tests."""

from itertools import accumulate

from rules.core import Bar, Chance, Faces, Output, Roll, Text, Values, Whole, Wholes, Working, calculator, comparison
from rules.shadowrun import pools, t, teamwork, terms
from rules.shadowrun.pools import Pool, Result
from rules.shadowrun.reference.rolling import degree, describe, explain_cap, headed, hits_text, in_turn, read_reply
from rules.shadowrun.reference.shared import (
    CHANCE_OF_SUCCESS,
    HITS_ROLLED,
    RULESET,
    SUCCEEDED,
    SUCCESS_ODDS,
    cap_input,
    pool_input,
)
from rules.shadowrun.rulesets import Ruleset

_ALONE = t("Without help")
_HELP: dict[Ruleset, Text] = {
    "sheet": t("Each helper rolls. Each of their hits adds a hit to the leader's roll."),
    "published": t("Each helper rolls. Each of their hits adds a die to the leader's pool."),
}


@calculator(
    "teamwork",
    t("Teamwork"),
    rule="tests#teamwork",
    inputs=[
        pool_input("pool", t("Leader's pool")),
        Whole("threshold", terms.THRESHOLD, 1, 30, default=1),
        Wholes(
            "helpers",
            t("Helpers' pools"),
            1,
            20,
            most=5,
            hint=t("Two helpers: 6 4"),
        ),
        RULESET,
        cap_input(),
        Faces("helpers_roll", t("Helpers' dice, in order")),
        Faces("dice", t("Leader's dice")),
    ],
    outputs=[CHANCE_OF_SUCCESS, Output("alone", _ALONE, main=True), HITS_ROLLED, SUCCEEDED],
    example={"pool": 8, "threshold": 5, "helpers": [6, 4]},
)
def teamwork_test(
    work: Working,
    pool: int,
    threshold: int,
    helpers: tuple[int, ...],
    ruleset: Ruleset,
    skill: int | None,
    helpers_roll: Roll,
    dice: Roll,
) -> Values:
    leader = pools.build(pool, 0, skill, ruleset)
    work.say(_HELP[ruleset])
    text = t("The threshold is {n}, plus 1 for each helper's critical glitch.", n=threshold)
    work.say(text, ruling="teamwork")
    explain_cap(work, leader, skill)
    together, alone = teamwork.success(leader, helpers, threshold, ruleset), pools.success(leader, threshold)
    work.chart(
        comparison(
            SUCCESS_ODDS,
            Bar(_ALONE, alone, "bad"),
            Bar(t("As a team"), together),
        )
    )
    values: Values = {"success": Chance(together), "alone": Chance(alone)}
    if (faces := helpers_roll.take(sum(helpers))) is None:
        return values
    results = [
        pools.read(Pool(size), faces[end - size : end]) for size, end in zip(helpers, accumulate(helpers), strict=True)
    ]
    return values | _read(work, leader, threshold, results, ruleset, dice)


def _read(work: Working, leader: Pool, threshold: int, results: list[Result], ruleset: Ruleset, dice: Roll) -> Values:
    brought = sum(result.hits for result in results)
    test = teamwork.helped(leader, threshold, brought, sum(result.critical_glitch for result in results), ruleset)
    help_given = headed(t("Help"), hits_text(brought))
    if not (own := read_reply(dice, test.pool)):
        if results:
            to_do = t(
                "The leader rolls {n:die|dice}, and needs {needed:hit|hits}.",
                n=test.pool.dice,
                needed=max(0, test.threshold - test.free_hits),
            )
            work.rolled(in_turn(help_given, to_do))
        return {}
    if not results and not test.pool.dice:
        return {}
    hits = own.hits + test.free_hits
    tally = t("{hits} against a threshold of {threshold}", hits=hits_text(hits), threshold=test.threshold)
    work.rolled(
        in_turn(
            headed(degree(hits, test.threshold), tally),
            in_turn(help_given, headed(t("Leader"), describe(own))),
        )
    )
    return {"hits": hits, "succeeded": hits >= test.threshold}
