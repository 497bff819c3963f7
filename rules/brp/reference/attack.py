"""One attack from its circumstances to its damage, in the open or against cover."""

from fractions import Fraction

from rules.brp import rolls, situations, t
from rules.brp.damage import after_armour, mean_after_armour
from rules.brp.reference.circumstances import (
    MODIFIER,
    SKILL,
    circumstances_input,
    explain_chance,
    explain_odds,
    pow_input,
)
from rules.brp.reference.rolls import DEGREES, FUMBLE_ON, SPECIAL_ON, explain_degrees
from rules.brp.reference.shared import (
    ARMOUR,
    CHANCE,
    D100,
    DAMAGE,
    DAMAGE_DEALT,
    DAMAGE_DICE,
    HIGHEST_ARMOUR,
    THIS_ROLL,
    against,
    read_d100,
    read_damage,
    span,
)
from rules.core import (
    Bar,
    Chance,
    DiceExpression,
    Mean,
    Named,
    Output,
    Percent,
    Roll,
    Text,
    Values,
    Whole,
    Working,
    breakdown,
    calculator,
    joined,
)

_LANDINGS: dict[situations.Landing, Text] = {
    "target": t("Hits the target"),
    "cover": t("Hits the cover"),
    "miss": t("Miss"),
}
_WHERE = t("Where the attack lands")
_STOPS_ALL = t("The cover stops everything.")
_PER_ATTACK = t("Average damage per attack")
_ON_A_HIT = t("Average damage on a hit")


@calculator(
    "attack",
    t("Attack"),
    rule="combat#attack",
    inputs=[
        SKILL,
        DAMAGE,
        ARMOUR,
        pow_input(),
        circumstances_input(without=("against_backstab", "knockout")),
        MODIFIER,
        D100,
        DAMAGE_DICE,
    ],
    outputs=[
        Output("chance", CHANCE, main=True),
        Output("special", SPECIAL_ON, main=True),
        Output("mean_on_hit", _ON_A_HIT, main=True),
        Output("fumble", FUMBLE_ON),
        Output("hit", t("Odds of a hit")),
        Output("mean_damage", _PER_ATTACK),
        Output("degree", THIS_ROLL),
        Output("damage_dealt", DAMAGE_DEALT),
    ],
    example={"skill": 70, "damage": "1D8+1", "armour": 2, "circumstances": ["near_darkness", "into_melee"]},
)
def attack(
    work: Working,
    skill: int,
    damage: DiceExpression,
    armour: int,
    circumstances: tuple[str, ...],
    modifier: int,
    pow: int | None,
    dice: Roll,
    damage_dice: Roll,
) -> Values:
    chance = explain_chance(work, skill, circumstances, pow, modifier)
    hit = explain_odds(work, chance).success
    values: Values = {"chance": Percent(chance), "hit": Chance(hit), **explain_degrees(work, chance)}
    open_chance = _open_chance(skill, circumstances, pow, modifier)
    if "cover" in circumstances:
        _explain_cover_rolls(work, chance, open_chance)
    mean = _explain_hit(work, damage, armour)
    values |= {"mean_on_hit": Mean(mean), "mean_damage": Mean(hit * mean)}
    work.chart(breakdown(_WHERE, Bar(_LANDINGS["target"], hit), Bar(_LANDINGS["miss"], 1 - hit, "bad")))
    if roll := read_d100(dice):
        degree = rolls.degree(roll, chance)
        values["degree"] = Named(degree, DEGREES[degree])
        line = against(DEGREES[degree], roll, chance)
        landing = situations.landing(roll, chance, open_chance)
        if landing == "target":
            return values | _deal(work, line, damage, damage_dice, armour)
        work.rolled(joined(line, t("The shot hits the cover.")) if landing == "cover" else line)
    return values


