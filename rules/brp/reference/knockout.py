"""The odds of knocking someone out, and what came of the blow."""

from fractions import Fraction

from rules.brp import knockout, rolls, t, terms
from rules.brp.reference.circumstances import (
    HIGHEST_SKILL,
    MODIFIER,
    circumstances_input,
    explain_chance,
    explain_odds,
    pow_input,
)
from rules.brp.reference.rolls import DEGREES
from rules.brp.reference.shared import (
    ARMOUR,
    D100,
    DAMAGE,
    DAMAGE_DEALT,
    DAMAGE_DICE,
    HIGHEST_CHARACTERISTIC,
    THIS_ROLL,
    against,
    read_d100,
    read_damage,
)
from rules.core import (
    Bar,
    Chance,
    DiceExpression,
    Named,
    Output,
    Percent,
    Roll,
    Text,
    Values,
    Whole,
    Working,
    at_least,
    breakdown,
    calculator,
    grid,
    histogram,
    joined,
)

_RESULTS = {
    "miss": t("Miss"),
    "conscious": t("Still conscious"),
    "knockout": terms.KNOCKOUT,
}
_NEEDED = t("Damage to roll")
_WIDEST_CHART = 24
"""Past this many totals the bars are grouped, and one could straddle the threshold."""
_TABLED_NEEDS = range(5, 13)
_TABLED_DICE = [
    DiceExpression(((1, sides), *bonus), flat)
    for bonus in ((), ((1, 4),), ((1, 6),))
    for sides, flat in ((3, 0), (6, 0), (8, 0), (8, 1), (10, 0))
    if bonus or sides >= _TABLED_NEEDS[0]
]

knockout_odds = grid(
    "knockout",
    t("Odds that a hit knocks out"),
    down=(t("Damage"), _TABLED_DICE),
    across=(_NEEDED, _TABLED_NEEDS),
    cell=lambda dice, needed: Chance(at_least(dice, needed)),
    row_label=str,
    notes=[t("Damage to roll = half the full hit points, rounded down, + 1 + armour.")],
    rulings=["knockout-tie"],
)


@calculator(
    "knockout",
    t("Knockout blow"),
    rule="combat#knockout",
    inputs=[
        DAMAGE,
        Whole("hit_points", t("Full hit points"), 1, HIGHEST_CHARACTERISTIC, default=10),
        ARMOUR,
        Whole(
            "skill",
            terms.SKILL,
            0,
            HIGHEST_SKILL,
            percent=True,
            hint=t("Empty: already a hit"),
        ),
        circumstances_input(without=("knockout", "against_backstab"), rare=True),
        MODIFIER,
        pow_input(rare=True),
        D100,
        DAMAGE_DICE,
    ],
    outputs=[
        Output("needed", _NEEDED, main=True),
        Output("knockout", t("Knockout on a hit"), main=True),
        Output("overall", t("Knockout per attack"), main=True),
        Output("chance", t("Attack chance")),
        Output("minimum_damage", t("Damage if no knockout")),
        Output("result", THIS_ROLL),
        Output("damage_dealt", DAMAGE_DEALT),
    ],
    example={"damage": "1D8+1D4", "hit_points": 12, "armour": 1, "skill": 70},
)
def knockout_blow(
    work: Working,
    damage: DiceExpression,
    hit_points: int,
    armour: int,
    skill: int | None,
    circumstances: tuple[str, ...],
    modifier: int,
    pow: int | None,
    dice: Roll,
    damage_dice: Roll,
) -> Values:
    on_a_hit = knockout.chance(damage, hit_points, armour)
    chance = None if skill is None else explain_chance(work, skill, ("knockout", *circumstances), pow, modifier)
    values: Values = {"knockout": Chance(on_a_hit), **_explain_damage(work, damage, hit_points, armour, on_a_hit)}
    line = None
    if chance is not None:
        values |= {"chance": Percent(chance), "overall": _explain_overall(work, chance, on_a_hit)}
        if roll := read_d100(dice):
            line = against(DEGREES[rolls.degree(roll, chance)], roll, chance)
            if roll > rolls.highest_success(chance):
                work.rolled(line)
                return values | {"result": Named("miss", _RESULTS["miss"])}
    elif circumstances or modifier:
        work.conclude(t("Circumstances and modifiers bear on the attack roll: give a skill to count them."))
    # Fixed damage has no dice to wait for, so only an attack roll can settle it.
    if line or damage.groups:
        values |= _read_blow(work, line, damage, damage_dice, hit_points, armour)
    return values


def _explain_damage(work: Working, damage: DiceExpression, hit_points: int, armour: int, on_a_hit: Fraction) -> Values:
    needed, least = knockout.needed(hit_points, armour), knockout.minimum_damage(damage, armour)
    half = t("More than half of {n:hit point|hit points}", n=hit_points)
    work.add("needed", knockout.needed(hit_points), half, ruling="knockout-tie")
    if armour:
        work.add("needed", armour, terms.ARMOUR)
    words: Values = {
        "dice": str(damage),
        "needed": needed,
        "odds": Chance(on_a_hit),
        "lowest": damage.minimum(),
        "least": least,
    }
    work.say(t("Odds of {needed} or more on {dice}: {odds}. The target is then out, and unhurt.", **words))
    work.say(
        t("Otherwise the blow deals its minimum, {lowest}, which is {least} after armour.", **words),
        ruling="knockout-miss",
    )
    if not on_a_hit:
        work.conclude(t("This blow cannot knock the target out: it rolls {n} at most.", n=damage.maximum()))
    if damage.maximum() - damage.minimum() < _WIDEST_CHART:
        title = t("Damage rolled: a knockout from {n}", n=needed)
        work.chart(histogram(title, damage.distribution(), lambda total: "best" if total >= needed else "bad"))
    if damage in _TABLED_DICE:
        work.highlight("knockout", _TABLED_DICE.index(damage))
    return {"needed": needed, "minimum_damage": least}


def _explain_overall(work: Working, chance: int, on_a_hit: Fraction) -> Chance:
    hit = explain_odds(work, chance).success
    overall = hit * on_a_hit
    text = t("To hit and then knock out: {a} × {b} = {both}.", a=Chance(hit), b=Chance(on_a_hit), both=Chance(overall))
    work.say(text, ruling="special-damage")
    work.chart(
        breakdown(
            t("Odds of the attack"),
            Bar(_RESULTS["miss"], 1 - hit, "bad"),
            Bar(_RESULTS["conscious"], hit - overall),
            Bar(_RESULTS["knockout"], overall, "best"),
        )
    )
    return Chance(overall)


def _read_blow(
    work: Working, line: Text | None, damage: DiceExpression, dice: Roll, hit_points: int, armour: int
) -> Values:
    rolled = read_damage(dice, damage)
    words: Values = {"dice": str(damage), "rolled": rolled, "needed": knockout.needed(hit_points, armour)}
    if rolled is None:
        if line:
            work.rolled(joined(line, t("Roll {dice}: it takes {needed}.", **words)))
        return {}
    blow = knockout.blow(damage, rolled, hit_points, armour)
    if blow.knocked_out:
        result = "knockout"
        text = t("Knocked out, and unhurt: {rolled} rolled, {needed} needed.", **words)
    else:
        result = "conscious"
        text = t("No knockout: {rolled} rolled, {needed} needed. Damage: {dealt}.", dealt=blow.damage, **words)
    work.rolled(joined(line, text))
    return {"result": Named(result, _RESULTS[result]), "damage_dealt": blow.damage}
