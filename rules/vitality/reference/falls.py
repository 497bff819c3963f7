"""The damage of a fall."""

from dataclasses import replace
from fractions import Fraction

from rules.core import (
    LENGTH,
    OURS,
    Chance,
    DiceExpression,
    Flag,
    InputError,
    Mean,
    Measure,
    Named,
    Output,
    Roll,
    Row,
    Table,
    Text,
    Value,
    Values,
    Whole,
    Working,
    added_up,
    ask_for,
    calculator,
    grid,
    histogram,
    joined,
    metres,
)
from rules.vitality import combat, damage, falls, t, terms
from rules.vitality.reference import circumstances, readings, shared
from rules.vitality.reference.wounds import LOCATION_ROLL, read_location

_HEIGHT = t("Height")
_NONE = t("None")
_DEATH = t("Death")


def _heights(band: falls.Band) -> Text:
    """Each band runs up to the next one's edge, so that no height falls between two rows in any unit."""
    lowest = metres(band.lowest, minimum=True)
    if band.highest is None:
        return t("{a} or more", a=lowest)
    edge = metres(band.highest + 1, minimum=True)
    return t("Under {b}", b=edge) if band is falls.BANDS[0] else t("{a} to under {b}", a=lowest, b=edge)


def _cost(band: falls.Band) -> Value:
    if band.avoidable:
        return t("{dice}, unless a Flexibility roll succeeds", dice=str(band.dice))
    return str(band.dice) if band.dice else _DEATH if band.lethal else _NONE


bands = Table(
    "falls",
    t("Falling damage"),
    (_HEIGHT, shared.DAMAGE),
    lambda: (Row(band.lowest, (_heights(band), _cost(band))) for band in falls.BANDS),
    rulings=["fall"],
)

fall_odds = grid(
    "fall_odds",
    t("Risk that a fall takes all vitality"),
    down=(terms.VITALITY, range(3, 31, 3)),
    across=(
        t("Damage of the fall"),
        list(dict.fromkeys(band.dice for band in falls.BANDS if band.dice)),
    ),
    cell=lambda points, dice: Chance(dice.distribution().at_least(points)),
    column_label=str,
)


@calculator(
    "fall",
    t("Fall"),
    rule="falls#fall",
    inputs=[
        Measure("height", _HEIGHT, LENGTH, default=0),
        shared.VITALITY,
        Whole(
            "flexibility",
            terms.FLEXIBILITY,
            0,
            shared.HIGHEST_SKILL,
            hint=t("Type the skill, unless you have already rolled it"),
        ),
        Flag("saved", t("Flexibility roll passed")),
        replace(circumstances.MODIFIER, label=t("Bonus or penalty to Flexibility"), rare=True),
        shared.zones_input(rare=True),
        replace(shared.DIE, rare=True),
        shared.die_input("flexibility_die", t("Flexibility roll"), when=("saved", (False,))),
        shared.DAMAGE_DICE,
        replace(shared.LOCATION, rare=True),
    ],
    outputs=[
        Output("dice", shared.DAMAGE, main=True),
        Output("mean", t("Average damage"), main=True),
        Output("lethal", t("Kills outright")),
        Output("unhurt", t("Chance to land unhurt"), main=True),
        Output("drained", shared.DRAINED),
        Output("damage_taken", shared.VITALITY_LOST),
        LOCATION_ROLL,
    ],
    example={"height": "7 m", "vitality": 15},
)
def fall(
    work: Working,
    height: Fraction,
    vitality: int | None,
    saved: bool,
    flexibility: int | None,
    modifier: int,
    zones: tuple[int, ...],
    die: str,
    flexibility_die: Roll,
    damage_dice: Roll,
    location_die: Roll,
) -> Values:
    reading = OURS if falls.band(height) == falls.band(height, "round-up") else work.reading("fall")
    band = falls.band(height, reading)
    work.highlight("falls", band.lowest)
    if reading == OURS:
        work.say(t("Count whole metres only, and ignore armour."), ruling="fall")
    else:
        work.say(
            t("Round the height up to {height}, and ignore armour.", height=metres(band.lowest, minimum=True)),
            ruling="fall",
        )
    work.say(t("Damage from {height}: {cost}.", height=metres(height), cost=_cost(band)))
    if band.lethal:
        return {"dice": Named(None, _DEATH), "mean": None, "lethal": True}
    if not (dice := band.dice_after(saved)):
        if band.dice:
            work.say(t("The Flexibility roll succeeded: no damage."))
        return {"dice": Named(None, _NONE), "mean": Mean(0), "lethal": False}
    if band.avoidable and flexibility is None and flexibility_die.neutral():
        raise InputError("missing", t("Type the Flexibility skill that this roll must not exceed."), "flexibility")
    if band.avoidable:
        work.conclude(t("A successful Flexibility roll avoids this damage."))
    elif saved or flexibility is not None:
        (work.conclude if saved else work.say)(t("Flexibility does not help from this height."))
    skill, sides = None, combat.DICE[die]
    if band.avoidable and flexibility is not None:
        circumstances.explain_modifier(work, flexibility, modifier)
        skill = flexibility + modifier
    values = _explain_odds(work, dice, vitality, skill, sides)
    lines, lost = _read_rolls(dice, skill, sides, flexibility_die, damage_dice)
    if vitality and lost != 0:
        of, taken = ("fall", lost) if lost else ("unrolled fall", int(dice.mean()))
        work.draw("blow", of=of, stopped=0, taken=taken, vitality=vitality, zones=zones)
    wound = readings.of_wounds(work.switches, vitality, zones, lost or 0)
    if vitality and lost and (zone := damage.wound_zone(vitality, lost, zones, wound)):
        line, located = read_location(zone, location_die)
        lines.append(line)
        values |= located
    if lines:
        work.rolled(joined(*lines))
    return values if lost is None else values | {"damage_taken": lost}


def _explain_odds(work: Working, dice: DiceExpression, vitality: int | None, skill: int | None, sides: int) -> Values:
    spread, unhurt = dice.distribution(), combat.chance(skill or 0, sides)
    work.chart(
        histogram(shared.VITALITY_LOST, spread, lambda points: "bad" if vitality and points >= vitality else "good")
    )
    values: Values = {"dice": str(dice), "mean": Mean(dice.mean()), "lethal": False}
    if skill is not None:
        shared.explain_roll(work, terms.FLEXIBILITY, skill, sides)
        values["unhurt"] = Chance(unhurt)
    if vitality:
        values["drained"] = Chance((1 - unhurt) * spread.at_least(vitality))
    return values


def _read_rolls(
    dice: DiceExpression, skill: int | None, sides: int, flexibility_die: Roll, damage_dice: Roll
) -> tuple[list[Text], int | None]:
    """What came of the dice, and the vitality lost once that is known."""
    lines = []
    if skill is not None and (landing := shared.take_test(flexibility_die, skill, sides)):
        lines.append(shared.roll_line(t("The Flexibility roll"), landing, skill, sides))
        if combat.succeeds(landing, skill):
            return [*lines, t("The fall deals no damage.")], 0
    if (lost := damage_dice.take_total(dice)) is None:
        return [*lines, ask_for(dice)] if lines else [], None
    return [*lines, added_up(dice, lost, damage_dice.faces), t("The fall takes {n} vitality.", n=lost)], lost
