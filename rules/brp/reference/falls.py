"""A fall: its dice, its odds and its table."""

from fractions import Fraction

from rules.brp import falls
from rules.brp.reference.shared import DAMAGE_DEALT, HIGHEST_CHARACTERISTIC, LOSES_ALL, MEAN_DAMAGE
from rules.core import (
    LENGTH,
    MAX_DICE,
    Chance,
    DiceExpression,
    Faces,
    Flag,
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
    at_least,
    calculator,
    histogram,
    metres,
)

_TABLED_DICE = range(1, 11)
_TABLED_LOSSES = (10, 15)
_DICE = Text("Damage", "Dégâts")


def _written(dice: DiceExpression) -> Value:
    return str(dice) if dice.groups else Named(None, Text("none", "aucun"))


def _row(count: int) -> Row:
    height = count * falls.METRES_PER_DIE
    dice, dodged = falls.damage_dice(height), falls.damage_dice(height, dodged=True)
    odds = (Chance(at_least(dice, loss)) for loss in _TABLED_LOSSES)
    return Row(count, (metres(height), _written(dice), _written(dodged), Mean(dice.mean()), *odds))


fall_table = Table(
    "falls",
    Text("Falling damage", "Dégâts de chute"),
    (
        Text("Up to", "Jusqu'à"),
        _DICE,
        Text("With Dodge", "Avec Esquive"),
        Text("Average", "Moyenne"),
        *(f"≥ {loss}" for loss in _TABLED_LOSSES),
    ),
    lambda: [_row(count) for count in _TABLED_DICE],
    notes=[
        Text(
            "The average, and the odds of at least that much damage, are without a Dodge.",
            "La moyenne et les chances d'atteindre ces dégâts s'entendent sans Esquive.",
        )
    ],
    rulings=["fall"],
)


@calculator(
    "fall",
    Text("Fall", "Chute"),
    rule="falls#fall",
    inputs=[
        Measure("height", Text("Height", "Hauteur"), LENGTH, default="0"),
        Whole("hit_points", Text("Hit points left", "Points de vie restants"), 1, HIGHEST_CHARACTERISTIC),
        Flag("dodged", Text("Successful Dodge", "Esquive réussie")),
        Faces("damage_dice", Text("Damage dice", "Dés de dégâts"), falls.SIDES),
    ],
    outputs=[
        Output("dice", _DICE, main=True),
        Output("mean", MEAN_DAMAGE, main=True),
        Output("loses_all", LOSES_ALL, main=True),
        Output("minimum", Text("Least", "Minimum")),
        Output("maximum", Text("Most", "Maximum")),
        Output("damage_dealt", DAMAGE_DEALT),
    ],
    example={"height": "10 m", "hit_points": 12},
)
def fall(work: Working, height: Fraction, hit_points: int | None, dodged: bool, damage_dice: Roll) -> Values:
    dice, count = falls.damage_dice(height, dodged), falls.dice_count(height, dodged)
    _explain_dice(work, height, dodged)
    values: Values = {
        "dice": _written(dice),
        "mean": Mean(dice.mean()),
        "minimum": dice.minimum(),
        "maximum": dice.maximum(),
    }
    if count:
        text = Text(
            "Roll {dice}: {minimum} to {maximum} damage, {mean} on average, whatever the armour.",
            "Lancez {dice} : de {minimum} à {maximum} dégâts, {mean} en moyenne, quelle que soit l'armure.",
            **values,
        )
        work.say(text, "falls#limits", "fall-limits")
    if hit_points:
        values["loses_all"] = odds = Chance(at_least(dice, hit_points))
        work.say(
            Text("Odds of {n} or more: {odds}.", "Chances de faire {n} ou plus : {odds}.", n=hit_points, odds=odds)
        )
    if count > MAX_DICE:
        work.conclude(
            Text(
                "Past {n} dice, there is no chart and no roll: use the average.",
                "Au-delà de {n} dés, ni graphique ni jet : prenez la moyenne.",
                n=MAX_DICE,
            )
        )
    elif count:
        work.chart(
            histogram(_DICE, dice.distribution(), lambda total: "bad" if hit_points and total >= hit_points else "good")
        )
        values |= _read_fall(work, damage_dice, count, hit_points)
    return values


def _explain_dice(work: Working, height: Fraction, dodged: bool) -> None:
    count = falls.dice_count(height)
    text = Text(
        "One die for each {step}, rounded up: {height} makes {n:die|dice}.",
        "Un dé par tranche de {step} entamée : {height}, soit {n:dé|dés}.",
        step=metres(falls.METRES_PER_DIE),
        height=metres(height, minimum=True),
        n=count,
    )
    work.say(text, ruling="fall" if height < falls.METRES_PER_DIE else None)
    if dodged and count:
        text = Text("The Dodge removes {n:die|dice}.", "L'Esquive enlève {n:dé|dés}.", n=falls.DODGED_DICE)
        work.say(text, "falls#dodge", "fall")
    if count in _TABLED_DICE:
        work.highlight("falls", count)


def _read_fall(work: Working, dice: Roll, count: int, hit_points: int | None) -> Values:
    if not (faces := dice.take(count)):
        return {}
    dealt = sum(faces)
    left = Text(" Hit points left: {n}.", " Points de vie restants : {n}.", n=hit_points - dealt) if hit_points else ""
    work.rolled(Text("Damage: {dealt}.{left}", "Dégâts : {dealt}.{left}", dealt=dealt, left=left))
    return {"damage_dealt": dealt}
