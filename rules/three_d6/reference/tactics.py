"""Strike, plan or defend: the ways to spend two actions, side by side."""

from rules.core import (
    Bar,
    Chance,
    Flag,
    Mean,
    Named,
    Output,
    Signed,
    Text,
    Values,
    Whole,
    Working,
    calculator,
    comparison,
)
from rules.three_d6 import combat, damage
from rules.three_d6.reference import blows
from rules.three_d6.reference.equipment import HIGHEST_POINTS
from rules.three_d6.reference.shared import stat_input

_TACTICS = {
    "plan_hit": Text("Plan, hit", "Préparer, frapper"),
    "hit_defend": Text("Hit, defend", "Frapper, se défendre"),
    "hit_hinder": Text("Hit, hinder", "Frapper, gêner"),
    "hit_move": Text("Hit, move", "Frapper, se déplacer"),
    "full_defence": Text("Full defence", "Défense totale"),
}


@calculator(
    "tactics",
    Text("Strike, plan or defend?", "Frapper, préparer ou se défendre ?"),
    rule="combat#tactics",
    inputs=[
        stat_input("physical", Text("Your Physical", "Votre Physique")),
        stat_input("foe_physical", Text("Foe's Physical", "Physique adverse")),
        Whole("base", Text("Your base damage", "Vos dégâts de base"), 0, HIGHEST_POINTS, default=1),
        Whole("foe_base", Text("Foe's base damage", "Dégâts adverses"), 0, HIGHEST_POINTS, default=1),
        Whole("protection", Text("Your protection", "Votre protection"), 0, HIGHEST_POINTS, default=0),
        Whole("foe_protection", Text("Foe's protection", "Protection adverse"), 0, HIGHEST_POINTS, default=0),
        Whole(
            "power_factor",
            Text("Your weapon's Power Factor", "Facteur de votre arme"),
            0,
            HIGHEST_POINTS,
            default=0,
            rare=True,
        ),
        Whole(
            "foe_power_factor",
            Text("Foe's weapon's Power Factor", "Facteur de l'arme adverse"),
            0,
            HIGHEST_POINTS,
            default=0,
            rare=True,
        ),
        Whole(
            "foe_defence",
            Text("Foe's Defend actions", "Actions de défense adverses"),
            0,
            damage.FULL_DEFENCE,
            default=0,
            rare=True,
        ),
        blows.READING,
        Flag("advantage", Text("You already have an advantage", "Vous avez déjà un avantage"), rare=True),
        Flag("disadvantage", Text("You have a disadvantage", "Vous avez un désavantage"), rare=True),
        Flag("foe_advantage", Text("The foe has an advantage", "L'adversaire a un avantage"), rare=True),
        Flag("foe_disadvantage", Text("The foe has a disadvantage", "L'adversaire a un désavantage"), rare=True),
    ],
    outputs=[
        Output("best", Text("Best choice", "Meilleur choix"), main=True),
        Output("balance", Text("EP dealt − EP taken", "PE infligés − PE subis"), main=True),
        Output("hardest", Text("Deals the most", "Inflige le plus")),
        Output("safest", Text("Takes the least", "Subit le moins")),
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
    reading: damage.Reading,
    advantage: bool,
    disadvantage: bool,
    foe_advantage: bool,
    foe_disadvantage: bool,
) -> Values:
    yours = damage.Attack(base, foe_defence, foe_protection, power_factor, reading)
    theirs = damage.Attack(foe_base, 0, protection, foe_power_factor, reading)
    you = combat.Duellist(physical, yours, advantage, disadvantage)
    foe = combat.Duellist(foe_physical, theirs, foe_advantage, foe_disadvantage)
    trades = {name: combat.exchange(actions, you, foe) for name, actions in combat.TACTICS.items()}
    # Between equals, prefer the one that is better on the other count.
    best = max(trades, key=lambda name: (trades[name].balance, -trades[name].taken))
    hardest = max(trades, key=lambda name: (trades[name].dealt, -trades[name].taken))
    safest = max(trades, key=lambda name: (-trades[name].taken, trades[name].dealt))
    _explain_trades(work, trades, best)
    choices = {"best": best, "hardest": hardest, "safest": safest}
    values: Values = {value: Named(name, _TACTICS[name]) for value, name in choices.items()}
    return values | {"balance": Named(Mean(trades[best].balance), Signed(trades[best].balance))}


def _explain_trades(work: Working, trades: dict[str, combat.Exchange], best: str) -> None:
    work.say(
        Text(
            "You spend two actions, then the foe attacks once. Damage is averaged over every roll, misses included.",
            "Vous jouez deux actions, puis l'adversaire attaque une fois. Les dégâts sont la moyenne de tous les "
            "jets, ratés compris.",
        ),
        ruling=("extra-successes", "critical-damage", "triples"),
    )
    for name, trade in trades.items():
        work.say(
            Text(
                "{tactic}: you hit {hit} of the time, and are hit {struck} of the time.",
                "{tactic} : {hit} de chances de toucher, {struck} d'être touché.",
                tactic=_TACTICS[name],
                hit=Chance(trade.hit),
                struck=Chance(trade.struck),
            ),
            "combat#actions",
            "help-hinder" if name == "hit_hinder" else None,
        )
    work.listing(
        Text("Average EP in one exchange", "PE moyens sur un échange"),
        (Text("Actions", "Actions"), Text("Dealt", "Infligés"), Text("Taken", "Subis"), Text("Net", "Solde")),
        (
            (_TACTICS[name], Mean(trade.dealt), Mean(trade.taken), Signed(trade.balance))
            for name, trade in trades.items()
        ),
    )
    bars = (Bar(_TACTICS[name], trade.struck, "best" if name == best else "bad") for name, trade in trades.items())
    work.chart(comparison(Text("Risk of being hit", "Risque d'être touché"), *bars))
