"""The odds of an attack once its skill and defence are known: landing, damage and wounds."""

from fractions import Fraction

from rules.core import OURS, Bar, Chance, DiceExpression, Mean, Values, Working, breakdown, histogram
from rules.vitality import combat, losses, t
from rules.vitality.attacks import Setup
from rules.vitality.damage import least_wounding
from rules.vitality.reference import circumstances, shared
from rules.vitality.reference.defence import DEFENCES

_WIDEST_CHART = 1000
"""Between the lowest and highest damage. Past this, the chart would lag behind typing."""


def explain_odds(work: Working, attack: Setup, type: str) -> Values:
    odds = attack.odds()
    values = _explain_defence(work, attack)
    dealt, stops = _explain_damage(work, attack, type)
    thresholds = _explain_thresholds(work, attack)
    on_hit = losses.through_armour(dealt, stops, [1, *filter(None, thresholds.values())])
    _chart_outcomes(work, odds, on_hit.at_least[1])
    _chart_damage(work, dealt, stops)
    values |= {name: Chance(odds.landed * on_hit.at_least[least] if least else 0) for name, least in thresholds.items()}
    return values | {
        "hit": Chance(odds.landed),
        "mean_damage": Mean(odds.landed * on_hit.mean),
        "mean_on_hit": Mean(on_hit.mean),
    }


def _explain_defence(work: Working, attack: Setup) -> Values:
    if not attack.defence:
        work.say(
            t("The target does not defend, so the attack lands if its roll succeeds."), "attack#npcs", "no-defence"
        )
        return {}
    circumstances.explain_modifier(work, attack.target.defence_skill, attack.circumstances.defence_modifier)
    shared.explain_roll(work, DEFENCES[attack.defence], attack.guard, attack.sides)
    if not attack.target.critical:
        return {}
    highest = min(attack.target.critical, max(0, attack.guard))
    work.say(t("The defence is critical on a roll of {n} or less.", n=highest), "attack#criticals", "critical-defence")
    work.highlight("critical_defences", attack.defence)
    return {"critical_defence": Chance(combat.attack_odds(attack.aim, highest, attack.sides).defended)}


def _explain_damage(work: Working, attack: Setup, type: str) -> tuple[DiceExpression, int]:
    """The dice with their bonus, and the points that armour stops."""
    shared.explain_armour(work, type, attack.target.armour, attack.readings)
    stops = attack.stops
    dealt = attack.attacker.dice._replace(flat=attack.attacker.dice.flat + attack.bonus)
    less = t(", less {n} for armour", n=stops) if stops else ""
    text = t("A hit takes {dice} vitality{less}, and never below 0.", dice=str(dealt), less=less)
    work.say(text, "damage#hit")
    return dealt, stops


def _explain_thresholds(work: Working, attack: Setup) -> dict[str, int | None]:
    """The least loss that takes all vitality, and the least that wounds, by output. None when no loss does."""
    vitality, zones = attack.target.vitality, attack.target.zone_tops
    if not vitality:
        return {}
    if not zones:
        return {"drained": vitality}
    least = least_wounding(vitality, zones, attack.readings.wound)
    if least is None:
        text = t("The target is already in the last wound zone, so no hit can enter a new one.")
    elif attack.readings.wound == OURS:
        text = t("Losing {n} vitality or more leaves the target in a wound zone.", n=least)
    else:
        text = t("Losing {n} vitality or more takes the target into a new wound zone.", n=least)
    work.say(text, "damage#wounds", "wound")
    return {"drained": vitality, "wound": least}


def _chart_outcomes(work: Working, odds: combat.AttackOdds, hurts: Fraction) -> None:
    work.chart(
        breakdown(
            t("How the attack can go"),
            Bar(t("Missed"), odds.missed, "bad"),
            Bar(t("Dodged or blocked"), odds.defended, "bad"),
            Bar(t("Lands for no damage"), odds.landed * (1 - hurts)),
            Bar(t("Costs vitality"), odds.landed * hurts, "best"),
        )
    )


def _chart_damage(work: Working, dealt: DiceExpression, stops: int) -> None:
    if dealt.maximum() - dealt.minimum() > _WIDEST_CHART:
        work.conclude(t("These dice spread too widely to chart. The figures are still exact."))
        return
    on_hit = dealt.distribution().map(lambda points: max(0, points - stops))
    title = t("Vitality lost if it lands")
    work.chart(histogram(title, on_hit, lambda points: "good" if points else "bad"))
