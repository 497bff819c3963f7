"""A plain test, the reading of real dice, and their tables of odds."""

from rules.core import (
    MAX_DICE,
    Chance,
    Faces,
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
)
from rules.shadowrun import pools, t, terms
from rules.shadowrun.pools import Pool, Result
from rules.shadowrun.reference.rolling import degree, describe, explain_cap, finish_pool, headed, read_roll
from rules.shadowrun.reference.shared import (
    CHANCE_OF_SUCCESS,
    DICE,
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
    cap_input,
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
        cap_input(),
        MODIFIER,
        Whole("failures", t("Earlier failures"), 0, 10, default=0, rare=True),
        Flag("defaulting", WITHOUT_SKILL, rare=True),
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
def success_test(
    work: Working,
    pool: int,
    threshold: int,
    edge: int,
    ruleset: Ruleset,
    skill: int | None,
    modifier: int,
    failures: int,
    defaulting: bool,
    dice: Roll,
) -> Values:
    modified, skill = _explain_modifiers(work, pool, modifier, failures, defaulting), 0 if defaulting else skill
    rolled = finish_pool(work, "dice_rolled", modified, edge, skill, ruleset)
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
        "bought_hits": pools.bought_hits(pools.build(modified, 0, skill, ruleset)),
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
            "Each 5 or 6 is a hit. It takes {n} to succeed, and {critical} for a critical success.",
            n=threshold,
            critical=threshold + pools.CRITICAL_MARGIN,
        )
    )
    text = t("It glitches if at least {n:die shows|dice show} a 1.", n=pools.ones_to_glitch(pool.dice))
    work.say(text, "tests#glitches", "glitch-dice" if edge else None)


@calculator(
    "roll",
    t("Read the dice"),
    rule="tests#glitches",
    inputs=[
        Whole(
            "pool",
            DICE_ROLLED,
            1,
            MAX_DICE,
            default=6,
            hint=t("Ignored if you type faces"),
        ),
        Whole("threshold", terms.THRESHOLD, 1, MAX_DICE),
        Flag("exploding", t("Edge spent: sixes explode"), rare=True),
        RULESET,
        cap_input(),
        DICE,
        Faces("extra_dice", t("Extra dice from sixes"), when=("exploding", (True,))),
    ],
    outputs=[
        Output("hits", terms.HITS, main=True),
        Output("glitch", terms.GLITCH, main=True),
        Output("critical_glitch", terms.CRITICAL_GLITCH, main=True),
        SUCCEEDED,
    ],
    example={"dice": "1 1 1 4 5 6"},
)
def read_dice(
    work: Working,
    pool: int,
    threshold: int | None,
    exploding: bool,
    ruleset: Ruleset,
    skill: int | None,
    dice: Roll,
    extra_dice: Roll,
) -> Values:
    faces = dice.take(len(dice.faces) or pool)
    if not faces:
        work.say(t("No dice have been rolled yet."))
        return {"hits": None, "glitch": None, "critical_glitch": None}
    rolled = Pool(len(faces), pools.EXPLOSIONS[ruleset] if exploding else "none", pools.hit_cap(skill, ruleset))
    extra = extra_dice.take(lambda so_far: pools.faces_needed(rolled, (*faces, *so_far)) - len(faces))
    if extra is None:
        owed = faces.count(pools.EXPLODES_ON)
        work.conclude(t("Sixes explode: roll {n:more die|more dice}.", n=owed))
    result = pools.read(rolled, faces + (extra or ()))
    explain_cap(work, rolled, skill, exploding)
    _explain_result(work, rolled, result)
    values: Values = {"hits": result.hits, "glitch": result.glitch, "critical_glitch": result.critical_glitch}
    work.rolled(headed(degree(result.hits, threshold) if threshold else t("Result"), describe(result)))
    return values | ({"succeeded": result.hits >= threshold} if threshold else {})


def _explain_result(work: Working, pool: Pool, result: Result) -> None:
    work.add("hits", result.hits + result.lost_to_cap, t("Dice that show 5 or 6"), "tests#test")
    if result.lost_to_cap:
        work.add("hits", -result.lost_to_cap, terms.HIT_CAP, "tests#cap")
    text = t(
        "Dice that show 1: {ones} of {dice}. A glitch takes {needed}.",
        ones=result.ones,
        dice=pool.dice,
        needed=pools.ones_to_glitch(pool.dice),
    )
    work.say(text, ruling=None if pool.explosion == "none" else "glitch-dice")
