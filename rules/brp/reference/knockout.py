"""The odds of knocking someone out, and what came of the blow."""

from typing import Any

from rules.brp import attack_odds, damage, knockout, t, terms
from rules.brp.attacks import Attack, Attacker, Outcome, Target
from rules.brp.reference import blows
from rules.brp.reference.circumstances import DEFENDING, HIGHEST_SKILL, MODIFIER, circumstances_input, pow_input
from rules.brp.reference.defence import DEFENCE_DICE, DEFENDED, defence_inputs, explain_defence
from rules.brp.reference.rolls import explain_degrees
from rules.brp.reference.shared import ARMOUR, D100, DAMAGE_DEALT, HIGHEST_HIT_POINTS, THIS_ROLL, knockout_tie
from rules.brp.reference.weapons import BONUS, DAMAGE, DAMAGE_BONUS, DAMAGE_DICE, explain_dice, weapon_input
from rules.core import (
    OURS,
    Bar,
    Chance,
    DiceExpression,
    Named,
    Output,
    Text,
    Values,
    Whole,
    Working,
    added_up,
    at_least,
    breakdown,
    calculator,
    grid,
    histogram,
    in_records,
    joined,
)

_RESULTS = {
    "miss": blows.MISS,
    "defended": DEFENDED,
    "conscious": t("Still conscious"),
    "knockout": terms.KNOCKOUT,
}
_NEEDED = t("Damage needed")
FULL_HIT_POINTS = t("Target's full hit points")
OUTPUTS = (
    Output("needed", _NEEDED, main=True),
    Output("knockout", t("Odds of a knockout on a hit"), main=True),
    Output("overall", t("Odds of a knockout per attack"), main=True),
    Output("minimum_damage", t("Damage if no knockout")),
)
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
    t("Odds that an ordinary hit knocks out"),
    down=(t("Damage"), _TABLED_DICE),
    across=(_NEEDED, _TABLED_NEEDS),
    cell=lambda dice, needed: Chance(at_least(dice, needed)),
    row_label=str,
    notes=[t("Damage needed = half the full hit points, rounded down, + 1 + armour.")],
    rulings=["knockout-tie"],
)


@calculator(
    "knockout",
    t("Knockout blow"),
    rule="combat#knockout",
    inputs=[
        DAMAGE,
        DAMAGE_BONUS,
        Whole("hit_points", FULL_HIT_POINTS, 1, HIGHEST_HIT_POINTS, default=10),
        ARMOUR,
        Whole(
            "skill",
            terms.SKILL,
            0,
            HIGHEST_SKILL,
            percent=True,
            hint=t("Leave it empty if the blow has already landed"),
        ),
        weapon_input(),
        BONUS,
        *defence_inputs(rare=True),
        circumstances_input(without=("knockout", *DEFENDING), rare=True),
        MODIFIER,
        pow_input(rare=True),
        blows.NIGHT_VISION,
        D100,
        DEFENCE_DICE,
        DAMAGE_DICE,
    ],
    outputs=[
        *OUTPUTS,
        Output("chance", t("Attack chance")),
        Output("result", THIS_ROLL),
        *blows.DEFENCE_OUTPUTS,
        Output("damage_dealt", DAMAGE_DEALT),
    ],
    example={"damage": "1D8", "damage_bonus": "+1D4", "hit_points": 12, "armour": 1, "skill": 70},
)
@in_records(throws=blows.Throws)
def knockout_blow(
    work: Working,
    throws: blows.Throws,
    skill: int | None,
    hit_points: int,
    circumstances: tuple[str, ...],
    **figures: Any,
) -> Values:
    attacker = Attacker(skill or 0, *(figures.pop(name) for name in Attacker._fields[1:]))
    target = Target(hit_points=hit_points, **figures)
    if skill is not None:
        values, rolled = explain_attempt(work, attacker, target, hit_points, ("knockout", *circumstances), throws)
    else:
        if circumstances or attacker.modifier or target.defence != "none":
            work.conclude(
                t("Circumstances, modifiers and defences bear on the attack roll: give a skill to count them.")
            )
        values, rolled = _explain_damage(work, explain_dice(work, attacker), hit_points, target.armour), False
    dice, tie = Attack(attacker).damage_dice(), knockout_tie(work, hit_points)
    needed = knockout.needed(hit_points, target.armour, tie)
    if skill is None and dice.maximum() < needed:
        work.conclude(t("An ordinary hit cannot knock the target out: it rolls {n} at most.", n=dice.maximum()))
    # Fixed damage has no dice to wait for, so only an attack roll can settle it.
    if not rolled and dice.groups and (total := throws.damage_dice.take_total(dice)) is not None:
        blow = knockout.blow(dice, total, hit_points, target.armour, tie)
        values |= _word_blow(work, added_up(dice, total, throws.damage_dice.faces), blow, total, needed)
    return values


