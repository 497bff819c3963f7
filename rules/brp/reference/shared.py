"""Inputs and wording that several calculators have in common."""

from rules.brp import rolls, t, terms
from rules.core import Dice, DiceExpression, Faces, Roll, Text, Whole

HIGHEST_CHARACTERISTIC = 200
HIGHEST_ARMOUR = 100

CHANCE = t("Chance")
THIS_ROLL = t("This roll")
DAMAGE_DEALT = t("Damage dealt")
MEAN_DAMAGE = t("Average damage")
LOSES_ALL = t("Risk of dropping to 0")
SUCCESS, FAILURE = t("Success"), t("Failure")
FROM_OUTSIDE = t("From outside the spot rules: the English SRD.")

D100 = Faces("dice", t("The d100"), rolls.SIDES)
DAMAGE = Dice("damage", t("Damage"), default="1D6", hint=t("Bonus included"))
ARMOUR = Whole("armour", terms.ARMOUR, 0, HIGHEST_ARMOUR, default=0)
DAMAGE_DICE = Faces("damage_dice", t("Damage dice"), 100, hint=t("In order: 4 2"))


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
    return t("{result}: {roll} against {chance}%.", result=result, roll=face(roll), chance=chance)
