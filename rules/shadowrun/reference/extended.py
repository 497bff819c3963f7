"""Extended tests."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from rules.core import (
    Bar,
    Chance,
    Faces,
    InputError,
    Output,
    Roll,
    Values,
    Whole,
    Working,
    calculator,
    grid,
    joined,
    series,
)
from rules.shadowrun import extended, t, terms
from rules.shadowrun.pools import Pool
from rules.shadowrun.reference import caps
from rules.shadowrun.reference.caps import Rated
from rules.shadowrun.reference.notation import Rating
from rules.shadowrun.reference.rolling import describe, headed, read_roll
from rules.shadowrun.reference.shared import (
    CHANCE_OF_SUCCESS,
    DICE,
    HIGHEST_RATING,
    RULESET,
    SKILL_NAME,
    Reader,
)
from rules.shadowrun.rulesets import Ruleset

LARGEST_POOL = 30
"""Exact odds for 100 dice, one fewer each roll, run to 3,900 digits: too slow to follow the keyboard."""
HIGHEST_THRESHOLD = 50
_CHARTED_ROLLS = 12

extended_odds = grid(
    "extended_odds",
    t("Chance of finishing an extended test"),
    down=(
        t("Attribute + skill"),
        [(attribute, skill) for skill in range(2, 7) for attribute in (3, 5)],
    ),
    across=(terms.THRESHOLD, (4, 8, 12, 16, 20)),
    cell=lambda ratings, threshold: Chance(
        extended.finished_by(extended.rolls(sum(ratings), ratings[1]), threshold)[-1]
    ),
    row_label=lambda ratings: t("{a} + {b}", a=ratings[0], b=ratings[1]),
    notes=[t("House rules, with the hit cap and glitches.")],
    rulings=["extended-rolls", "extended-glitch"],
)


def set_up(inputs: Mapping[str, Any], table: Reader) -> list[Pool]:
    """Every roll that the test allows."""
    skill, attribute, ruleset = inputs["skill"], inputs["attribute"], inputs["ruleset"]
    readings = caps.cap_readings(table, Rated(skill, attribute), ruleset)
    return extended.rolls(inputs["pool"], skill, ruleset, attribute, readings)


@calculator(
    "extended",
    t("Extended test"),
    rule="tests#extended",
    inputs=[
        Rating(
            "pool",
            terms.POOL,
            1,
            LARGEST_POOL,
            default=1,
            hint=t("Type {n} dice at most", n=LARGEST_POOL),
        ),
        Whole("threshold", terms.THRESHOLD, 1, HIGHEST_THRESHOLD, default=1),
        RULESET,
        Rating("skill", SKILL_NAME, 0, HIGHEST_RATING, default=1, when=("ruleset", ("sheet",))),
        caps.ATTRIBUTE,
        Whole("rolls_made", t("Rolls already made"), 0, LARGEST_POOL, default=0, rare=True),
        Whole("progress", t("Hits so far"), 0, HIGHEST_THRESHOLD, default=0, rare=True),
        DICE,
        Faces("loss_die", t("Hits lost to a glitch (1d6)")),
    ],
    outputs=[
        CHANCE_OF_SUCCESS,
        Output("rolls_left", t("Rolls left"), main=True),
        Output("total_hits", t("Hits after this roll")),
    ],
    example={"pool": 8, "threshold": 10, "skill": 4},
)
def extended_test(
    work: Working, threshold: int, rolls_made: int, progress: int, dice: Roll, loss_die: Roll, **figures: Any
) -> Values:
    allowed, rated, ruleset = set_up(figures, work), Rated(figures["skill"], figures["attribute"]), figures["ruleset"]
    if rolls_made > len(allowed):
        message = t("This test allows {n:roll|rolls}.", n=len(allowed))
        raise InputError("out_of_range", message, "rolls_made")
    _explain_rolls(work, allowed, rated, rolls_made, ruleset)
    left = allowed[rolls_made:]
    if not left or progress >= threshold:
        work.conclude(t("The test is over."))
        return {"success": Chance(Fraction(progress >= threshold)), "rolls_left": len(left)}
    finished = extended.finished_by(left, threshold, progress)
    charted = list(enumerate(finished, rolls_made + 1))[:: -max(1, -(-len(left) // _CHARTED_ROLLS))]
    work.chart(series(t("Finished by roll…"), *(Bar(*bar) for bar in reversed(charted))))
    values: Values = {"success": Chance(finished[-1]), "rolls_left": len(left)}
    return values | _read(work, left, threshold, progress, dice, loss_die)


def _explain_rolls(work: Working, allowed: list[Pool], rated: Rated, rolls_made: int, ruleset: Ruleset) -> None:
    if ruleset == "sheet":
        work.add("rolls_left", len(allowed), t("One roll for each point of skill"), ruling="extended-rolls")
    else:
        work.add("rolls_left", len(allowed), t("One die fewer at each roll"), "rulesets#differences")
    if rolls_made:
        work.add("rolls_left", -rolls_made, t("Rolls already made"))
    caps.explain_cap(work, rated, ruleset)
    caps.note_typed_pool(work, rated.skill)
    text = t("Add up the hits of each roll. A glitch takes 1d6 hits off the total.")
    work.say(text, ruling="extended-glitch")


def _read(work: Working, left: list[Pool], threshold: int, progress: int, dice: Roll, loss_die: Roll) -> Values:
    if not (result := read_roll(dice, left[0])):
        return {}
    # Counted hits do not show a glitch, but the player's own die for the loss does.
    glitch = result.glitch or (result.counted and bool(loss_die.faces or loss_die.said.total))
    if result.counted and not glitch:
        work.conclude(t("If that roll glitched, type the 1d6 of hits lost."))
    result, loss = result._replace(glitch=glitch), loss_die.take(int(glitch))
    if loss is None:
        work.rolled(headed(t("Roll 1d6 for the hits lost"), describe(result)))
        return {}
    total = extended.advance(progress, result.hits, sum(loss))
    ending = t("The job is done.") if total >= threshold else None if left[1:] else t("No roll is left: the job fails.")
    scored = t(
        "The roll scores {hits}. The total is {total}, for a threshold of {n}.",
        hits=describe(result),
        total=total,
        n=threshold,
    )
    work.rolled(joined(scored, ending))
    return {"total_hits": total}
