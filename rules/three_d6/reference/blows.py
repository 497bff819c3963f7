"""What the attack and damage calculators share: their inputs, and the sum from weapon to Energy Points."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core import Choice, Flag, Text, Values, Whole, Working
from rules.three_d6 import checks, damage, injury, t, terms
from rules.three_d6.reference.equipment import HIGHEST_POINTS
from rules.three_d6.reference.shared import HIGHEST_EP, named_state

_RULE = "damage#hit"

DEFENCE = Whole("defence", t("Target's Defend actions"), 0, damage.FULL_DEFENCE, default=0)
POWER_FACTOR = Whole("power_factor", terms.POWER_FACTOR, 0, HIGHEST_POINTS, default=0, rare=True)
PROTECTION_FACTOR = Whole(
    "protection_factor",
    t.context("short label", "Target's Power Factor"),
    0,
    HIGHEST_POINTS,
    default=0,
    rare=True,
    hint=t("If it adds to protection"),
)
TARGET_EP = Whole("ep", t("Target's EP"), 1, HIGHEST_EP, rare=True)
TARGET_ROBOT = Flag("robot", t("The target is a robot"), rare=True)
READING = Choice(
    "reading",
    t("Successes added"),
    {"rule": t("Extra only (rule)"), "example": t("All (example)")},
    default="rule",
    rare=True,
    remembered=True,
)


class Blow(NamedTuple):
    """An attack, with the names of its parts."""

    attack: damage.Attack
    weapon: Text
    layers: Sequence[tuple[Text, int]]


def blow(
    weapon: tuple[Text, int],
    layers: Sequence[tuple[Text, int]],
    defence: int,
    power_factor: int,
    reading: damage.Reading,
) -> Blow:
    name, base = weapon
    return Blow(damage.Attack(base, defence, sum(points for _, points in layers), power_factor, reading), name, layers)


def explain_needed(work: Working, attack: damage.Attack) -> None:
    if attack.defence:
        text = t(
            "After {n:Defend action|Defend actions}, a hit needs {needed} successes.",
            n=attack.defence,
            needed=attack.needed,
        )
        work.say(text, "combat#defence")
    else:
        work.say(t("A hit needs {n:success|successes}.", n=attack.needed), "combat#attack")


def explain_hit(work: Working, value: str, struck: Blow, result: checks.Result | None) -> int:
    """The damage of a hit, as the terms of `value`. Automatic damage has no result."""
    attack = struck.attack
    work.add(value, attack.base, struck.weapon, "damage#weapons")
    total = attack.base + (_explain_roll(work, value, attack, result) if result else 0) + attack.power_factor
    if attack.power_factor:
        work.add(value, attack.power_factor, terms.POWER_FACTOR, "damage#power-factor")
    for position, (name, points) in enumerate(struck.layers):
        work.add(value, -points, name, "damage#protection", "protection" if position else None)
    if attack.protection > total:
        work.add(value, attack.protection - total, t("Never below 0"), _RULE)
    return attack.damage(result) if result else attack.automatic_damage()


def aftermath(work: Working, ep: int | None, lost: int, robot: bool) -> Values:
    """Where a hit leaves the target, if their Energy Points are known."""
    if ep is None:
        return {}
    work.say(t("The target goes from {a} EP to {b}.", a=ep, b=ep - lost), "injury#states")
    work.highlight("states", injury.state(ep - lost, robot))
    return {"ep_left": ep - lost, "state": named_state(ep - lost, robot)}


def _explain_roll(work: Working, value: str, attack: damage.Attack, result: checks.Result) -> int:
    doubling = attack.base * (damage.CRITICAL_FACTOR - 1) if result.critical_success else 0
    if doubling:
        work.add(value, doubling, t("A critical doubles it"), _RULE, "critical-damage")
    if attack.reading == "example":
        text = t("Every success, as in the chapter's example")
    else:
        text = t("Extra successes: {got} for {n} needed", got=result.successes, n=attack.needed)
    work.add(value, attack.extra(result.successes), text, _RULE, "extra-successes")
    return doubling + attack.extra(result.successes)
