"""The odds of an attack once its skill and defence are known: landing, damage and wounds."""

from fractions import Fraction

from rules.core import Bar, Chance, DiceExpression, Mean, Values, Working, breakdown, histogram
from rules.vitality import combat, losses, t
from rules.vitality.damage import TYPES
from rules.vitality.reference import shared
from rules.vitality.reference.attack_rolls import Attack
from rules.vitality.reference.defence import DEFENCES

_WIDEST_CHART = 1000
"""Between the lowest and highest damage. Past this, the chart would lag behind typing."""


def explain_odds(work: Working, attack: Attack, vitality: int | None, zones: tuple[int, ...]) -> Values:
    odds = combat.attack_odds(attack.skill, attack.defence_skill, attack.sides)
    values = _explain_defence(work, attack)
    dealt, stops = _explain_damage(work, attack)
    thresholds = _explain_thresholds(work, vitality, zones)
    on_hit = losses.through_armour(dealt, stops, [1, *thresholds.values()])
    _chart_outcomes(work, odds, on_hit.at_least[1])
    _chart_damage(work, dealt, stops)
    values |= {name: Chance(odds.landed * on_hit.at_least[least]) for name, least in thresholds.items()}
    return values | {
        "hit": Chance(odds.landed),
        "mean_damage": Mean(odds.landed * on_hit.mean),
        "mean_on_hit": Mean(on_hit.mean),
    }


def _explain_defence(work: Working, attack: Attack) -> Values:
    if not attack.defence:
        work.say(t("With no defence, a successful roll lands."), "attack#npcs", "no-defence")
        return {}
    shared.explain_roll(work, DEFENCES[attack.defence], attack.defence_skill, attack.sides)
    if not attack.critical:
        return {}
    highest = min(attack.critical, attack.defence_skill)
    work.say(t("The defence is critical on {n} or less.", n=highest), "attack#criticals", "critical-defence")
    work.highlight("critical_defences", attack.defence)
    return {"critical_defence": Chance(combat.attack_odds(attack.skill, highest, attack.sides).defended)}


def _explain_damage(work: Working, attack: Attack) -> tuple[DiceExpression, int]:
    """The dice with their bonus, and the points that armour stops."""
    shared.explain_armour(work, attack.type, attack.armour)
    stops = attack.armour.stops(TYPES[attack.type])
    dealt = attack.dice._replace(flat=attack.dice.flat + attack.bonus)
    less = t(", less {n} for armour", n=stops) if stops else ""
    text = t("A hit takes {dice} vitality{less}, and never below 0.", dice=str(dealt), less=less)
    work.say(text, "damage#hit")
    return dealt, stops


def _explain_thresholds(work: Working, vitality: int | None, zones: tuple[int, ...]) -> dict[str, int]:
    """The least loss that takes all vitality, and the least that wounds, by output."""
    if not vitality:
        return {}
    if not zones:
        return {"drained": vitality}
    least = max(1, vitality - max(zones))
    text = t("A loss of {n} or more ends in a wound zone.", n=least)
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
