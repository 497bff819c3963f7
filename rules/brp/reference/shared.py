"""Inputs and wording that several calculators have in common."""

from rules.brp import injury, rolls, t, terms
from rules.core import OURS, Faces, Roll, Text, Whole, Working

HIGHEST_CHARACTERISTIC = 200
HIGHEST_ARMOUR = 100
HIGHEST_HIT_POINTS = 999

CHANCE = t("Chance")
HP = t("HP")
THIS_ROLL = t("This roll")
DAMAGE_DEALT = t("Damage dealt")
MEAN_DAMAGE = t("Average damage")
LOSES_ALL = t("Risk of dropping to 0")
FALLS_UNCONSCIOUS = t("Risk of falling unconscious")
SUCCESS, FAILURE = t("Success"), t("Failure")
FROM_OUTSIDE = t("From the published rules.")

D100 = Faces("dice", t("The d100"), rolls.SIDES)
ARMOUR = Whole("armour", terms.ARMOUR, 0, HIGHEST_ARMOUR, default=0)

DEGREES: dict[rolls.Degree, Text] = {
    "fumble": terms.FUMBLE,
    "failure": FAILURE,
    "success": SUCCESS,
    "special": terms.SPECIAL,
}
THE_ROLL = t("The roll")
VERBS: dict[rolls.Degree, Text] = {
    "fumble": t("{subject} is a fumble"),
    "failure": t("{subject} fails"),
    "success": t("{subject} succeeds"),
    "special": t("{subject} is a special success"),
}
STATES: dict[injury.State, Text] = {
    "standing": t("still standing"),
    "unconscious": t("unconscious"),
    "dying": t("dies at the end of the round"),
}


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


def read_d100(dice: Roll, highest: int) -> int | None:
    """`highest` is the highest roll that succeeds."""
    faces = dice.take(1)
    dice.mark(lambda roll: roll <= highest)
    return faces[0] if faces else None


def special_rounding(work: Working, *chances: int) -> str:
    """The table's reading, where it bears on one of these chances."""
    differs = any(rolls.highest_special(chance) != rolls.highest_special(chance, "round-up") for chance in chances)
    return work.reading("special-rounding") if differs else OURS


def knockout_tie(work: Working, hit_points: int) -> str:
    """An odd total has no exact half."""
    return OURS if hit_points % 2 else work.reading("knockout-tie")


def left_with(hit_points: int) -> Text:
    return t("Hit points left: {n} ({state}).", n=hit_points, state=STATES[injury.state(hit_points)])


def against(result: Text, roll: int, chance: int) -> Text:
    """`result` is a clause, such as "The patient recovers"."""
    return t("{result}: {roll} on the d100, for a chance of {chance}%.", result=result, roll=face(roll), chance=chance)


def roll_line(subject: Text, degree: rolls.Degree, roll: int, chance: int) -> Text:
    return against(VERBS[degree].filled(subject=subject), roll, chance)
