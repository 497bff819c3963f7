"""Extended tests."""

from fractions import Fraction

from rules.core import (
    Bar,
    Chance,
    Faces,
    InputError,
    Output,
    Roll,
    Text,
    Values,
    Whole,
    Working,
    calculator,
    grid,
    series,
)
from rules.shadowrun import extended, terms
from rules.shadowrun.pools import Pool
from rules.shadowrun.reference.rolling import describe, explain_cap, headed, in_turn, read_roll
from rules.shadowrun.reference.shared import (
    CHANCE_OF_SUCCESS,
    DICE,
    FAILURE,
    HIGHEST_RATING,
    RULESET,
    SKILL_NAME,
    SUCCESS,
)
from rules.shadowrun.rulesets import Ruleset

LARGEST_POOL = 30
"""Exact odds for 100 dice, one fewer each roll, run to 3,900 digits: too slow to follow the keyboard."""
HIGHEST_THRESHOLD = 50
_CHARTED_ROLLS = 12

extended_odds = grid(
    "extended_odds",
    Text("Chance of finishing an extended test", "Chances de finir un test étendu"),
    down=(
        Text("Attribute + skill", "Attribut + compétence"),
        [(attribute, skill) for skill in range(2, 7) for attribute in (3, 5)],
    ),
    across=(terms.THRESHOLD, (4, 8, 12, 16, 20)),
    cell=lambda ratings, threshold: Chance(
        extended.finished_by(extended.rolls(sum(ratings), ratings[1]), threshold)[-1]
    ),
    row_label=lambda ratings: Text("{a} + {b}", "{a} + {b}", a=ratings[0], b=ratings[1]),
    notes=[Text("House rules, with the hit cap and glitches.", "Règles maison, plafond et complications compris.")],
    rulings=["extended-rolls", "extended-glitch"],
)


@calculator(
    "extended",
    Text("Extended test", "Test étendu"),
    rule="tests#extended",
    inputs=[
        Whole(
            "pool",
            terms.POOL,
            1,
            LARGEST_POOL,
            default=1,
            hint=Text("{n} dice at most", "{n} dés au plus", n=LARGEST_POOL),
        ),
        Whole("threshold", terms.THRESHOLD, 1, HIGHEST_THRESHOLD, default=1),
        RULESET,
        Whole("skill", SKILL_NAME, 0, HIGHEST_RATING, default=1, when=("ruleset", ("sheet",))),
        Whole("rolls_made", Text("Rolls already made", "Jets déjà faits"), 0, LARGEST_POOL, default=0, rare=True),
        Whole("progress", Text("Hits so far", "Succès déjà acquis"), 0, HIGHEST_THRESHOLD, default=0, rare=True),
        DICE,
        Faces("loss_die", Text("On a glitch, 1d6", "Si complication, 1d6")),
    ],
    outputs=[
        CHANCE_OF_SUCCESS,
        Output("rolls_left", Text("Rolls left", "Jets restants"), main=True),
        Output("total_hits", Text("Hits after this roll", "Succès après ce jet")),
    ],
    example={"pool": 8, "threshold": 10, "skill": 4},
)
def extended_test(
    work: Working,
    pool: int,
    threshold: int,
    ruleset: Ruleset,
    skill: int,
    rolls_made: int,
    progress: int,
    dice: Roll,
    loss_die: Roll,
) -> Values:
    allowed = extended.rolls(pool, skill, ruleset)
    if rolls_made > len(allowed):
        message = Text("This test allows {n:roll|rolls}.", "Ce test n'autorise que {n:jet|jets}.", n=len(allowed))
        raise InputError("out_of_range", message, "rolls_made")
    _explain_rolls(work, allowed, skill, rolls_made, ruleset)
    left = allowed[rolls_made:]
    if not left or progress >= threshold:
        work.conclude(Text("The test is over.", "Le test est terminé."))
        return {"success": Chance(Fraction(progress >= threshold)), "rolls_left": len(left)}
    finished = extended.finished_by(left, threshold, progress)
    charted = list(enumerate(finished, rolls_made + 1))[:: -max(1, -(-len(left) // _CHARTED_ROLLS))]
    work.chart(series(Text("Finished by roll…", "Terminé au jet…"), *(Bar(*bar) for bar in reversed(charted))))
    values: Values = {"success": Chance(finished[-1]), "rolls_left": len(left)}
    return values | _read(work, left, threshold, progress, dice, loss_die)


def _explain_rolls(work: Working, allowed: list[Pool], skill: int, rolls_made: int, ruleset: Ruleset) -> None:
    if ruleset == "sheet":
        work.add(
            "rolls_left",
            len(allowed),
            Text("One roll for each rank of skill", "Un jet par rang de compétence"),
            ruling="extended-rolls",
        )
    else:
        work.add(
            "rolls_left",
            len(allowed),
            Text("One die fewer at each roll", "Un dé de moins à chaque jet"),
            "rulesets#differences",
        )
    if rolls_made:
        work.add("rolls_left", -rolls_made, Text("Rolls already made", "Jets déjà faits"))
    explain_cap(work, allowed[0], skill)
    text = Text(
        "Add up the hits of each roll. A glitch takes 1d6 off the total.",
        "Cumulez les succès des jets. Une complication en retire 1d6.",
    )
    work.say(text, ruling="extended-glitch")


def _read(work: Working, left: list[Pool], threshold: int, progress: int, dice: Roll, loss_die: Roll) -> Values:
    if not (result := read_roll(dice, left[0])):
        return {}
    loss = loss_die.take(int(result.glitch))
    if loss is None:
        work.rolled(headed(Text("Roll 1d6 for the hits lost", "Lancez 1d6 pour les succès perdus"), describe(result)))
        return {}
    total = extended.advance(progress, result.hits, sum(loss))
    state = SUCCESS if total >= threshold else Text("Keep going", "On continue") if left[1:] else FAILURE
    tally = Text("Total: {total} of {threshold}.", "Total : {total} sur {threshold}.", total=total, threshold=threshold)
    work.rolled(in_turn(headed(state, describe(result)), tally))
    return {"total_hits": total}
