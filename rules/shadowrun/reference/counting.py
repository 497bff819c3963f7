"""Reading real dice."""

from rules.core import (
    MAX_DICE,
    Faces,
    Flag,
    InputError,
    Named,
    Output,
    Roll,
    Values,
    Whole,
    Working,
    calculator,
    in_records,
)
from rules.shadowrun import pools, t, terms
from rules.shadowrun.pools import Pool, Result
from rules.shadowrun.reference import caps
from rules.shadowrun.reference.caps import Rated
from rules.shadowrun.reference.rolling import degree, describe, headed, mark_hits, take_count
from rules.shadowrun.reference.shared import DICE, DICE_ROLLED, RULESET, SUCCEEDED
from rules.shadowrun.rulesets import Ruleset

_UNKNOWN = Named(None, t("unknown"))


@calculator(
    "roll",
    t("Read the dice"),
    rule="tests#glitches",
    inputs=[
        Whole("pool", DICE_ROLLED, 1, MAX_DICE, default=6, hint=t("Skip this if you type the faces")),
        Whole("threshold", terms.THRESHOLD, 1, MAX_DICE),
        Flag("exploding", t("Edge spent: sixes explode"), rare=True),
        RULESET,
        *caps.RATED,
        DICE,
        Faces("extra_dice", t("Extra dice from sixes"), hint=DICE.hint, when=("exploding", (True,))),
    ],
    outputs=[
        Output("hits", terms.HITS, main=True),
        Output("glitch", terms.GLITCH, main=True),
        Output("critical_glitch", terms.CRITICAL_GLITCH, main=True),
        SUCCEEDED,
    ],
    example={"dice": "1 1 1 4 5 6"},
)
@in_records(rated=Rated)
def read_dice(
    work: Working,
    pool: int,
    threshold: int | None,
    exploding: bool,
    ruleset: Ruleset,
    rated: Rated,
    dice: Roll,
    extra_dice: Roll,
) -> Values:
    cap = caps.capped_pool(work, pool, exploding, rated, ruleset).cap
    rolled = Pool(len(dice.faces) or pool, pools.EXPLOSIONS[ruleset] if exploding else "none", cap)
    if not (result := _read(work, rolled, dice, extra_dice)):
        work.say(t("No dice have been rolled yet."))
        return {"hits": None, "glitch": None, "critical_glitch": None}
    caps.explain_cap(work, rated, ruleset, exploding)
    _explain_result(work, rolled, result)
    values: Values = {"hits": result.hits, "glitch": result.glitch, "critical_glitch": result.critical_glitch}
    if result.counted:
        values |= {"glitch": _UNKNOWN, "critical_glitch": False if result.hits else _UNKNOWN}
    work.rolled(headed(degree(result.hits, threshold) if threshold else t("Result"), describe(result)))
    return values | ({"succeeded": result.hits >= threshold} if threshold else {})


def _read(work: Working, pool: Pool, dice: Roll, extra_dice: Roll) -> Result | None:
    if (counted := take_count(dice, pool)) is not None:
        if pool.explosion != "none" and (extra_dice.faces or extra_dice.said.hits):
            raise InputError("not_allowed", t("Count the hits of the extra dice with the others."), extra_dice.field)
        return pools.read_count(pool, counted)
    if not (faces := dice.take(pool.dice)):
        return None
    mark_hits(dice)
    owed = faces.count(pools.EXPLODES_ON) if pool.explosion != "none" else 0
    extra_pool = Pool(owed, "unlimited" if pool.explosion == "unlimited" else "none")
    if (more := take_count(extra_dice, extra_pool)) is None:
        extra = extra_dice.take(lambda so_far: pools.faces_needed(extra_pool, so_far))
        if extra is None:
            work.conclude(t("Sixes explode: roll {n:more die|more dice}.", n=owed))
        mark_hits(extra_dice)
        more = pools.count_hits(extra or ())
    own, scored = pools.read(pool, faces), pools.read_count(pool, pools.count_hits(faces) + more)
    return own._replace(hits=scored.hits, lost_to_cap=scored.lost_to_cap)


def _explain_result(work: Working, pool: Pool, result: Result) -> None:
    work.add("hits", result.hits + result.lost_to_cap, t("Dice that show 5 or 6"), "tests#test")
    if result.lost_to_cap:
        work.add("hits", -result.lost_to_cap, terms.HIT_CAP, "tests#cap")
    needed = pools.ones_to_glitch(pool.dice)
    if result.counted:
        text = t("It glitches if at least {n:die shows|dice show} a 1.", n=needed)
    else:
        words: Values = {"ones": result.ones, "dice": pool.dice, "needed": needed}
        text = t("Dice that show 1: {ones} of {dice}. A glitch takes at least {needed}.", **words)
    work.say(text, ruling=None if pool.explosion == "none" else "glitch-dice")
