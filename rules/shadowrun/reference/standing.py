"""Getting up from the ground."""

from collections.abc import Mapping
from typing import Any

from rules.core import Chance, Flag, Output, Values, Working, calculator
from rules.shadowrun import actions, pools, t, terms
from rules.shadowrun.edge import Roll
from rules.shadowrun.reference import checks, late_edge
from rules.shadowrun.reference.rolling import threshold_line
from rules.shadowrun.reference.shared import (
    BODY,
    CHANCE_OF_SUCCESS,
    DICE_ROLLED,
    EXPLODING_DICE,
    JOLTED,
    RARE_RULESET,
    SUCCEEDED,
    WILLPOWER,
    WOUND_PENALTY,
    Reader,
    edge_input,
)


def must_roll(inputs: Mapping[str, Any]) -> bool:
    return bool(inputs["wounded"] or inputs["wound_penalty"])


def set_up(inputs: Mapping[str, Any], table: Reader) -> Roll:
    return checks.set_up(inputs, table, "dice", inputs["body"] + inputs["willpower"])


@calculator(
    "stand",
    t("Stand up"),
    rule="damage#knockdown",
    inputs=[
        Flag("wounded", t("At least one box is ticked")),
        BODY,
        WILLPOWER,
        WOUND_PENALTY,
        RARE_RULESET,
        JOLTED,
        edge_input(rare=True),
        late_edge.OWN.use,
        EXPLODING_DICE,
        late_edge.OWN.roll,
    ],
    outputs=[CHANCE_OF_SUCCESS, Output("dice_rolled", DICE_ROLLED, main=True), SUCCEEDED],
    example={"wounded": True, "body": 4, "willpower": 3},
)
def stand_up(work: Working, **inputs: Any) -> Values:
    if not must_roll(inputs):
        work.say(t("Somebody who is unhurt stands up with no roll."))
        return {"success": Chance(1), "dice_rolled": 0, "succeeded": True}
    roll, needed = set_up(inputs, work), actions.STAND_UP_THRESHOLD
    work.add("dice_rolled", inputs["body"], terms.BODY)
    work.add("dice_rolled", inputs["willpower"], terms.WILLPOWER)
    checks.explain(work, inputs, inputs["body"] + inputs["willpower"])
    work.say(t("It takes at least {n} hits to stand up.", n=needed))
    values: Values = {"success": Chance(pools.success(roll.pool, needed)), "dice_rolled": roll.pool.dice}
    if result := checks.play(work, inputs, roll):
        work.rolled(threshold_line(result, needed))
        values["succeeded"] = result.hits >= needed
    return values
