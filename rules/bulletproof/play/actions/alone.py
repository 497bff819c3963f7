"""A player's attack from their own sheet. With no target, only their own side of it is known."""

from rules.bulletproof import attacks, damage, t, tasks
from rules.bulletproof.benchmarks import RANKS
from rules.bulletproof.play import blows, circumstances, parts
from rules.bulletproof.play.fighter import Fighter
from rules.bulletproof.play.kinds import Act, Action, Effects
from rules.bulletproof.play.order import TASK
from rules.bulletproof.play.records import ACCURACY
from rules.bulletproof.reference.circumstances import table_readings
from rules.bulletproof.reference.explosion import LANDING
from rules.bulletproof.reference.rolling import PAIR
from rules.bulletproof.reference.shared import ATTRIBUTES, TWO_DICE, roll_line, sum_line
from rules.core import Chance, Text
from rules.core.fights.dice import Awaited
from rules.core.fights.effects import Note

_GAPS = (-2, 0, 2)
"""The odds are given against a weaker defender, an equal and a stronger one."""


def _odds(one: Fighter, own: tasks.Attempt, ranged_defence: str) -> Text:
    if one.weapon.radius:
        return t("The chance that it is on target is {chance}.", chance=Chance(own.odds.success))
    agile = one.weapon.attribute == ACCURACY and ranged_defence == attacks.AGILITY_DEFENDS
    label, line = ATTRIBUTES["agility" if agile else one.weapon.attribute], t("{chance} against {label} {n}")
    chances = (
        line.filled(chance=Chance(tasks.odds(own.score, own.difficulty + rank).success), label=label, n=rank)
        for rank in (own.attribute + gap for gap in _GAPS)
        if rank in RANKS
    )
    return t("The chance to hit is {chances}.", chances=tuple(chances))


@Action(
    "roll_attack",
    t("Roll an attack"),
    "attacks",
    t("{who} attacks ({attack})."),
    parts=[parts.armed(lambda one, act: {})],
    cost=TASK,
    options=[TWO_DICE],
    offered=lambda fight, one: len(fight.fighters) == 1,
    rule="attacks#roll",
)
def roll_attack(act: Act) -> Effects:
    one, made, explodes = act.who, parts.blow(act.who), act.who.weapon.radius
    ticks = (circumstances.aiming_at_a_place if explodes else circumstances.attacking)(act.fight, one)
    bonuses, hindrances = attacks.sides(attacks.Situation(tuple(ticks)), table_readings(ticks, act.switches))
    added, base = hindrances.amount + one.ailment(), damage.EXPLOSION_DIFFICULTY if explodes else tasks.OPPOSED_BASE
    own = tasks.Attempt(made.attribute, base + added, tasks.with_expertise(bonuses.amount, made.expertise))
    yield from blows.immobile(one)
    try:
        roll, label = act.dice.total("dice", PAIR), ATTRIBUTES[one.weapon.attribute]
    except Awaited:
        yield Note(_odds(one, own, act.switches.reading("ranged-defence")))
        raise
    yield from blows.taunt_answered(act)
    if explodes:
        yield Note(roll_line(LANDING[own.degree(roll)], own, roll, label=label))
        if own.degree(roll) != "failure":
            yield Note(t("The damage rating at its centre is {n}, before protection.", n=made.rating))
        return
    yield Note(t("The roll is {total}.", total=sum_line(own, roll, label=label)))
    if added:
        yield Note(t("The difficulty is raised by at least {n}.", n=added))
    yield Note(t("On a hit, the damage rating is {n}, before protection.", n=made.rating))
