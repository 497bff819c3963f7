"""Rolling Initiative."""

from dataclasses import replace

from rules.core import Mean, Output, Roll, Values, Working, calculator, histogram, joined
from rules.shadowrun import initiative, t, terms
from rules.shadowrun.reference.rolling import describe, headed, hits_text, read_roll
from rules.shadowrun.reference.shared import DICE, DICE_ROLLED, SLOWED_REACTION, WOUND_PENALTY, attribute_of

_INTUITION = attribute_of("intuition", t("Intuition"))
_DICE = replace(DICE, hint=t("Type the faces, or “3 hits”. Reaction and Intuition are added for you"))


@calculator(
    "initiative",
    t("Roll Initiative"),
    rule="actions#initiative",
    inputs=[SLOWED_REACTION, _INTUITION, WOUND_PENALTY, _DICE],
    outputs=[
        Output("dice_rolled", DICE_ROLLED, main=True),
        Output("mean_score", t("Average Initiative"), main=True),
        Output("score", terms.INITIATIVE),
    ],
    example={"reaction": 5, "intuition": 3},
)
def roll_initiative(work: Working, reaction: int, intuition: int, wound_penalty: int, dice: Roll) -> Values:
    pool, scores = initiative.pool(reaction, intuition), initiative.scores(reaction, intuition, wound_penalty)
    work.add("dice_rolled", reaction, SLOWED_REACTION.label)
    work.add("dice_rolled", intuition, _INTUITION.label)
    work.say(t("The Initiative score is {n} + the hits on those dice.", n=pool.dice))
    if wound_penalty:
        work.say(t("Wounds take {n} off the score, which stops at 0.", n=wound_penalty), ruling="turn-order")
    work.chart(histogram(terms.INITIATIVE, scores))
    values: Values = {"dice_rolled": pool.dice, "mean_score": Mean(scores.mean())}
    _offer_score(dice, reaction, intuition, wound_penalty)
    if result := read_roll(dice, pool):
        values["score"] = score = initiative.score(reaction, intuition, result.hits, wound_penalty)
        added = t("{n} for Reaction and Intuition + {hits}", n=pool.dice, hits=describe(result))
        wounds = t("− {n} for wounds", n=wound_penalty) if wound_penalty else None
        work.rolled(headed(t("Initiative {n}", n=score), joined(added, wounds)))
    return values


def _offer_score(dice: Roll, reaction: int, intuition: int, wound_penalty: int) -> None:
    """A bare number may be the whole score, as players call it out."""
    typed, pool = dice.said.digits or dice.said.total, initiative.pool(reaction, intuition).dice
    if typed is None or len(dice.said.digits) == pool:
        return
    for hits in range(pool + 1):
        if initiative.score(reaction, intuition, hits, wound_penalty) == int(typed) > 0:
            label = t("An Initiative of {n} ({hits})", n=int(typed), hits=hits_text(hits))
            dice.ask(t("Is that the whole Initiative score?"), (label, f"{hits} hits"))
