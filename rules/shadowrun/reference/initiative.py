"""Rolling Initiative."""

from rules.core import Mean, Output, Roll, Values, Working, calculator, histogram
from rules.shadowrun import initiative, t, terms
from rules.shadowrun.reference.rolling import describe, headed, read_roll
from rules.shadowrun.reference.shared import DICE, DICE_ROLLED, REACTION, WOUND_PENALTY, attribute_of

_INTUITION = attribute_of("intuition", t("Intuition"))


@calculator(
    "initiative",
    t("Roll Initiative"),
    rule="actions#initiative",
    inputs=[REACTION, _INTUITION, WOUND_PENALTY, DICE],
    outputs=[
        Output("dice_rolled", DICE_ROLLED, main=True),
        Output("mean_score", t("Average Initiative"), main=True),
        Output("score", terms.INITIATIVE),
    ],
    example={"reaction": 5, "intuition": 3},
)
def roll_initiative(work: Working, reaction: int, intuition: int, wound_penalty: int, dice: Roll) -> Values:
    pool, scores = initiative.pool(reaction, intuition), initiative.scores(reaction, intuition, wound_penalty)
    work.add("dice_rolled", reaction, REACTION.label)
    work.add("dice_rolled", intuition, _INTUITION.label)
    work.say(t("The Initiative score is {n} + the hits on those dice.", n=pool.dice))
    if wound_penalty:
        work.say(t("Wounds take {n} off the score, which stops at 0.", n=wound_penalty), ruling="turn-order")
    work.chart(histogram(terms.INITIATIVE, scores))
    values: Values = {"dice_rolled": pool.dice, "mean_score": Mean(scores.mean())}
    if result := read_roll(dice, pool):
        values["score"] = score = initiative.score(reaction, intuition, result.hits, wound_penalty)
        work.rolled(headed(t("Initiative {n}", n=score), describe(result)))
    return values
