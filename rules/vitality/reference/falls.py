"""The damage of a fall."""

from dataclasses import replace
from fractions import Fraction

from rules.core import (
    LENGTH,
    Chance,
    DiceExpression,
    Faces,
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
    calculator,
    grid,
    histogram,
    joined,
    metres,
)
from rules.vitality import combat, falls, terms
from rules.vitality.reference import shared

_HEIGHT = Text("Height", "Hauteur")
_NONE = Text("None", "Aucun")
_DEATH = Text("Death", "Mort")


def _heights(band: falls.Band) -> Text:
    lowest = metres(band.lowest, minimum=True)
    if band.highest is None:
        return Text("{a} or more", "{a} ou plus", a=lowest)
    if band.highest == band.lowest:
        return Text("{a}", "{a}", a=lowest)
    return Text("{a} to {b}", "{a} à {b}", a=lowest, b=metres(band.highest))


def _cost(band: falls.Band) -> Value:
    if band.avoidable:
        return Text(
            "{dice}, unless a Flexibility roll succeeds", "{dice}, sauf jet de Souplesse réussi", dice=str(band.dice)
        )
    return str(band.dice) if band.dice else _DEATH if band.lethal else _NONE


bands = Table(
    "falls",
    Text("Falling damage", "Dégâts de chute"),
    (_HEIGHT, shared.DAMAGE),
    lambda: (Row(band.lowest, (_heights(band), _cost(band))) for band in falls.BANDS),
    rulings=["fall"],
)

fall_odds = grid(
    "fall_odds",
    Text("Risk that a fall takes all vitality", "Risque qu'une chute ôte toute la vitalité"),
    down=(terms.VITALITY, range(3, 31, 3)),
    across=(
        Text("Damage of the fall", "Dégâts de la chute"),
        list(dict.fromkeys(band.dice for band in falls.BANDS if band.dice)),
    ),
    cell=lambda points, dice: Chance(dice.distribution().at_least(points)),
    column_label=str,
)


@calculator(
    "fall",
    Text("Fall", "Chute"),
    rule="falls#fall",
    inputs=[
        Measure("height", _HEIGHT, LENGTH, default=0),
        shared.VITALITY,
        Whole(
            "flexibility",
            terms.FLEXIBILITY,
            0,
            shared.HIGHEST_SKILL,
            hint=Text("If not yet rolled", "Si le jet reste à faire"),
        ),
        Flag("saved", Text("Flexibility roll passed", "Jet de Souplesse réussi")),
        replace(shared.DIE, rare=True),
        Faces(
            "flexibility_die",
            Text("Flexibility roll", "Jet de Souplesse"),
            shared.HIGHEST_SKILL,
            when=("saved", (False,)),
        ),
        shared.DAMAGE_DICE,
    ],
    outputs=[
        Output("dice", shared.DAMAGE, main=True),
        Output("mean", Text("Average damage", "Dégâts moyens"), main=True),
        Output("lethal", Text("Kills outright", "Tue sur le coup")),
        Output("unhurt", Text("Chance to land unhurt", "Chances de se recevoir sans mal")),
        Output("drained", shared.DRAINED),
        Output("damage_taken", shared.VITALITY_LOST),
    ],
    example={"height": "7 m", "vitality": 15},
)
def fall(
    work: Working,
    height: Fraction,
    vitality: int | None,
    saved: bool,
    flexibility: int | None,
    die: str,
    flexibility_die: Roll,
    damage_dice: Roll,
) -> Values:
    band = falls.band(height)
    work.highlight("falls", band.lowest)
    work.say(
        Text("Count whole metres only, and ignore armour.", "Ne comptez que les mètres entiers, et ignorez l'armure."),
        ruling="fall",
    )
    work.say(
        Text("Damage from {height}: {cost}.", "Dégâts pour {height} : {cost}.", height=metres(height), cost=_cost(band))
    )
    if band.lethal:
        return {"dice": Named(None, _DEATH), "mean": None, "lethal": True}
    if not band.dice or (band.avoidable and saved):
        if band.dice:
            work.say(
                Text("The Flexibility roll succeeded: no damage.", "Le jet de Souplesse est réussi : aucun dégât.")
            )
        return {"dice": Named(None, _NONE), "mean": Mean(0), "lethal": False}
    if band.avoidable and flexibility is None and flexibility_die.faces:
        raise InputError(
            "missing",
            Text(
                "Give the Flexibility to read this roll against.", "Indiquez la Souplesse à laquelle comparer ce jet."
            ),
            "flexibility",
        )
    if band.avoidable:
        work.conclude(
            Text("A successful Flexibility roll avoids this damage.", "Un jet de Souplesse réussi évite ces dégâts.")
        )
    elif saved or flexibility is not None:
        work.conclude(
            Text("Flexibility does not help from this height.", "À cette hauteur, la Souplesse n'y change rien.")
        )
    skill, sides = flexibility if band.avoidable else None, combat.DICE[die]
    values = _explain_odds(work, band.dice, vitality, skill, sides)
    return values | _read_rolls(work, band.dice, skill, sides, flexibility_die, damage_dice)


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
    work: Working, dice: DiceExpression, skill: int | None, sides: int, flexibility_die: Roll, damage_dice: Roll
) -> Values:
    line = None
    if skill is not None and (landing := flexibility_die.take_each([sides])):
        line = shared.roll_line(terms.FLEXIBILITY, landing[0], skill)
        if combat.succeeds(landing[0], skill):
            work.rolled(joined(line, Text("No damage.", "Aucun dégât.")))
            return {"damage_taken": 0}
    if faces := damage_dice.take_each(dice.sides()):
        lost = dice.total(faces)
        work.rolled(
            joined(
                line, Text("Vitality lost on {dice}: {n}.", "Vitalité perdue sur {dice} : {n}.", dice=str(dice), n=lost)
            )
        )
        return {"damage_taken": lost}
    if line:
        work.rolled(joined(line, Text("Roll the damage.", "Lancez les dégâts.")))
    return {}
