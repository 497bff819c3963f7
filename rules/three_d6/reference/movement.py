"""How far a character gets, on open and on difficult terrain."""

from fractions import Fraction
from typing import NamedTuple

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
    in_records,
    metres,
    reaches,
)
from rules.three_d6 import checks, combat, t, terms
from rules.three_d6.reference.shared import (
    ACTIONS_SPENT,
    FACES_OR_SUCCESSES,
    describe,
    explain_dice,
    stat_input,
    take_result,
)

_MEDIA = {
    "ground": t("On the ground"),
    "air": t("In the air"),
    "water": t("In water"),
}
_WHERE = t("Where")
_ACTION_COUNTS = range(1, combat.ACTIONS_PER_TURN + 1)
_IF_ROUGH = ("rough", (True,))
MEDIUM = Choice("medium", _WHERE, _MEDIA, default="ground")
_DECIMETRE = Fraction(1, 10)


class Move(NamedTuple):
    medium: str
    actions: int
    rough: bool
    physical: int
    advantage: bool
    disadvantage: bool
    helped: bool
    hindered: bool
    prone: bool

    @property
    def strides(self) -> int:
        """The actions that are left for moving."""
        return self.actions - self.prone

    @property
    def open_metres(self) -> int:
        return combat.METRES_PER_ACTION[self.medium] * self.strides

    def tests(self) -> list[tuple[bool, bool]]:
        """The advantage and the disadvantage of each."""
        worse = self.disadvantage or self.medium == "water"
        edges = [(self.advantage or self.helped, worse or self.hindered), (self.advantage, worse)]
        return edges[: self.strides] if self.rough else []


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
    across=ACTIONS_SPENT,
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
        MEDIUM,
        Whole("actions", ACTIONS_SPENT, 1, combat.ACTIONS_PER_TURN, default=1),
        Flag("rough", terms.DIFFICULT_TERRAIN),
        stat_input("physical", terms.PHYSICAL, when="rough"),
        Measure("goal", t("Distance to cover"), LENGTH, maximum=1000),
        Flag("advantage", terms.ADVANTAGE, rare=True, when=_IF_ROUGH),
        Flag("disadvantage", terms.DISADVANTAGE, rare=True, when=_IF_ROUGH),
        Flag("helped", t("Helped, on the first test"), rare=True, when=_IF_ROUGH),
        Flag("hindered", t("Hindered, on the first test"), rare=True, when=_IF_ROUGH),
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
@in_records(way=Move)
def move(work: Working, way: Move, goal: Fraction | None, dice: Roll, second_dice: Roll) -> Values:
    if way.prone:
        work.say(t("Standing up takes one action."))
    rolled: Values = {}
    if tests := way.tests():
        if way.medium == "water":
            work.say(t("Difficult water gives a disadvantage."), ruling="rough-ground")
        for edges in dict.fromkeys(tests):
            explain_dice(work, way.physical, *edges)
        counts = [checks.dice_count(*edges) for edges in tests]
        spread = _explain_rough(work, way.physical, counts)
        rolled = _read_tests(work, way.physical, counts, (dice, second_dice))
    else:
        spread, reach = constant(way.open_metres), metres(combat.METRES_PER_ACTION[way.medium])
        work.say(t("{n:action|actions} of {reach}, with no test.", n=way.strides, reach=reach))
        work.highlight("moves", way.medium)
    values: Values = {"distance_m": _average(spread) if way.rough else metres(int(spread.mean()))}
    if goal is not None:
        values["arrives"] = Chance(spread.chance(lambda covered: reaches(covered, goal, LENGTH)))
    return values | rolled


def _explain_rough(work: Working, physical: int, counts: list[int]) -> Distribution:
    spread = combat.rough_move(physical, *counts)
    work.say(
        t(
            "Make {n:test|tests}. Each success covers {step}, and a critical success doubles that test's distance.",
            n=len(counts),
            step=metres(combat.METRES_PER_SUCCESS),
        ),
        ruling="rough-ground",
    )
    work.highlight("rough_moves", physical)
    bars = (Bar(metres(covered), spread.at_least(covered)) for covered in spread.weights if covered)
    work.chart(comparison(t("Chance to cover at least"), *bars))
    return spread


def _read_tests(work: Working, physical: int, counts: list[int], rolls: tuple[Roll, ...]) -> Values:
    taken = (take_result(work, roll, physical, count) for roll, count in zip(rolls, counts, strict=False))
    if not (results := [result for result in taken if result]):
        return {}
    moved = metres(sum(map(combat.rough_metres, results)))
    work.rolled(t("With {dice}, the move covers {n}.", dice=tuple(map(describe, results)), n=moved))
    return {"moved_m": moved}
