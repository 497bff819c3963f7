"""How far a character gets, on open and on difficult terrain."""

from fractions import Fraction

from rules.core import (
    LENGTH,
    Bar,
    Chance,
    Choice,
    Distribution,
    Faces,
    Flag,
    Measure,
    Output,
    Quantity,
    Roll,
    Row,
    Table,
    Values,
    Whole,
    Working,
    calculator,
    comparison,
    constant,
    grid,
    metres,
)
from rules.three_d6 import checks, combat, t, terms
from rules.three_d6.reference.shared import FACES_OR_SUCCESSES, describe, explain_dice, stat_input, take_result

_MEDIA = {
    "ground": t("On the ground"),
    "air": t("In the air"),
    "water": t("In water"),
}
_WHERE = t("Where")
_ACTIONS = t("Actions spent")
_ACTION_COUNTS = range(1, combat.ACTIONS_PER_TURN + 1)
_IF_ROUGH = ("rough", (True,))
_DECIMETRE = Fraction(1, 10)


def _average(spread: Distribution) -> Quantity:
    """To the nearest decimetre: more would be false precision."""
    return Quantity(round(spread.mean() / _DECIMETRE) * _DECIMETRE, LENGTH, grain=_DECIMETRE)


moves = Table(
    "moves",
    t("Moving in the open"),
    (_WHERE, *_ACTION_COUNTS),
    lambda: (
        Row(medium, (_MEDIA[medium], *(metres(reach * n) for n in _ACTION_COUNTS)))
        for medium, reach in combat.METRES_PER_ACTION.items()
    ),
    across=_ACTIONS,
)

rough_moves = grid(
    "rough_moves",
    t("Average move on difficult terrain"),
    down=(terms.PHYSICAL, checks.STATS),
    across=(t("Dice rolled, for one action"), (2, 3, 4)),
    cell=lambda physical, count: _average(combat.rough_move(physical, count)),
    notes=[
        t(
            "Each success covers {n}, and a critical success doubles the distance. In difficult water, roll one "
            "die fewer.",
            n=metres(combat.METRES_PER_SUCCESS),
        )
    ],
    rulings=["rough-ground"],
)


@calculator(
    "movement",
    t("Movement"),
    rule="combat#movement",
    inputs=[
        Choice("medium", _WHERE, _MEDIA, default="ground"),
        Whole("actions", _ACTIONS, 1, combat.ACTIONS_PER_TURN, default=1),
        Flag("rough", terms.DIFFICULT_TERRAIN),
        stat_input("physical", terms.PHYSICAL, when="rough"),
        Measure("goal", t("Distance to cover"), LENGTH, maximum=1000),
        Flag("advantage", terms.ADVANTAGE, rare=True, when=_IF_ROUGH),
        Flag("disadvantage", terms.DISADVANTAGE, rare=True, when=_IF_ROUGH),
        Flag("prone", t("Must stand up first"), rare=True),
        Faces("dice", t("First test"), hint=FACES_OR_SUCCESSES, when=_IF_ROUGH),
        Faces("second_dice", t("Second test"), hint=FACES_OR_SUCCESSES, when=_IF_ROUGH),
    ],
    outputs=[
        Output("distance_m", t("Average distance"), main=True),
        Output("arrives", t("Chance to get there"), main=True),
        Output("moved_m", t("Distance rolled")),
    ],
    example={"actions": 2, "rough": True, "physical": 3, "goal": "8 m"},
)
def move(
    work: Working,
    medium: str,
    actions: int,
    rough: bool,
    physical: int,
    goal: Fraction | None,
    advantage: bool,
    disadvantage: bool,
    prone: bool,
    dice: Roll,
    second_dice: Roll,
) -> Values:
    if prone:
        actions -= 1
        work.say(t("Standing up takes one action."))
    rolled: Values = {}
    if rough and actions:
        if medium == "water":
            work.say(t("Difficult water gives a disadvantage."), ruling="rough-ground")
        count = explain_dice(work, physical, advantage, disadvantage or medium == "water")
        spread = _explain_rough(work, physical, count, actions)
        rolled = _read_tests(work, physical, count, (dice, second_dice)[:actions])
    else:
        reach = combat.METRES_PER_ACTION[medium]
        spread = constant(reach * actions)
        work.say(t("{n:action|actions} of {reach}, with no test.", n=actions, reach=metres(reach)))
        work.highlight("moves", medium)
    values: Values = {"distance_m": _average(spread) if rough else metres(int(spread.mean()))}
    if goal is not None:
        values["arrives"] = Chance(spread.chance(lambda covered: covered >= goal))
    return values | rolled


def _explain_rough(work: Working, physical: int, count: int, actions: int) -> Distribution:
    spread = combat.rough_move(physical, count, actions)
    work.say(
        t(
            "Make {n:test|tests}. Each success covers {step}, and a critical success doubles that test's distance.",
            n=actions,
            step=metres(combat.METRES_PER_SUCCESS),
        ),
        ruling="rough-ground",
    )
    work.highlight("rough_moves", physical)
    bars = (Bar(metres(covered), spread.at_least(covered)) for covered in spread.weights if covered)
    work.chart(comparison(t("Chance to cover at least"), *bars))
    return spread


def _read_tests(work: Working, physical: int, count: int, rolls: tuple[Roll, ...]) -> Values:
    results = [result for roll in rolls if (result := take_result(work, roll, physical, count))]
    if not results:
        return {}
    moved = metres(sum(map(combat.rough_metres, results)))
    first, *others = (
        t("{dice}: {n}.", dice=describe(result), n=metres(combat.rough_metres(result))) for result in results
    )
    work.rolled(t("{a} {b} In all, {n}.", a=first, b=others[0], n=moved) if others else first)
    return {"moved_m": moved}