def explain_attempt(
    work: Working,
    attacker: Attacker,
    target: Target,
    hit_points: int,
    circumstances: tuple[str, ...],
    throws: blows.Throws,
) -> tuple[Values, bool]:
    """A whole attack that is meant to knock out, and whether its d100 was rolled."""
    tie = knockout_tie(work, hit_points)
    attack, values = blows.explain_chances(work, attacker, target, circumstances)
    values |= _explain_damage(work, explain_dice(work, attacker), hit_points, target.armour)
    values |= _explain_attack(work, attack, knockout.needed(hit_points, target.armour, tie))
    if read := blows.read_attack(work, attack, throws):
        outcome, line, defended = read
        values |= defended | _word_attack(work, line, outcome, knockout.needed(hit_points, outcome.stopped, tie))
    return values, bool(read)


def _explain_damage(work: Working, dice: DiceExpression, hit_points: int, armour: int) -> Values:
    tie = knockout_tie(work, hit_points)
    needed, least = knockout.needed(hit_points, armour, tie), knockout.minimum_damage(dice, armour)
    half = t("More than half of {n:hit point|hit points}") if tie == OURS else t("Half of {n:hit point|hit points}")
    work.add("needed", needed - armour, half.filled(n=hit_points), ruling="knockout-tie")
    if armour:
        work.add("needed", armour, terms.ARMOUR)
    odds = Chance(knockout.chance(dice, hit_points, armour, tie))
    words: Values = {"dice": str(dice), "needed": needed, "odds": odds, "lowest": dice.minimum(), "least": least}
    work.say(t("Odds of {needed} or more on {dice}: {odds}. The target is then out, and unhurt.", **words))
    work.say(
        t("Otherwise the blow deals its minimum, {lowest}, which is {least} after armour.", **words),
        ruling="knockout-miss",
    )
    if dice.maximum() - dice.minimum() < _WIDEST_CHART:
        title = t("Damage rolled: an ordinary hit knocks out from {n}", n=needed)
        work.chart(histogram(title, dice.distribution(), lambda total: "best" if total >= needed else "bad"))
    if dice in _TABLED_DICE:
        work.highlight("knockout", _TABLED_DICE.index(dice))
    return {"needed": needed, "minimum_damage": least, "knockout": odds}


def _explain_attack(work: Working, attack: Attack, needed: int) -> Values:
    odds, extra = attack_odds.odds(attack), damage.special_extra(attack.attacker.damage)
    landed = odds.hit + odds.through_cover
    overall = attack_odds.deals_at_least(attack, needed - attack.target.armour)
    explain_degrees(work, attack.chance())
    values = explain_defence(work, attack, odds) | {"knockout": Chance(overall / landed), "overall": Chance(overall)}
    text = t(
        "A special hit adds the weapon's maximum, {n}. Its odds of a knockout are {odds}.",
        n=extra,
        odds=Chance(at_least(attack.damage_dice(), needed - extra)),
    )
    work.say(text, "combat#damage", "special-damage")
    work.say(
        t(
            "To hit and then knock out, special hits included: {hit} × {knockout} = {overall}.",
            hit=Chance(landed),
            **values,
        )
    )
    if not overall:
        work.conclude(t("This attack cannot knock the target out."))
    work.chart(
        breakdown(
            t("Odds of the attack"),
            Bar(_RESULTS["miss"], odds.miss + odds.stopped_by_cover, "bad"),
            *([Bar(DEFENDED, odds.defended, "bad")] if attack.is_defended() else []),
            Bar(_RESULTS["conscious"], landed - overall),
            Bar(_RESULTS["knockout"], overall, "best"),
        )
    )
    return values


def _word_attack(work: Working, line: Text, outcome: Outcome, needed: int) -> Values:
    if outcome.exchange.hit != "none" and not outcome.awaits:
        return _word_blow(work, line, knockout.Blow(outcome.knocked_out, outcome.dealt), outcome.total, needed)
    work.rolled(line)
    if outcome.awaits:
        return {}
    if outcome.defence_degree:
        return {"result": Named("defended", DEFENDED), "damage_dealt": 0}
    return {"result": Named("miss", _RESULTS["miss"])}


def _word_blow(work: Working, line: Text, blow: knockout.Blow, total: int, needed: int) -> Values:
    words: Values = {"total": total, "needed": needed}
    if blow.knocked_out:
        result = "knockout"
        text = t("The blow knocks out, and does no harm: its total is {total}, where {needed} was needed.", **words)
    else:
        result = "conscious"
        text = t(
            "The blow does not knock out: its total is {total}, where {needed} was needed. It deals {dealt} damage.",
            dealt=blow.damage,
            **words,
        )
    work.rolled(joined(line, text))
    return {"result": Named(result, _RESULTS[result]), "damage_dealt": blow.damage}
