"""Teamwork tests."""

from typing import NamedTuple

from rules.core import (
    Bar,
    Chance,
    Output,
    Roll,
    Text,
    Values,
    Whole,
    Wholes,
    Working,
    calculator,
    comparison,
    in_records,
)
from rules.shadowrun import pools, t, teamwork, terms
from rules.shadowrun.pools import Pool, Result
from rules.shadowrun.reference import caps
from rules.shadowrun.reference.caps import Rated
from rules.shadowrun.reference.rolling import (
    describe,
    headed,
    hits_text,
    in_turn,
    read_reply,
    take_count,
    take_faces,
    threshold_line,
    typed_pool,
)
from rules.shadowrun.reference.shared import (
    CHANCE_OF_SUCCESS,
    HITS_ROLLED,
    RULESET,
    SUCCEEDED,
    SUCCESS_ODDS,
    pool_input,
    roll_input,
)
from rules.shadowrun.rulesets import Ruleset

MOST_HELPERS = 5
_ALONE = t("Without help")
_HELP: dict[Ruleset, Text] = {
    "sheet": t("Each helper rolls. Each of their hits adds a hit to the leader's roll."),
    "published": t("Each helper rolls. Each of their hits adds a die to the leader's pool."),
}


class _Help(NamedTuple):
    hits: int
    critical_glitches: int
    words: Text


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
            most=MOST_HELPERS,
            hint=t("Type one pool for each helper: 6 4"),
        ),
        RULESET,
        *caps.RATED,
        roll_input("helpers_roll", t("Helpers' dice, in order")),
        roll_input("dice", t("Leader's dice")),
    ],
    outputs=[CHANCE_OF_SUCCESS, Output("alone", _ALONE, main=True), HITS_ROLLED, SUCCEEDED],
    example={"pool": 8, "threshold": 5, "helpers": [6, 4]},
)
@in_records(rated=Rated)
def teamwork_test(
    work: Working,
    pool: int,
    threshold: int,
    helpers: tuple[int, ...],
    ruleset: Ruleset,
    rated: Rated,
    helpers_roll: Roll,
    dice: Roll,
) -> Values:
    work.say(_HELP[ruleset])
    text = t("The threshold is {n}, plus 1 for each helper's critical glitch.", n=threshold)
    work.say(text, ruling="teamwork")
    leader = typed_pool(work, pool, 0, rated, ruleset)
    caps.note_typed_pool(work, rated.skill)
    together, alone = teamwork.success(leader, helpers, threshold, ruleset), pools.success(leader, threshold)
    work.chart(
        comparison(
            SUCCESS_ODDS,
            Bar(_ALONE, alone, "bad"),
            Bar(t("As a team"), together),
        )
    )
    values: Values = {"success": Chance(together), "alone": Chance(alone)}
    if not (given := _read_help(helpers_roll, helpers)) or not (helpers or pool):
        return values
    return values | _read(
        work, teamwork.helped(leader, threshold, *given[:2], ruleset), given.words, bool(helpers), dice
    )


def _read_help(roll: Roll, helpers: tuple[int, ...]) -> _Help | None:
    together = Pool(sum(helpers))
    if (counted := take_count(roll, together)) is not None:
        return _Help(counted, 0, t("{hits} (glitches unknown, so the threshold is unchanged)", hits=hits_text(counted)))
    if (faces := take_faces(roll, together)) is None:
        return None
    critical_glitches = teamwork.critical_glitches(helpers, faces)
    hits = pools.count_hits(faces)
    return _Help(hits, critical_glitches, hits_text(hits))


def _read(work: Working, test: teamwork.Helped, brought: Text, has_helpers: bool, dice: Roll) -> Values:
    help_given = headed(t("Help"), brought)
    if not (own := read_reply(dice, test.pool)):
        if has_helpers:
            to_do = t(
                "The leader rolls {n:die|dice}, and needs {needed:hit|hits}.",
                n=test.pool.dice,
                needed=max(0, test.threshold - test.free_hits),
            )
            work.rolled(in_turn(help_given, to_do))
        return {}
    hits = own.hits + test.free_hits
    shares = t("The leader scores {own}, and the helpers {help}.", own=describe(own), help=brought)
    work.rolled(in_turn(threshold_line(Result(hits, 0, 0, False), test.threshold), shares))
    return {"hits": hits, "succeeded": hits >= test.threshold}
