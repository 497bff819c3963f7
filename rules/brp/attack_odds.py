"""The exact odds of an attack, before any die is rolled."""

from fractions import Fraction
from typing import NamedTuple

from rules.brp import damage, defences, rolls
from rules.brp.attacks import Attack
from rules.core import at_least, means_above

_UNANSWERED: dict[rolls.Degree, int] = {"failure": rolls.SIDES}


class Odds(NamedTuple):
    """How an attack ends. The six add up to 1."""

    special: Fraction
    ordinary: Fraction
    through_cover: Fraction
    defended: Fraction
    stopped_by_cover: Fraction
    miss: Fraction

    @property
    def hit(self) -> Fraction:
        """Clear of the cover, and past the defence."""
        return self.special + self.ordinary


class Means(NamedTuple):
    """The average damage of each way to be hit, after armour."""

    special: Fraction
    ordinary: Fraction
    through_cover: Fraction


def cover_faces(attack: Attack) -> int:
    """How many faces of the d100 strike the cover."""
    return rolls.highest_success(attack.open_chance()) - rolls.highest_success(attack.chance())


def odds(attack: Attack) -> Odds:
    rounding = attack.readings.special_rounding
    faces, struck = rolls.counts(attack.chance(), rounding), cover_faces(attack)
    passing = 0 if attack.target.cover_points is None else struck
    answers = rolls.counts(attack.defence_chance(), rounding) if attack.is_defended() else _UNANSWERED
    pairs = dict.fromkeys(Odds._fields, 0)
    for answer, ways in answers.items():
        for degree in filter(rolls.succeeds, rolls.DEGREES):
            hit = defences.exchange(degree, answer).hit
            pairs["defended" if hit == "none" else hit] += faces[degree] * ways
        pairs["defended" if defences.exchange("success", answer).hit == "none" else "through_cover"] += passing * ways
    pairs["stopped_by_cover"] = (struck - passing) * rolls.SIDES
    pairs["miss"] = (faces["failure"] + faces["fumble"] - struck) * rolls.SIDES
    return Odds(*(Fraction(ways, rolls.SIDES**2) for ways in pairs.values()))


def means(attack: Attack) -> Means:
    floors = _floors(attack)
    above = means_above(attack.damage_dice(), floors)
    special, ordinary, through_cover = (above[floor] for floor in floors)
    return Means(special, ordinary, Fraction(0) if attack.target.cover_points is None else through_cover)


def mean_damage(ending: Odds, mean: Means) -> Fraction:
    """For each attack made, a miss counting as 0."""
    return ending.special * mean.special + ending.ordinary * mean.ordinary + ending.through_cover * mean.through_cover


def mean_on_hit(ending: Odds, mean: Means) -> Fraction:
    """Of the blows that land clear of the cover."""
    return (ending.special * mean.special + ending.ordinary * mean.ordinary) / ending.hit


def deals_at_least(attack: Attack, points: int) -> Fraction:
    """The odds that the attack lands and has this many points left after armour, for 1 point or more."""
    ending, dice = odds(attack), attack.damage_dice()
    shares = (ending.special, ending.ordinary, ending.through_cover)
    landed = ((share, floor) for share, floor in zip(shares, _floors(attack), strict=True) if share)
    return sum((share * at_least(dice, floor + points) for share, floor in landed), Fraction(0))


def _floors(attack: Attack) -> tuple[int, int, int]:
    """What comes off the damage roll: on a special hit, on an ordinary one, and through cover."""
    armour = attack.target.armour
    return armour - damage.special_extra(attack.attacker.damage), armour, armour + (attack.target.cover_points or 0)
