"""The odds of one attack, from the dice to Energy Points lost."""

from collections.abc import Mapping
from typing import Any

from rules.core import (
    OURS,
    Chance,
    Flag,
    Mean,
    Output,
    Roll,
    Row,
    Switches,
    Table,
    Values,
    Working,
    calculator,
    grid,
    histogram,
    record,
)
from rules.three_d6 import checks, damage, t, terms
from rules.three_d6.reference import blows, equipment
from rules.three_d6.reference.shared import (
    ADVANTAGE,
    DICE,
    DISADVANTAGE,
    EP_LEFT,
    EP_LOST,
    STATE,
    SUCCESSES_ROLLED,
    describe,
    explain_dice,
    stat_input,
    take_result,
)

_STANCES = range(damage.FULL_DEFENCE + 1)
_PLANNED = checks.dice_count(advantage=True)
_FUMBLES = (
    t("The attack ends in a critical failure, but there is no weapon to break."),
    t("The attack ends in a critical failure, which puts the weapon out of use."),
)

hit_odds = Table(
    "hit_odds",
    t("Chance to hit"),
    (terms.PHYSICAL, *_STANCES),
    lambda: (
        Row(
            f"{physical}_{count}",
            (
                t("{n}, after Plan", n=physical) if count == _PLANNED else t("{n}", n=physical),
                *(Chance(checks.odds(physical, damage.TO_HIT + stance, count).success) for stance in _STANCES),
            ),
        )
        for physical in checks.STATS
        for count in (checks.USUAL_DICE, _PLANNED)
    ),
    rulings=["triples"],
    across=blows.DEFENCE.label,
)

mean_damage = grid(
    "mean_damage",
    t("Average damage of an attack"),
    down=(terms.PHYSICAL, checks.STATS),
    across=(terms.BASE_DAMAGE, tuple(damage.WEAPON_CLASSES)),
    cell=lambda physical, base: Mean(damage.Attack(base).distribution(physical).mean()),
    notes=[t("For three dice, against a target with no defence and no protection. A miss counts as 0 damage.")],
    rulings=["extra-successes", "critical-damage"],
)


def set_up(inputs: Mapping[str, Any], switches: Switches) -> tuple[blows.Blow, int]:
    """The attack, and how many dice it rolls."""
    count, figures = checks.dice_count(inputs["advantage"], inputs["disadvantage"]), record(blows.Figures, inputs)
    if inputs["alone"]:
        figures = figures._replace(defence=0, armour=None, protection=0, shield=None, protection_factor=0, ep=None)
    return blows.blow(switches, figures, blows.best_roll(count, figures.defence), inputs["physical"]), count


def can_break(inputs: Mapping[str, Any]) -> bool:
    """A weapon picked from the menu prevails."""
    return bool(inputs["weapon"] != "unarmed" if inputs["weapon"] else not inputs["unarmed"])


@calculator(
    "attack",
    t("Attack"),
    rule="combat#attack",
    inputs=[
        stat_input("physical", t("Attacker's Physical")),
        blows.DEFENCE,
        equipment.WEAPON,
        equipment.ARMOUR,
        equipment.BASE,
        equipment.PROTECTION,
        ADVANTAGE,
        DISADVANTAGE,
        blows.TARGET_EP,
        equipment.SHIELD,
        blows.POWER_FACTOR,
        blows.PROTECTION_FACTOR,
        blows.TARGET_ROBOT,
        blows.UNARMED,
        Flag("alone", t("The target is not known"), rare=True),
        DICE,
    ],
    outputs=[
        Output("hit", t("Chance to hit"), main=True),
        Output("mean_damage", t("Average damage"), main=True),
        Output("scores", t("Chance of at least 1 success"), main=True),
        Output("successes", SUCCESSES_ROLLED),
        Output("raw_damage", t("Damage before defence and protection"), main=True),
        Output("critical_success", terms.CRITICAL_SUCCESS),
        Output("critical_failure", terms.CRITICAL_FAILURE),
        Output("least_damage", t("Damage with no extra success")),
        Output("down", t("Chance to fell the target")),
        Output("damage", EP_LOST),
        Output("ep_left", EP_LEFT),
        Output("state", STATE),
    ],
    example={"physical": 3, "weapon": "sword", "armour": "chainmail", "advantage": True},
)
def make_attack(work: Working, dice: Roll, **inputs: Any) -> Values:
    (blow, count), figures, physical = set_up(inputs, work.switches), record(blows.Figures, inputs), inputs["physical"]
    explain_dice(work, physical, inputs["advantage"], inputs["disadvantage"])
    blows.highlight(work, figures)
    result = take_result(work, dice, physical, count)
    if inputs["alone"]:
        values = _explain_alone(work, blow, count, result)
    else:
        blows.explain_needed(work, blow.attack)
        values = _explain_odds(work, blow, physical, count, figures.ep)
        if result:
            values |= _explain_rolled(work, blow, result)
        else:
            blows.draw(work, blow, checks.Result(blow.attack.needed), rolled=False)
    if result and result.critical_failure:
        work.rolled(_FUMBLES[can_break(inputs)])
    return values