@calculator(
    "cover",
    t("Shot at a target in cover"),
    rule="combat#cover",
    inputs=[
        SKILL,
        DAMAGE,
        Whole(
            "cover_points",
            t("Cover's points"),
            0,
            HIGHEST_ARMOUR,
            hint=t("Left empty, it stops all"),
        ),
        ARMOUR,
        circumstances_input(without=("cover", "against_backstab", "knockout"), rare=True),
        MODIFIER,
        pow_input(rare=True),
        D100,
        DAMAGE_DICE,
    ],
    outputs=[
        Output("hit", _LANDINGS["target"], main=True),
        Output("hit_cover", _LANDINGS["cover"], main=True),
        Output("mean_damage", _PER_ATTACK, main=True),
        Output("chance", CHANCE),
        Output("mean_on_hit", _ON_A_HIT),
        Output("mean_through", t("Average damage through cover")),
        Output("landing", THIS_ROLL),
        Output("damage_dealt", DAMAGE_DEALT),
    ],
    example={"skill": 70, "damage": "1D10+2", "cover_points": situations.THIN_WOOD},
)
def cover(
    work: Working,
    skill: int,
    damage: DiceExpression,
    cover_points: int | None,
    armour: int,
    circumstances: tuple[str, ...],
    modifier: int,
    pow: int | None,
    dice: Roll,
    damage_dice: Roll,
) -> Values:
    chance = explain_chance(work, skill, ("cover", *circumstances), pow, modifier)
    open_chance = _open_chance(skill, circumstances, pow, modifier)
    hit, hit_cover = explain_odds(work, chance).success, _explain_cover_rolls(work, chance, open_chance)
    mean, through = _explain_hit(work, damage, armour), _explain_through(work, damage, cover_points, armour)
    work.chart(
        breakdown(
            _WHERE,
            Bar(_LANDINGS["target"], hit, "best"),
            Bar(_LANDINGS["cover"], hit_cover),
            Bar(_LANDINGS["miss"], 1 - hit - hit_cover, "bad"),
        )
    )
    values: Values = {
        "chance": Percent(chance),
        "hit": Chance(hit),
        "hit_cover": Chance(hit_cover),
        "mean_on_hit": Mean(mean),
        "mean_through": Mean(through),
        "mean_damage": Mean(hit * mean + hit_cover * through),
    }
    if roll := read_d100(dice):
        landing, degree = situations.landing(roll, chance, open_chance), rolls.degree(roll, chance)
        values["landing"] = Named(landing, _LANDINGS[landing])
        line = against(DEGREES[degree] if degree in ("special", "fumble") else _LANDINGS[landing], roll, chance)
        if landing == "target":
            return values | _deal(work, line, damage, damage_dice, armour)
        if landing == "cover" and cover_points is not None:
            return values | _deal(work, line, damage, damage_dice, cover_points + armour)
        work.rolled(joined(line, _STOPS_ALL) if landing == "cover" else line)
    return values


def _open_chance(skill: int, circumstances: tuple[str, ...], power: int | None, modifier: int) -> int:
    return situations.adjust(skill, set(circumstances) - {"cover"}, power, modifier).chance


def _explain_cover_rolls(work: Working, chance: int, open_chance: int) -> Fraction:
    covered, in_the_open = rolls.highest_success(chance), rolls.highest_success(open_chance)
    if struck := span(covered + 1, in_the_open):
        text = t("In the open the chance would be {n}%, so {struck} hits the cover.", n=open_chance, struck=struck)
    else:
        text = t("The shot would do no better in the open, so no roll hits the cover.")
        work.conclude(text)
    work.say(text, "combat#cover", "through-cover")
    return Fraction(in_the_open - covered, rolls.SIDES)


def _explain_hit(work: Working, damage: DiceExpression, armour: int) -> Fraction:
    mean = mean_after_armour(damage, armour)
    less = t(", less {n} for armour", n=armour) if armour else ""
    text = t("A hit deals {dice}{less}: {mean} on average.", dice=str(damage), less=less, mean=Mean(mean))
    work.say(text, "combat#attack", "special-damage")
    return mean


def _explain_through(work: Working, damage: DiceExpression, cover_points: int | None, armour: int) -> Fraction:
    if cover_points is None:
        work.say(_STOPS_ALL)
        return Fraction(0)
    mean = mean_after_armour(damage, cover_points + armour)
    text = t("Through the cover, take off another {n}: {mean} on average.", n=cover_points, mean=Mean(mean))
    work.say(text, ruling="through-cover")
    return mean


def _deal(work: Working, line: Text, damage: DiceExpression, dice: Roll, stopped: int) -> Values:
    """Finish the line of a roll that landed."""
    rolled = read_damage(dice, damage)
    if rolled is None:
        work.rolled(joined(line, t("Roll {dice}.", dice=str(damage))))
        return {}
    dealt = after_armour(rolled, stopped)
    how = t(" ({rolled} rolled, less {n})", rolled=rolled, n=stopped) if stopped else ""
    work.rolled(joined(line, t("Damage: {dealt}{how}.", dealt=dealt, how=how)))
    return {"damage_dealt": dealt}
