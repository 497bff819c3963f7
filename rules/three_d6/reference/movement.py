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
    Text,
    Values,
    Whole,
    Working,
    calculator,
    comparison,
    constant,
    grid,
    metres,
)
from rules.three_d6 import checks, combat, terms
from rules.three_d6.reference.shared import describe, explain_dice, stat_input

_MEDIA = {
    "ground": Text("On the ground", "Au sol"),
    "air": Text("In the air", "Dans les airs"),
    "water": Text("In water", "Dans l'eau"),
}
_WHERE = Text("Where", "Milieu")
_ACTIONS = Text("Actions spent", "Actions dépensées")
_ACTION_COUNTS = range(1, combat.ACTIONS_PER_TURN + 1)
_IF_ROUGH = ("rough", (True,))


def _average(spread: Distribution) -> Quantity:
    """To the nearest decimetre: more would be false precision."""
    return metres(Fraction(round(10 * spread.mean()), 10))


moves = Table(
    "moves",
    Text("Moving in the open", "Déplacement sans obstacle"),
    (_WHERE, *_ACTION_COUNTS),
    lambda: (
        Row(medium, (_MEDIA[medium], *(metres(reach * n) for n in _ACTION_COUNTS)))
        for medium, reach in combat.METRES_PER_ACTION.items()
    ),
    across=_ACTIONS,
)

rough_moves = grid(
    "rough_moves",
    Text("Average move on difficult terrain", "Déplacement moyen en terrain difficile"),
    down=(terms.PHYSICAL, checks.STATS),
    across=(Text("Dice rolled, for one action", "Dés lancés, pour une action"), (2, 3, 4)),
    cell=lambda physical, count: _average(combat.rough_move(physical, count)),
    notes=[
        Text(
            "{n} a success, doubled by a critical. Water gives a disadvantage.",
            "{n} par succès, le double sur un critique. L'eau donne un désavantage.",
            n=metres(combat.METRES_PER_SUCCESS),
        )
    ],
    rulings=["rough-ground"],
)


@calculator(
    "movement",
    Text("Movement", "Déplacement"),
    rule="combat#movement",
    inputs=[
        Choice("medium", _WHERE, _MEDIA, default="ground"),
        Whole("actions", _ACTIONS, 1, combat.ACTIONS_PER_TURN, default=1),
        Flag("rough", terms.DIFFICULT_TERRAIN),
        stat_input("physical", terms.PHYSICAL, when="rough"),
        Measure("goal", Text("Distance to cover", "Distance à franchir"), LENGTH, maximum=1000),
        Flag("advantage", terms.ADVANTAGE, rare=True, when=_IF_ROUGH),
        Flag("disadvantage", terms.DISADVANTAGE, rare=True, when=_IF_ROUGH),
        Flag("prone", Text("Must stand up first", "Doit d'abord se relever"), rare=True),
        Faces("dice", Text("First test", "Premier test"), when=_IF_ROUGH),
        Faces("second_dice", Text("Second test", "Second test"), when=_IF_ROUGH),
    ],
    outputs=[
        Output("distance_m", Text("Average distance", "Distance moyenne"), main=True),
        Output("arrives", Text("Chance to get there", "Chances d'y arriver"), main=True),
        Output("moved_m", Text("Distance rolled", "Distance obtenue")),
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
        work.say(Text("Standing up takes one action.", "Se relever prend une action."))
    rolled: Values = {}
    if rough and actions:
        if medium == "water":
            work.say(
                Text("Difficult water gives a disadvantage.", "Une eau difficile donne un désavantage."),
                ruling="rough-ground",
            )
        count = explain_dice(work, physical, advantage, disadvantage or medium == "water")
        spread = _explain_rough(work, physical, count, actions)
        rolled = _read_tests(work, physical, count, (dice, second_dice)[:actions])
    else:
        reach = combat.METRES_PER_ACTION[medium]
        spread = constant(reach * actions)
        work.say(
            Text(
                "{n:action|actions} of {reach}, with no test.",
                "{n:action|actions} de {reach}, sans test.",
                n=actions,
                reach=metres(reach),
            )
        )
        work.highlight("moves", medium)
    values: Values = {"distance_m": _average(spread)}
    if goal is not None:
        values["arrives"] = Chance(spread.chance(lambda covered: covered >= goal))
    return values | rolled


def _explain_rough(work: Working, physical: int, count: int, actions: int) -> Distribution:
    spread = combat.rough_move(physical, count, actions)
    work.say(
        Text(
            "Make {n:test|tests}. Each success is worth {step}, and a critical doubles that test's distance.",
            "Faites {n:test|tests}. Chaque succès vaut {step}, et un critique double la distance de ce test.",
            n=actions,
            step=metres(combat.METRES_PER_SUCCESS),
        ),
        ruling="rough-ground",
    )
    work.highlight("rough_moves", physical)
    bars = (Bar(metres(covered), spread.at_least(covered)) for covered in spread.weights if covered)
    work.chart(comparison(Text("Chance to cover at least", "Chances de parcourir au moins"), *bars))
    return spread


def _read_tests(work: Working, physical: int, count: int, rolls: tuple[Roll, ...]) -> Values:
    results = [checks.read(faces, physical) for roll in rolls if (faces := roll.take(count))]
    if not results:
        return {}
    moved = metres(sum(map(combat.rough_metres, results)))
    first, *others = (
        Text("{dice}: {n}.", "{dice} : {n}.", dice=describe(result), n=metres(combat.rough_metres(result)))
        for result in results
    )
    work.rolled(
        Text("{a} {b} In all, {n}.", "{a} {b} En tout, {n}.", a=first, b=others[0], n=moved) if others else first
    )
    return {"moved_m": moved}
