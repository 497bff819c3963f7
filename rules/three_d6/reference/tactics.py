"""Strike, plan or defend: the ways to spend two actions, side by side."""

from dataclasses import replace

from rules.core import (
    Bar,
    Chance,
    Flag,
    Mean,
    Named,
    Output,
    Signed,
    Values,
    Whole,
    Working,
    calculator,
    comparison,
)
from rules.three_d6 import attacks, checks, combat, damage, t
from rules.three_d6.reference import blows
from rules.three_d6.reference.equipment import HIGHEST_POINTS, SHIELD, protecting
from rules.three_d6.reference.shared import stat_input

_TACTICS = {
    "plan_hit": t("Plan, hit"),
    "hit_defend": t("Hit, defend"),
    "hit_hinder": t("Hit, hinder"),
    "hit_move": t("Hit, move"),
    "full_defence": t("Full defence"),
}


@calculator(
    "tactics",
    t("Hit, plan or defend?"),
    rule="combat#tactics",
    inputs=[
        stat_input("physical", t("Your Physical")),
        stat_input("foe_physical", t("Foe's Physical")),
        Whole("base", t("Your base damage"), 0, HIGHEST_POINTS, default=1),
        Whole("foe_base", t("Foe's base damage"), 0, HIGHEST_POINTS, default=1),
        Whole("protection", t("Your protection"), 0, HIGHEST_POINTS, default=0),
        Whole("foe_protection", t("Foe's protection"), 0, HIGHEST_POINTS, default=0),
        Whole(
            "power_factor",
            t("Your weapon's Power Factor"),
            0,
            HIGHEST_POINTS,
            default=0,
            rare=True,
        ),
        Whole(
            "foe_power_factor",
            t("Foe's weapon's Power Factor"),
            0,
            HIGHEST_POINTS,
            default=0,
            rare=True,
        ),
        Whole(
            "foe_defence",
            t("Foe's Defend actions"),
            0,
            damage.FULL_DEFENCE,
            default=0,
            rare=True,
        ),
        replace(SHIELD, label=t("Your shield")),
        replace(SHIELD, name="foe_shield", label=t("Foe's shield")),
        replace(blows.PROTECTION_FACTOR, label=t("Your armour's Power Factor")),
        replace(blows.PROTECTION_FACTOR, name="foe_protection_factor", label=t("Foe's armour's Power Factor")),
        Flag("advantage", t("You already have an advantage"), rare=True),
        Flag("disadvantage", t("You have a disadvantage"), rare=True),
        Flag("foe_advantage", t("The foe has an advantage"), rare=True),
        Flag("foe_disadvantage", t("The foe has a disadvantage"), rare=True),
    ],
    outputs=[
        Output("best", t("Best choice"), main=True),
        Output("balance", t("EP dealt − EP taken"), main=True),
        Output("hardest", t("Deals the most damage")),
        Output("safest", t("Takes the least damage")),
    ],
    example={"physical": 3, "base": 3, "protection": 1, "foe_physical": 3, "foe_base": 4},
)
def compare_tactics(
    work: Working,
    physical: int,
    foe_physical: int,
    base: int,
    foe_base: int,
    protection: int,
    foe_protection: int,
    power_factor: int,
    foe_power_factor: int,
    foe_defence: int,
    shield: str | None,
    foe_shield: str | None,
    protection_factor: int,
    foe_protection_factor: int,
    advantage: bool,
    disadvantage: bool,
    foe_advantage: bool,
    foe_disadvantage: bool,
) -> Values:
    own_side = attacks.Target(protection, protecting(shield).points, protection_factor)
    foe_side = attacks.Target(foe_protection, protecting(foe_shield).points, foe_protection_factor, foe_defence)
    yours = _attack_on(work, attacks.Attacker(physical, base, power_factor), foe_side)
    theirs = _attack_on(work, attacks.Attacker(foe_physical, foe_base, foe_power_factor), own_side)
    you = combat.Duellist(physical, yours, advantage, disadvantage)
    foe = combat.Duellist(foe_physical, theirs, foe_advantage, foe_disadvantage)
    trades = {name: combat.exchange(actions, you, foe) for name, actions in combat.TACTICS.items()}
    # Between equals, prefer the one that is better on the other count.
    best = max(trades, key=lambda name: (trades[name].balance, -trades[name].taken))
    hardest = max(trades, key=lambda name: (trades[name].dealt, -trades[name].taken))
    safest = max(trades, key=lambda name: (-trades[name].taken, trades[name].dealt))
    if shield or foe_shield or protection_factor or foe_protection_factor:
        text = t("In all, your protection is {own} and the foe's {foe}.", own=theirs.protection, foe=yours.protection)
        work.say(text, "damage#protection", "protection" if shield or foe_shield else None)
    _explain_trades(work, trades, best)
    choices = {"best": best, "hardest": hardest, "safest": safest}
    values: Values = {value: Named(name, _TACTICS[name]) for value, name in choices.items()}
    return values | {"balance": Named(Mean(trades[best].balance), Signed(trades[best].balance))}


def _attack_on(work: Working, attacker: attacks.Attacker, target: attacks.Target) -> damage.Attack:
    # Some tactic always leaves you open, and planning gives at least three dice.
    readings = blows.readings(work.switches, target._replace(defence=0), blows.best_roll(checks.USUAL_DICE))
    return attacks.attack_on(attacker, target, readings)


def _explain_trades(work: Working, trades: dict[str, combat.Exchange], best: str) -> None:
    work.say(
        t("You spend two actions, then the foe attacks once. Damage is averaged over every roll, misses included."),
        ruling=("extra-successes", "critical-damage", "triples"),
    )
    for name, trade in trades.items():
        work.say(
            t(
                "{tactic}: you hit {hit} of the time, and are hit {struck} of the time.",
                tactic=_TACTICS[name],
                hit=Chance(trade.hit),
                struck=Chance(trade.struck),
            ),
            "combat#actions",
            "help-hinder" if name == "hit_hinder" else None,
        )
    work.listing(
        t("Average EP in one exchange"),
        (t("Actions"), t("Dealt"), t("Taken"), t("Net")),
        (
            (_TACTICS[name], Mean(trade.dealt), Mean(trade.taken), Signed(trade.balance))
            for name, trade in trades.items()
        ),
    )
    bars = (Bar(_TACTICS[name], trade.struck, "best" if name == best else "bad") for name, trade in trades.items())
    work.chart(comparison(t("Risk of being hit"), *bars))