def _explain_alone(work: Working, blow: blows.Blow, count: int, result: checks.Result | None) -> Values:
    """All that a player can tell the game master, who knows the target."""
    odds = checks.odds(blow.attacker.physical, blow.attack.needed, count)
    work.say(t("The target's stance and protection are still to be counted."), "combat#defence")
    values: Values = {
        "scores": Chance(odds.success),
        "critical_success": Chance(odds.critical_success),
        "critical_failure": Chance(odds.critical_failure),
    }
    if not result:
        return values
    if not result.passes(blow.attack.needed):
        work.rolled(t("The attack fails, with {dice}.", dice=describe(result)))
        return values | {"successes": result.successes, "raw_damage": 0}
    dealt = blows.explain_hit(work, "raw_damage", blow, result)
    work.rolled(t("The dice give {dice}: {n} damage before defence and protection.", dice=describe(result), n=dealt))
    return values | {"successes": result.successes, "raw_damage": dealt}


def _explain_odds(work: Working, blow: blows.Blow, physical: int, count: int, ep: int | None) -> Values:
    attack = blow.attack
    odds, spread = checks.odds(physical, attack.needed, count), attack.distribution(physical, count)
    least = blows.explain_hit(work, "least_damage", blow, checks.Result(attack.needed))
    if attack.critical_damage == OURS:
        further = t(
            "Each extra success adds 1 damage, before protection is taken off. A critical success also doubles "
            "the base damage."
        )
    else:
        further = t(
            "Each extra success adds 1 damage, before protection is taken off. A critical success doubles both "
            "the base damage and what the successes add."
        )
    work.say(further, "damage#hit", "critical-damage")
    if count >= checks.USUAL_DICE:
        work.highlight("hit_odds", f"{physical}_{count}")
    if not odds.success:
        work.conclude(t("Two dice cannot give the 3 successes needed against a full defence."))
    elif not spread.mean():
        work.conclude(t("No roll gets through this protection."))
    title = t("EP lost by the target, misses included")
    work.chart(histogram(title, spread, lambda lost: "bad" if not lost else "best" if ep and lost >= ep else "good"))
    values: Values = {
        "hit": Chance(odds.success),
        "mean_damage": Mean(spread.mean()),
        "critical_success": Chance(odds.critical_success),
        "critical_failure": Chance(odds.critical_failure),
        "least_damage": least,
    }
    return values | ({"down": Chance(spread.at_least(ep))} if ep else {})


def _explain_rolled(work: Working, blow: blows.Blow, result: checks.Result) -> Values:
    strike = blow.resolve(result)
    words: Values = {"dice": describe(result), "needed": blow.attack.needed, "n": strike.damage}
    if not strike.hit:
        work.rolled(t("The attack misses with {dice}, for {needed} needed.", **words))
        return {"damage": 0}
    work.say(t("The attack hits with {dice}.", **words))
    blows.explain_hit(work, "damage", blow, result)
    blows.draw(work, blow, result)
    if strike.damage:
        work.rolled(t("The attack hits with {dice}, for {needed} needed, and deals {n} damage.", **words))
    else:
        work.rolled(t("The attack hits with {dice}, for {needed} needed, but no damage gets through.", **words))
    return {"damage": strike.damage} | blows.aftermath(work, blow.target, strike.damage)
