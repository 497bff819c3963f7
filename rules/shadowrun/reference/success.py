"""A plain test, and its tables of odds."""

from rules.core import (
    Chance,
    Flag,
    Mean,
    Output,
    Roll,
    Row,
    Table,
    Tone,
    Values,
    Whole,
    Working,
    calculator,
    grid,
    histogram,
    in_records,
)
from rules.shadowrun import pools, t, terms
from rules.shadowrun.pools import Pool
from rules.shadowrun.reference import caps
from rules.shadowrun.reference.caps import Rated
from rules.shadowrun.reference.rolling import degree, describe, finish_pool, headed, read_roll
from rules.shadowrun.reference.shared import (
    CHANCE_OF_SUCCESS,
    DICE_NAME,
    DICE_ROLLED,
    EXPLODING_DICE,
    HITS_ROLLED,
    MEAN_HITS,
    MODIFIER,
    OTHER,
    POOL,
    RULESET,
    SUCCEEDED,
    SUCCESS_ODDS,
    THRESHOLD,
    WITHOUT_SKILL,
    edge_input,
)
from rules.shadowrun.rulesets import Ruleset

_TABULATED = range(1, 21)

success_odds = grid(
    "success_odds",
    SUCCESS_ODDS,
    down=(DICE_NAME, _TABULATED),
    across=(terms.THRESHOLD, range(1, 7)),
    cell=lambda dice, threshold: Chance(pools.success(Pool(dice), threshold)),
    notes=[t("Without Edge or a hit cap.")],
)
glitch_odds = Table(
    "glitch_odds",
    t("Chance of a glitch"),
    (DICE_NAME, t("Ones needed"), terms.GLITCH, terms.CRITICAL_GLITCH),
    lambda: [
        Row(dice, (dice, pools.ones_to_glitch(dice), Chance(pools.glitch(dice)), Chance(pools.critical_glitch(dice))))
        for dice in range(1, 13)
    ],
    [t("Glitches include the critical ones.")],
)


@calculator(
    "test",
    t("Test"),
    rule="tests#test",
    inputs=[
        POOL,
        THRESHOLD,
        edge_input(),
        RULESET,
        *caps.RATED,
        MODIFIER,
        Whole("failures", t("Earlier failures"), 0, 10, default=0, rare=True),
        Flag("defaulting", t("Without the skill: {n:+} die", n=pools.DEFAULTING), rare=True),
        EXPLODING_DICE,
    ],
    outputs=[
        CHANCE_OF_SUCCESS,
        Output("mean_hits", MEAN_HITS, main=True),
        Output("glitch", terms.GLITCH, main=True),
        Output("critical_glitch", terms.CRITICAL_GLITCH),
        Output("critical_success", terms.CRITICAL_SUCCESS),
        Output("dice_rolled", DICE_ROLLED),
        Output("bought_hits", t("Hits if bought")),
        HITS_ROLLED,
        SUCCEEDED,
    ],
    example={"pool": 9, "threshold": 3},
)
@in_records(rated=Rated)
def success_test(
    work: Working,
    pool: int,
    threshold: int,
    edge: int,
    ruleset: Ruleset,
    rated: Rated,
    modifier: int,
    failures: int,
    defaulting: bool,
    dice: Roll,
) -> Values:
    modified = _explain_modifiers(work, pool, modifier, failures, defaulting)
    if defaulting:
        rated = rated._replace(skill=0)
    else:
        caps.note_typed_pool(work, rated.skill)
    rolled = finish_pool(work, "dice_rolled", modified, edge, rated, ruleset)
    critical = threshold + pools.CRITICAL_MARGIN
    hits = pools.hits(rolled, max(critical, pools.reach(rolled)))
    _explain_targets(work, rolled, threshold, edge)

    def tone(scored: int) -> Tone:
        return "bad" if scored < threshold else "good" if scored < critical else "best"

    work.chart(histogram(terms.HITS, hits, tone, open_ended=pools.is_unbounded(rolled)))
    if rolled == Pool(rolled.dice) and rolled.dice in _TABULATED:
        work.highlight("success_odds", rolled.dice)
    values: Values = {
        "success": Chance(hits.at_least(threshold)),
        "mean_hits": Mean(pools.mean_hits(rolled)),
        "glitch": Chance(pools.glitch(rolled.dice)),
        "critical_glitch": Chance(pools.critical_glitch(rolled.dice)),
        "critical_success": Chance(hits.at_least(critical)),
        "dice_rolled": rolled.dice,
        "bought_hits": pools.bought_hits(caps.capped_pool(work, modified, 0, rated, ruleset)),
    }
    if result := read_roll(dice, rolled):
        work.rolled(headed(degree(result.hits, threshold), describe(result)))
        values |= {"hits": result.hits, "succeeded": result.hits >= threshold}
    return values


def _explain_modifiers(work: Working, pool: int, modifier: int, failures: int, defaulting: bool) -> int:
    work.add("dice_rolled", pool, terms.POOL)
    for dice, label, rule in (
        (modifier, OTHER, "tests#test"),
        (pools.DEFAULTING * defaulting, WITHOUT_SKILL, "tests#defaulting"),
        (pools.PER_FAILURE * failures, t("Trying again"), "tests#retries"),
    ):
        if dice:
            work.add("dice_rolled", dice, label, rule)
            pool += dice
    return pool


def _explain_targets(work: Working, pool: Pool, threshold: int, edge: int) -> None:
    if not pool.dice:
        text = t("With no dice, only Edge allows a roll.")
        work.say(text, ruling="pool-floor")
        work.conclude(text)
        return
    if pool.cap is not None and pool.cap < threshold:
        work.conclude(t("The hit cap is below the threshold."))
    work.say(
        t(
            "Each 5 or 6 is a hit. It takes at least {n} to succeed, and {critical} for a critical success.",
            n=threshold,
            critical=threshold + pools.CRITICAL_MARGIN,
        )
    )
    text = t("It glitches if at least {n:die shows|dice show} a 1.", n=pools.ones_to_glitch(pool.dice))
    work.say(text, "tests#glitches", "glitch-dice" if edge else None)
