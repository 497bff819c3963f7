"""Inputs and wording that several calculators have in common."""

from rules.brp import rolls, terms
from rules.core import Dice, DiceExpression, Faces, Roll, Text, Whole

HIGHEST_CHARACTERISTIC = 200
HIGHEST_ARMOUR = 100

CHANCE = Text("Chance", "Chances")
THIS_ROLL = Text("This roll", "Ce jet")
DAMAGE_DEALT = Text("Damage dealt", "Dégâts infligés")
MEAN_DAMAGE = Text("Average damage", "Dégâts moyens")
LOSES_ALL = Text("Risk of dropping to 0", "Risque de tomber à 0")
SUCCESS, FAILURE = Text("Success", "Réussite"), Text("Failure", "Échec")
FROM_OUTSIDE = Text(
    "From outside the spot rules: the English SRD.", "Hors des règles ponctuelles : d'après le SRD anglais."
)

D100 = Faces("dice", Text("The d100", "Le d100"), rolls.SIDES)
DAMAGE = Dice("damage", Text("Damage", "Dégâts"), default="1D6", hint=Text("Bonus included", "Bonus compris"))
ARMOUR = Whole("armour", terms.ARMOUR, 0, HIGHEST_ARMOUR, default=0)
DAMAGE_DICE = Faces(
    "damage_dice", Text("Damage dice", "Dés de dégâts"), 100, hint=Text("In order: 4 2", "Dans l'ordre : 4 2")
)


def characteristic(name: str, label: Text) -> Whole:
    return Whole(name, label, 1, HIGHEST_CHARACTERISTIC, default=10)


def face(roll: int) -> str:
    """A d100 as it reads on the dice: 07, 00."""
    return f"{roll % rolls.SIDES:02}"


def span(lowest: int, highest: int) -> str | None:
    """A range of d100 rolls, or None if it is empty."""
    if lowest > highest:
        return None
    return face(lowest) if lowest == highest else f"{face(lowest)}–{face(highest)}"


def read_d100(dice: Roll) -> int | None:
    faces = dice.take(1)
    return faces[0] if faces else None


def read_damage(dice: Roll, damage: DiceExpression) -> int | None:
    faces = dice.take_each(damage.sides())
    return None if faces is None else damage.total(faces)


def against(result: Text, roll: int, chance: int) -> Text:
    return Text(
        "{result}: {roll} against {chance}%.",
        "{result} : {roll} contre {chance} %.",
        result=result,
        roll=face(roll),
        chance=chance,
    )
