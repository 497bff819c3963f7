"""A plain test, and its tables of odds."""

from collections.abc import Mapping
from typing import Any

from rules.core import (
    Chance,
    Flag,
    Mean,
    Output,
    Row,
    Table,
    Tone,
    Values,
    Whole,
    Working,
    calculator,
    grid,
    histogram,
)
from rules.shadowrun import pools, t, terms
from rules.shadowrun.edge import Roll
from rules.shadowrun.pools import Pool, Result
from rules.shadowrun.reference import caps, checks, late_edge
from rules.shadowrun.reference.caps import Rated
from rules.shadowrun.reference.rolling import threshold_line
from rules.shadowrun.reference.shared import (
    CHANCE_OF_SUCCESS,
    DICE_NAME,
    DICE_ROLLED,
    EXPLODING_DICE,
    HITS_ROLLED,
    JOLTED,
    MEAN_HITS,
    MODIFIER,
    POOL,
    RULESET,
    SUCCEEDED,
    SUCCESS_ODDS,
    THRESHOLD,
    WOUND_PENALTY,
    Reader,
    edge_input,
)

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


def _rated(inputs: Mapping[str, Any]) -> Rated:
    return Rated(0 if inputs["defaulting"] else inputs["skill"], inputs["attribute"])


def set_up(inputs: Mapping[str, Any], table: Reader) -> Roll:
    return checks.set_up(inputs, table, "dice", inputs["pool"], _rated(inputs))


def bought(inputs: Mapping[str, Any], table: Reader) -> Result:
    """Edge has no part in it."""
    pool = caps.capped_pool(table, checks.modified(inputs, inputs["pool"]), 0, _rated(inputs), inputs["ruleset"])
    return Result(pools.bought_hits(pool), 0, 0, glitch=False)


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
        WOUND_PENALTY,
        JOLTED,
        Flag("buy", t("Buy the hits, with no roll"), rare=True),
        late_edge.OWN.use,
        EXPLODING_DICE,
        late_edge.OWN.roll,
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
def success_test(work: Working, **inputs: Any) -> Values:
    roll, threshold = set_up(inputs, work), inputs["threshold"]
    rolled, edge = roll.pool, late_edge.OWN.read(inputs)[0]
    work.add("dice_rolled", inputs["pool"], terms.POOL)
    if not inputs["defaulting"]:
        caps.note_typed_pool(work, inputs["skill"])
    checks.explain(work, inputs, inputs["pool"], _rated(inputs))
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
        "bought_hits": (sure := bought(inputs, work)).hits,
    }
    if inputs["buy"]:
        work.say(t("Every {n} dice buy a hit.", n=pools.DICE_PER_BOUGHT_HIT), "tests#buying")
        values["success"] = Chance(int(sure.hits >= threshold))
    if result := sure if inputs["buy"] else checks.play(work, inputs, roll):
        work.rolled(threshold_line(result, threshold))
        values |= {"hits": result.hits, "succeeded": result.hits >= threshold}
    return values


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
