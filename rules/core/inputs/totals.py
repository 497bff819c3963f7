"""Dice that are added up: what to ask for, what one typed number can mean, and how it was read."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.core.odds.dice import DiceExpression
from rules.core.wording.text import Text, joined, t
from rules.core.wording.values import Signed


class Meaning(NamedTuple):
    """One way to read a typed number."""

    total: int
    """What the dice then come to, without the flat part."""
    label: Text
    text: str
    """What to type for this reading alone."""


def ask_for(dice: DiceExpression) -> Text:
    """What to roll, and exactly what to type."""
    if len(dice.sides()) == 1:
        asked = t("Roll {dice} and type its face.")
    elif dice.scales:
        asked = t("Roll {dice} and type each face in that order, just as it fell.")
    elif len(dice.groups) > 1:
        asked = t("Roll {dice} and type their total, or else each face in that order.")
    else:
        asked = t("Roll {dice} and type their total, or else each face.")
    flat = t("Leave out the {n:+}: it is counted for you.", n=dice.flat) if dice.flat else None
    return joined(asked.filled(dice=str(dice._replace(flat=0))), flat)


def on_the_dice(total: int, faces: tuple[int, ...] = ()) -> Text:
    """Such as "8 on the dice (5 and 3)". With no faces, it was typed as a total."""
    if faces == (total,):
        return t("{n} on the die", n=total)
    return t("{n} on the dice ({faces})", n=total, faces=faces) if faces else t("{n} on the dice", n=total)


def added_up(dice: DiceExpression, total: int, faces: tuple[int, ...]) -> Text:
    """The dice, then the flat part that brings them to `total`."""
    own = on_the_dice(total - dice.flat, faces)
    sum_of = joined(own, "+" if dice.flat > 0 else "−", abs(dice.flat), "=", total) if dice.flat else own
    return t("Rolled: {dice}.", dice=sum_of)


def as_faces(faces: tuple[int, ...], dice: DiceExpression, bonus: int) -> Meaning:
    label = t("Faces {faces}", faces=faces) if faces[1:] else t("Face {n}", n=faces[0])
    text = " ".join(map(str, faces)) if faces[1:] else f"[{faces[0]}]"
    return Meaning(dice.total(faces) - dice.flat, _then(label, dice.flat + bonus), text)


def as_total(number: int, dice: DiceExpression, bonus: int) -> Iterator[Meaning]:
    if dice.can_total(number + dice.flat):
        label = t("{n}, once multiplied or halved", n=number) if dice.scales else t("A total of {n}", n=number)
        yield Meaning(number, _then(label, dice.flat + bonus), f"={number}")


def as_unscaled(number: int, dice: DiceExpression, bonus: int) -> Iterator[Meaning]:
    """The sum of the faces, which is enough to go on when they are all scaled together."""
    if len(dice.scales) == 1:
        ((count, sides),) = dice.groups
        if abs(count) <= number <= abs(count) * sides:
            total = dice.total((number, *[0] * (abs(count) - 1))) - dice.flat
            label = t("{n}, yet to be multiplied or halved", n=number)
            yield Meaning(total, _then(label, dice.flat + bonus), f"={total}")


def as_whole(number: int, dice: DiceExpression, bonus: int) -> Iterator[Meaning]:
    """The player has already counted the flat part, and perhaps the `bonus` that comes after it."""
    for flat in dict.fromkeys((dice.flat, dice.flat + bonus)):
        if flat and dice.can_total(number - flat + dice.flat):
            label = t("{n} with the {flat} included", n=number, flat=Signed(flat))
            yield Meaning(number - flat, label, f"={number - flat}")


def _then(label: Text, flat: int) -> Text:
    return t("{reading}, then {n:+}", reading=label, n=flat) if flat else label
